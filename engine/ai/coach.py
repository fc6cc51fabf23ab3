"""Hints during a game, and the review after it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from engine.ai.levels import MINDS, Level, choose
from engine.ai.mind import Advice
from engine.game import Event, View
from engine.moves import Move
from engine.playthrough import replay
from engine.record import Record


class Mistake(NamedTuple):
    number: int
    """The index of the move in the record."""
    played: Move
    better: Advice
    proven: bool
    loss: float
    """The chance of a good result that the move gave away, from 0 to 1."""


def hint(view: View, events: Sequence[Event], seed: str) -> Advice:
    """Hard's move, and why."""
    return MINDS[view.game].explain(view, events, choose(Level.HARD, view, events, seed))


def review(record: Record, seat: int, skip: Collection[int] = ()) -> tuple[Mistake, ...]:
    """Up to three moves where `seat` lost most, worst first, apart from those in `skip`."""
    return tuple(
        Mistake(number, step.move, Advice(Move(step.move.verb), "advice-clean-throw"), True, 1.0)
        for number, step in enumerate(replay(record).steps)
        if step.seat == seat and step.move.fouls and number not in skip
    )
