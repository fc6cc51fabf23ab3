"""A position as one reader is shown it: one picture, and the same in words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from itertools import groupby
from typing import Any

from cogs.games import names
from cogs.games.bout.last_bout import LastBout
from cogs.games.bout.screen import pairs_in_words
from cogs.games.game_screen import GameScreen
from cogs.games.hand_picture import sorted_hand
from cogs.games.screens import SCREENS
from cogs.games.turn_picture import draw_seat_view, subject_of
from cogs.ui.markup import escaped, plain, small, unmarked
from cogs.ui.parts import MOST_IN_ALT, Picture
from cogs.ui.reader import Reader
from data.settings.preferences import HandOrder
from data.tables.table import Seat
from data.text.texts import Texts
from engine.cards import RANKS, SUITS, Card, Hand, cards_in, rank_of, suit_of
from engine.game import Event, Outcome, View
from engine.scoring import Score

SHOUT_LENGTH = 60
NAME_IN_ALT = 16
"""Ten names of any length must leave room for the cards."""
MOST_NEW_IN_ALT = 12
"""A longer list of new cards would crowd the table out of alt text."""


@dataclass(frozen=True)
class Scene:
    view: View
    """A seat's, whose hand is then part of the scene, or an onlooker's."""
    seats: tuple[Seat, ...]
    reader: Reader
    scores: tuple[Score, ...] = ()
    """Of a finished game. Where a forfeit overrules the cards, they decide what is shown."""
    last_bout: LastBout | None = None

    @cached_property
    def names(self) -> list[str]:
        return names.names(self.seats, self.reader)

    @property
    def game(self) -> GameScreen[Any]:
        return SCREENS[self.view.game]

    def picture(self, news: Sequence[Event] = ()) -> Picture:
        """The table, and under it the seat's hand with what it gained in `news` marked."""
        view, look = self.view, self.reader.look
        sitters, new = names.sitters(self.seats, self.reader), 0
        if view.seat is None:
            look = look._replace(order=HandOrder.USUAL)
        else:
            new = self.game.new_cards(view, news)
        facts = view, sitters, look, new, self.scores, self.last_bout
        subject, draw = subject_of(*facts), partial(draw_seat_view, *facts)
        words = partial(self._words, new)
        return Picture("table", self._alt(new), subject, draw, words, is_quick=True)

    def illustration(self) -> Picture:
        """The picture for a page that makes sense without it."""
        return replace(self.picture(), words=str)

    def whose_move(self, names: Sequence[str] = ()) -> str:
        """A view of a game in play names no mover while it waits for throwers."""
        if self.view.turn is None:
            return self.reader("throwers-to-move")
        return self.reader("to-move", name=(names or self.names)[self.view.turn])

    def told(self, events: Sequence[Event]) -> list[str]:
        return [f"> {self.sentence(event)}" for event in events]

    def sentence(self, event: Event) -> str:
        return self.reader.event(self.view.game, event, self.names)

    def is_pictured(self, seat: int) -> bool:
        """Whether a finished game's picture is about this seat's cards."""
        if not self.scores or (self.view.result and self.view.result.outcome is Outcome.DRAW):
            return True
        return self.scores[seat].won or self.scores[seat].fool

    def _words(self, new: Hand) -> str:
        view, reader = self.view, self.reader
        if view.result:
            return "\n".join(self._last_bout(self.names) + self._left_in_hand(self.names))
        labelled = names.labelled_names(self.seats, reader, levels=False)
        lines = self._last_bout(self.names)
        lines += [self.game.table(view, self.names, reader), small(self._counts(labelled))]
        if view.seat is not None:
            cards = sorted_hand(view, reader.preferences.order)
            suits = [reader.cards(run) for _, run in groupby(cards, suit_of)]
            listed = " · ".join(suits) if len(suits) <= len(SUITS) else reader.cards(cards)
            held, *notes = self._hand(listed, new)
            lines += [held, *map(small, notes)]
        return "\n".join(lines)

    def _alt(self, new: Hand) -> str:
        """With cards in words, and what matters most first, since Discord cuts it short."""
        spoken = replace(self, reader=self.reader.aloud)
        view, reader = self.view, spoken.reader
        bare = [plain(name, NAME_IN_ALT) for name in names.bare_names(self.seats, reader)]
        if view.result:
            ending = spoken._left_in_hand(bare) + spoken._last_bout(bare)
            return as_alt([reader("table-alt-over"), *ending])
        lines = [spoken.whose_move(bare), self.game.table(view, bare, reader)]
        if view.seat is not None:
            marked = new if new.bit_count() <= MOST_NEW_IN_ALT else 0
            lines += spoken._hand(by_suit(cards_in(view.hand), reader.texts), marked)
        lines.append(spoken._counts(bare))
        whole = as_alt(lines + spoken._last_bout(bare))
        return whole if len(whole) <= MOST_IN_ALT else as_alt(lines)

    def _last_bout(self, names: Sequence[str]) -> list[str]:
        bout = self.last_bout
        if bout is None:
            return []
        key = "last-bout-taken" if bout.taken else "last-bout-beaten"
        cards = pairs_in_words(bout.attacks, bout.defences, self.reader)
        return [self.reader(key, name=names[bout.defender], cards=cards)]

    def _hand(self, listed: str, new: Hand) -> list[str]:
        view, reader = self.view, self.reader
        if not view.hand:
            return [reader("hand-empty")]
        lines = [
            reader("hand-cards", count=view.hand.bit_count(), cards=listed),
            reader("hand-new", cards=reader.cards(cards_in(new))) if new else None,
            self.game.hand_note(view, reader),
        ]
        return [line for line in lines if line]

    def _counts(self, names: Sequence[str]) -> str:
        view, counts = self.view, []
        for seat, (name, count) in enumerate(zip(names, view.counts, strict=True)):
            note = self.game.seat_note(view, seat, self.reader)
            held = f"**{name}**: {count}" if seat == view.turn else f"{name}: {count}"
            counts.append(f"{held} ({note})" if note else held)
        return self.reader("cards-held", counts=" · ".join(counts))

    def _left_in_hand(self, names: Sequence[str]) -> list[str]:
        return [
            self.reader("event-holds", name=names[seat], cards=self.reader.cards(cards_in(hand)))
            for seat, hand in enumerate(self.view.shown)
            if hand and self.is_pictured(seat)
        ]


def as_alt(lines: Sequence[str]) -> str:
    sentences = unmarked("\n".join(lines)).splitlines()
    return " ".join(line if line.endswith(".") else f"{line}." for line in sentences)


@lru_cache(maxsize=2048)
def by_suit(cards: tuple[Card, ...], texts: Texts) -> str:
    """Cards in few enough words for alt text, however many: "clubs: six, ace; hearts: ten"."""
    return "; ".join(
        f"{texts.suit(suit)}: "
        + ", ".join(texts(f"rank-{RANKS[rank_of(card)]}.spoken") for card in of_suit)
        for suit, of_suit in groupby(sorted(cards, key=suit_of), suit_of)
    )


def shouted(scene: Scene, seat: int | None, shout: str | None) -> list[str]:
    """What a player typed when they called, as a line among the events."""
    if seat is None or shout is None:
        return []
    key = "shout" if shout.strip() else "shout-none"
    return ["> " + scene.reader(key, name=scene.names[seat], shout=escaped(shout, SHOUT_LENGTH))]
