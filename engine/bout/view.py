"""What the views of all games with bouts have in common."""

from engine.bout.rules import Bout
from engine.cards import Card
from engine.game import View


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
