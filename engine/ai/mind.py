"""What the computer must be able to do in each game."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from random import Random
from typing import Generic, NamedTuple, TypeAlias

from engine.cards import Card, Hand
from engine.game import Event, V
from engine.moves import Move

MOVE_WORK = 240_000
"""The most that Hard spends on a move. A unit of work takes about a microsecond."""


NO_RIVAL = Move("")
"""In place of a move to compare with, when a move is explained by itself."""


class Reason(NamedTuple):
    """The text `advice-<name>`, which takes `cards` and `count`."""

    name: str
    cards: tuple[Card, ...] = ()
    count: int = 0  # type: ignore[assignment]  # Hides `tuple.count`, which nobody needs.


Reasons: TypeAlias = Iterator[Reason]
"""Those that hold, the most telling first."""


class Advice(NamedTuple):
    """A move, and why it is better than `rival`. A review may have no honest reason to give."""

    move: Move
    reason: Reason | None
    rival: Move = NO_RIVAL


class Place(NamedTuple):
    """Cards that lie together. The text `seen-<kind>` says where."""

    kind: str
    cards: Hand
    seat: int | None = None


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
    def explain(self, view: V, events: Sequence[Event], move: Move, rival: Move) -> Reasons:
        """What speaks for `move` and not for `rival`. With `NO_RIVAL` there is always something."""

    @abstractmethod
    def cards_seen(self, view: V, events: Sequence[Event]) -> Iterator[Place]:
        """Where the cards are that everyone was shown. Any seat may ask, at any time."""

    @abstractmethod
    def judge(
        self, view: V, events: Sequence[Event], played: Move, dice: Random, work: int
    ) -> Verdict | None:
        """What `played` lost, if that is enough to matter, found within `work`."""
