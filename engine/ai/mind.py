"""What the computer must be able to do in each game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Generic, NamedTuple

from engine.cards import Card
from engine.game import Event, V
from engine.moves import Move


class Advice(NamedTuple):
    """A move and why: `reason` is a text that takes `cards` and `count`."""

    move: Move
    reason: str
    cards: tuple[Card, ...] = ()
    count: int = 0


class Mind(ABC, Generic[V]):
    """Every method gets the view of the seat to move."""

    @abstractmethod
    def easy(self, view: V, dice: Random) -> Move: ...

    @abstractmethod
    def greedy(self, view: V, dice: Random) -> Move: ...

    def hard(self, view: V, events: Sequence[Event], dice: Random) -> Move:
        return self.greedy(view, dice)

    def explain(self, view: V, events: Sequence[Event], move: Move) -> Advice:
        return Advice(move, "advice-only-move" if len(view.legal) == 1 else "advice-best-tried")
