"""Durak's part of the screens: the stock and the discard pile beside its bouts."""

from collections.abc import Sequence

from cogs.games.bout.screen import BoutScreen, is_mid_bout
from cogs.games.names import sides_line
from cogs.ui.reader import Reader
from engine.cards import Hand
from engine.durak.fool import epaulettes
from engine.durak.rules import DurakView
from engine.game import Event
from engine.playthrough import Playthrough
from engine.scoring import Score


class DurakScreen(BoutScreen[DurakView]):
    emoji = "⚔️"
    gains = BoutScreen.gains | {"draw-last"}
    milestones = BoutScreen.milestones | {"partners"}

    def illustrates(self, page: int, view: DurakView) -> bool:
        return (page == 0 and bool(view.defences)) or (page == 1 and is_mid_bout(view))

    def table(self, view: DurakView, names: Sequence[str], reader: Reader) -> str:
        sides = [sides_line(names, reader)] if view.sides else []
        chairs = [
            reader("event-durak-chair-left", name=names[seat], other=names[partner])
            for seat, partner in view.chairs_left.items()
        ]
        return "\n".join([super().table(view, names, reader), *sides, *chairs])

    def seat_note(self, view: DurakView, seat: int, reader: Reader) -> str | None:
        """In pairs, going out earns no place."""
        return None if view.sides else super().seat_note(view, seat, reader)

    def afterword(
        self, play: Playthrough, scores: Sequence[Score], names: Sequence[str], reader: Reader
    ) -> list[str]:
        return [
            reader("durak-epaulettes", name=names[seat], card=reader.cards([card]))
            for seat, card in epaulettes(play).items()
            if scores[seat].fool
        ]

    def stacks(self, view: DurakView, reader: Reader) -> list[str]:
        stock = super().stacks(view, reader) or [reader("durak-no-stock")]
        return [*stock, reader("durak-discarded", count=view.discarded)]

    def new_cards(self, view: DurakView, news: Sequence[Event]) -> Hand:
        drew = any(e.kind in ("draw", "draw-last") and e.seat == view.seat for e in news)
        return super().new_cards(view, news) | (view.drawn if drew else 0)

    def summed_up(self, event: Event) -> Event | None:
        opening = ("dealers-trump", "lowest-trump", "no-trumps", "at-dealer", "discarded")
        return event if event.kind in opening else super().summed_up(event)
