"""What a review shows of the play after a move."""

from typing import NamedTuple

from engine.cards import Card
from engine.game import Events


class CardsLeft(NamedTuple):
    seat: int
    cards: int
    trumps: tuple[Card, ...]


class Line(NamedTuple):
    events: Events
    left: tuple[CardsLeft, ...] = ()
    """What the players concerned hold where it stops, unless the game is over."""


class Comparison(NamedTuple):
    played: Line
    better: Line
    shows_loss: bool
    """A move that is worse on average may do no harm with the cards as they lay."""
    exact: bool = False
    """Both lines are best play to the end, so the position can be played out as a puzzle."""
