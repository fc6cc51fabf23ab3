"""What the views of all games with bouts have in common."""

from dataclasses import replace
from typing import Self

from engine.bout.rules import PASS, Bout
from engine.cards import Card, Hand, cards_in
from engine.game import View
from engine.moves import Move


class BoutView(View):
    """Each game lists these fields again: their order is part of a message's stored digest."""

    __slots__ = ()

    trump: int
    stock: int
    """The number of cards in the stock, the trump card among them."""
    trump_card: Card | None
    """The card face up under the stock, while it lies there."""
    bout: Bout | None
    attacks: tuple[Card, ...]
    defences: tuple[Card, ...]
    taking: bool

    def as_if_asked(self, cards: Hand) -> Self:
        """A thrower's view as it would be on their turn, with these cards to choose from."""
        legal = (*(Move("add", (card,)) for card in cards_in(cards)), PASS)
        return replace(self, turn=self.seat, legal=legal)
