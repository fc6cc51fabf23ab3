"""Jumma's part of the screens, and its call."""

from collections.abc import Sequence
from functools import partial
from itertools import permutations

from cogs.games.controls import FORM, STEP, Addresser, back_button
from cogs.games.game_screen import ActedMove, GameScreen
from cogs.games.hand_picture import sorted_hand
from cogs.games.jumma.call_picture import draw_call
from cogs.ui.markup import heading, small
from cogs.ui.parts import PHONE_ROW, Button, Field, Form, Part, Picture, Style, rows
from cogs.ui.reader import Reader
from data.text.narration import name_aims
from engine.cards import RANKS, SUIT_MASKS, SUITS, Card, Hand, cards_in, rank_of
from engine.game import Event, Options, View
from engine.games import GAMES
from engine.jumma import call
from engine.jumma.combinations import needed_by, progress, winning_fours
from engine.jumma.rules import LAST_TURN, THROW, JummaView
from engine.moves import Move
from engine.playthrough import Playthrough
from engine.scoring import Score

FEW_TURNS = 3
"""A game that ends within so many was won by the deal, before anyone had a second turn."""


class JummaScreen(GameScreen[JummaView]):
    emoji = "🃏"
    verdicts = frozenset({"win", "stalled"})

    def illustrates(self, page: int, view: JummaView) -> bool:
        return (page == 0 and view.turn_number == 4) or (page == 1 and view.result is not None)

    def table(self, view: JummaView, names: Sequence[str], reader: Reader) -> str:
        top = reader("jumma-no-pile") if view.top is None else reader.cards([view.top])
        turn = {"turn": view.turn_number, "last": LAST_TURN}
        return reader("jumma-table", top=top, pile=view.pile, reserve=view.reserve, **turn)

    def prompt(self, view: JummaView, names: Sequence[str], reader: Reader) -> str:
        # By the number of cards, so that an onlooker's view gives the same question.
        if len(set(view.counts)) == 1:
            assert view.top is not None
            return reader("jumma-prompt-draw", top=reader.cards([view.top]))
        return reader("jumma-prompt-throw" if THROW in view.legal else "jumma-prompt-discard")

    def new_cards(self, view: JummaView, news: Sequence[Event]) -> Hand:
        return 0 if view.taken is None else 1 << view.taken

    def summed_up(self, event: Event) -> Event | None:
        if event.kind == "reshuffle":
            return Event(event.kind)
        return event if event.kind in ("deal", "discard", "pick") else None

    def how_won(self, view: JummaView, seat: int, reader: Reader) -> str:
        hand, sets = view.shown[seat], int(view.options["sets"])
        made = {near.combination for near in progress(hand, sets) if near.held == near.needed}
        fours = cards_in(winning_fours(hand, sets))[::4]
        named = [reader("jumma-won-sets", rank=f"r{RANKS[rank_of(card)]}") for card in fours]
        if "suit" in made:
            suit = max(range(len(SUITS)), key=lambda suit: (hand & SUIT_MASKS[suit]).bit_count())
            named.append(reader("jumma-won-suit", suit=SUITS[suit]))
        if "run" in made:
            named.append(reader("jumma-won-run"))
        return reader("jumma-won", combination=", ".join(named))

    def hand_note(self, view: JummaView, reader: Reader) -> str:
        return " · ".join(name_aims(view, reader.texts, spoken=reader.text_only))

    def afterword(
        self, play: Playthrough, scores: Sequence[Score], names: Sequence[str], reader: Reader
    ) -> list[str]:
        """Who blocked whom."""
        view = play.view(None)
        needs = [needed_by(hand, int(view.options["sets"])) for hand in view.shown]
        return [
            reader("jumma-blocked", name=names[seat], other=names[other], cards=reader.cards(held))
            for seat, other in permutations(range(len(names)), 2)
            if (held := cards_in(view.shown[seat] & needs[other]))
        ]

    def better_version(self, view: JummaView) -> str | None:
        is_original = GAMES[view.game].version_of(view.options) == "original"
        return "original" if view.turn_number <= FEW_TURNS and not is_original else None

    def acted_move(self, rules: Options) -> ActedMove | None:
        return JummaCall() if rules.get("call") != "quick" else None


class JummaCall(ActedMove):
    """Put the cards right, throw, and shout. A tap names a card by its place in card order."""

    verb = THROW.verb

    def parts(
        self, view: View, chance: str, taps: Sequence[str], reader: Reader, at: Addresser
    ) -> list[Part]:
        cards = sorted_hand(view, reader.preferences.order)
        left = _unfixed(view, chance, taps)
        if any(left):
            state = reader("call-state", turned=len(left.face_down), stuck=len(left.stuck))
            order = reader("call-fix-spoken" if reader.text_only else "call-fix")
        else:
            state, order = reader("call-ready"), reader("call-throw-now")

        def button(card: Card) -> Button:
            tap = at(STEP, cards_in(view.hand).index(card))
            if card in left.face_down:
                return Button(reader("call-face-down"), tap, Style.BLUE)
            if card in left.stuck:
                return Button(reader("call-stuck", card=reader.cards([card])), tap, Style.BLUE)
            return Button(reader.cards([card]), tap, disabled=True)

        draw = partial(draw_call, cards, *left, reader.look)
        throw = Button(reader("call-throw"), at(FORM, self.verb), Style.GREEN)
        return [
            heading(reader("call-title")),
            Picture("call", state, draw.args, draw, lambda: state),
            f"**{order}**",
            small(reader("call-fouls")),
            *rows(map(button, cards), PHONE_ROW),
            *rows([throw, back_button(reader, at)]),
        ]

    def accepts(self, view: View, chance: str, taps: Sequence[str], tap: str) -> bool:
        return _unfixed(view, chance, (*taps, tap)) != _unfixed(view, chance, taps)

    def form(self, reader: Reader, address: str) -> Form:
        # Not required: saying nothing is a foul, not an error.
        shout = Field("shout", reader("call-form.label"), reader("call-form.hint"), required=False)
        return Form(reader("call-form"), address, (shout,))

    def move(self, view: View, chance: str, taps: Sequence[str], said: str) -> Move:
        return call.throw(_unfixed(view, chance, taps), said)


def _unfixed(view: View, chance: str, taps: Sequence[str]) -> call.Fumble:
    fixed = [card for place, card in enumerate(cards_in(view.hand)) if str(place) in taps]
    return call.fumble(view.hand, chance).after_fixing(fixed)
