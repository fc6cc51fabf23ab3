"""What the computer must be able to do in each game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Generic, NamedTuple

from engine.cards import Card
from engine.game import Event, V
from engine.moves import Move

MOVE_WORK = 160_000
"""The most that Hard spends on a move. A unit of work takes about a microsecond."""


class Advice(NamedTuple):
    """A move and why: `reason` is a text that takes `cards` and `count`."""

    move: Move
    reason: str
    cards: tuple[Card, ...] = ()
    count: int = 0  # type: ignore[assignment]  # Hides `tuple.count`, which nobody needs.


class Verdict(NamedTuple):
    """A move that was better than the one played, and the chance that was lost."""

    better: Move
    proven: bool
    loss: float
    standard_error: float = 0.0
    """Of `loss`, where that comes from a sample."""


class Mind(ABC, Generic[V]):
    """Every method gets the view of the seat to move, and the events since the deal."""

    @abstractmethod
    def easy(self, view: V, dice: Random) -> Move: ...

    @abstractmethod
    def greedy(self, view: V, dice: Random) -> Move: ...

    @abstractmethod
    def hard(self, view: V, events: Sequence[Event], dice: Random) -> Move: ...

    @abstractmethod
    def explain(self, view: V, events: Sequence[Event], move: Move) -> Advice:
        """Something true that speaks for a move that `hard` or `judge` has found."""

    @abstractmethod
    def judge(
        self, view: V, events: Sequence[Event], played: Move, dice: Random, work: int
    ) -> Verdict | None:
        """What `played` lost, if that is enough to matter, found within `work`."""
