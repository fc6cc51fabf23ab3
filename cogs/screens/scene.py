"""A position as one reader is shown it: the pictures, and the same in words."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import groupby
from typing import Any

from cogs.pictures import draw_hand, draw_table, idle_cards, sorted_hand
from cogs.screens import seats
from cogs.screens.game_screen import GameScreen
from cogs.screens.games import SCREENS
from cogs.screens.markup import escaped, small
from cogs.screens.parts import Part, Picture
from cogs.screens.reader import Reader
from cogs.tables.showing import Showing
from data.preferences import HandOrder
from data.tables import Seat
from engine.cards import suit_of
from engine.game import Event, View

SHOUT_LENGTH = 60


@dataclass(frozen=True)
class Scene:
    onlooker: View
    seats: tuple[Seat, ...]
    reader: Reader
    deal: Hashable
    moves: int
    """With `deal` it names the position, whose picture is drawn once for all who see it."""

    @cached_property
    def names(self) -> list[str]:
        return seats.names(self.seats, self.reader)

    @property
    def game(self) -> GameScreen[Any]:
        return SCREENS[self.onlooker.game]

    def picture(self) -> Picture:
        sitters = seats.sitters(self.seats, self.reader)
        look = self.reader.look._replace(order=HandOrder.USUAL)
        draw = partial(draw_table, self.onlooker, sitters, look)
        return Picture("table", self._alt(), (self.deal, self.moves, sitters, look), draw)

    def in_words(self) -> str:
        view, reader = self.onlooker, self.reader
        names = seats.labelled_names(self.seats, reader, levels=False)
        counts = " · ".join(
            f"**{name}**: {count}" if seat == view.turn else f"{name}: {count}"
            for seat, (name, count) in enumerate(zip(names, view.counts, strict=True))
        )
        lying = [] if view.result else [self.game.table(view, self.names, reader)]
        return "\n".join([*lying, small(reader("cards-held", counts=counts))])

    def told(self, events: Sequence[Event]) -> list[str]:
        return [f"> {self.reader.event(self.onlooker.game, event, self.names)}" for event in events]

    def hand(self, view: View, news: Sequence[Event] = ()) -> list[Part]:
        """A seat's cards as a picture and as text."""
        reader = self.reader
        cards = sorted_hand(view, reader.preferences.order)
        if not cards:
            return [reader("hand-empty")]
        new = self.game.new_cards(view, news)
        spoken = reader("hand-alt", cards=reader.texts.cards(cards, spoken=True))
        draw = partial(draw_hand, view, reader.look, new)
        # A waiting hand looks the same from move to move, so it is not drawn again.
        subject = (self.deal, cards, idle_cards(view), new, reader.look)
        picture = Picture("hand", spoken, subject, draw)

        suits = [reader.cards(run) for _, run in groupby(cards, suit_of)]
        listed = " · ".join(suits) if len(suits) <= 4 else reader.cards(cards)
        note = self.game.hand_note(view, reader)
        text = reader("hand-cards", count=len(cards), cards=listed)
        return [picture, f"{text}\n{small(note)}" if note else text]

    def _alt(self) -> str:
        view, reader = self.onlooker, self.reader
        if view.turn is None:
            return reader("table-alt-over")
        bare = seats.bare_names(self.seats, reader)
        lying = self.game.table(view, bare, reader).replace("**", "").replace("\n", ". ")
        return reader("table-alt", name=bare[view.turn], table=lying)


def scene_of(showing: Showing, reader: Reader) -> Scene:
    assert showing.onlooker is not None
    return Scene(
        showing.onlooker, showing.table.seats, reader, showing.seed_hash, showing.table.stamp
    )


def shouted(scene: Scene, seat: int | None, shout: str | None) -> list[str]:
    """What a player typed when they called, as a line among the events."""
    if seat is None or shout is None:
        return []
    key = "shout" if shout.strip() else "shout-none"
    return ["> " + scene.reader(key, name=scene.names[seat], shout=escaped(shout, SHOUT_LENGTH))]
