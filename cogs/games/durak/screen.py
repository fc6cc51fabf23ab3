"""Durak's part of the screens: the stock and the discard pile beside its bouts."""

from collections.abc import Sequence

from cogs.games.bout.screen import BoutScreen, is_mid_bout
from cogs.ui.reader import Reader
from engine.cards import Hand
from engine.durak.rules import DurakView
from engine.game import Event


class DurakScreen(BoutScreen[DurakView]):
    emoji = "⚔️"
    gains = BoutScreen.gains | {"draw-last"}

    def illustrates(self, page: int, view: DurakView) -> bool:
        return (page == 0 and bool(view.defences)) or (page == 1 and is_mid_bout(view))

    def stacks(self, view: DurakView, reader: Reader) -> list[str]:
        stock = super().stacks(view, reader) or [reader("durak-no-stock")]
        return [*stock, reader("durak-discarded", count=view.discarded)]

    def new_cards(self, view: DurakView, news: Sequence[Event]) -> Hand:
        drew = any(e.kind in ("draw", "draw-last") and e.seat == view.seat for e in news)
        return super().new_cards(view, news) | (view.drawn if drew else 0)

    def summed_up(self, event: Event) -> Event | None:
        shown = event.kind in ("dealers-trump", "lowest-trump", "no-trumps", "discarded")
        return event if shown else super().summed_up(event)
