"""Hints during a game, and the review after it."""

from collections import deque
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.ai.levels import MINDS, Level, choose, dice_for
from engine.ai.mind import Advice, Verdict
from engine.game import Event, Events, View
from engine.moves import Move
from engine.playthrough import positions
from engine.record import Record

REPORTED = 3
MOST_DECISIONS = 80
"""A longer game is reviewed from its end, where it was decided."""
FIRST_LOOK_WORK = 1_200_000
"""Shared between all the decisions of a game."""
SUSPECTS = 5
SECOND_LOOK_WORK = 250_000
CERTAINTY = 3
"""An estimated loss is reported only if it is at least this many standard errors."""


class Mistake(NamedTuple):
    number: int
    """The index of the move in the record."""
    played: Move
    better: Advice
    proven: bool
    loss: float
    """The chance of a good result that the move gave away, from 0 to 1."""


class _Decision(NamedTuple):
    number: int
    view: View
    events: Events
    played: Move

    def judge(self, seed: str, work: int) -> Verdict | None:
        if self.played.fouls:
            return Verdict(self.played._replace(fouls=()), proven=True, loss=1.0)
        dice = dice_for(seed, self.events)
        return MINDS[self.view.game].judge(self.view, self.events, self.played, dice, work)

    def mistake(self, verdict: Verdict) -> Mistake:
        if self.played.fouls:
            advice = Advice(verdict.better, "advice-no-fouls")
        else:
            advice = MINDS[self.view.game].explain(self.view, self.events, verdict.better)
        return Mistake(self.number, self.played, advice, verdict.proven, verdict.loss)


def hint(view: View, events: Sequence[Event], seed: str) -> Advice:
    """Hard's move, and why."""
    return MINDS[view.game].explain(view, events, choose(Level.HARD, view, events, seed))


def review(record: Record, seat: int, skip: Collection[int] = ()) -> tuple[Mistake, ...]:
    """Up to three moves where `seat` lost most, worst first, by what it could know at the time.

    `skip` holds the numbers of moves that somebody else made for this seat.
    """
    decisions = _decisions(record, seat, skip)
    share = min(SECOND_LOOK_WORK, FIRST_LOOK_WORK // max(1, len(decisions)))
    suspects = _worst_first([(each, each.judge("first look", share)) for each in decisions])
    # The worst of many estimates is likely to be an unlucky one, so each is estimated again.
    confirmed = _worst_first(
        [
            (each, verdict if verdict.proven else each.judge("second look", SECOND_LOOK_WORK))
            for each, verdict in suspects[:SUSPECTS]
        ]
    )
    sure = [(each, v) for each, v in confirmed if v.loss >= CERTAINTY * v.standard_error]
    return tuple(each.mistake(verdict) for each, verdict in sure[:REPORTED])


def _decisions(record: Record, seat: int, skip: Collection[int]) -> list[_Decision]:
    if seat not in range(record.header.players):
        raise ValueError(f"this game has no seat {seat}")
    own = (
        (number, before, after.steps[-1].move)
        for number, (before, after) in enumerate(pairwise(positions(record)))
        if before.turn == seat and len(before.legal) > 1 and number not in skip
    )
    return [
        _Decision(number, before.view(seat), before.events, played)
        for number, before, played in deque(own, maxlen=MOST_DECISIONS)
    ]


def _worst_first(
    judged: Sequence[tuple[_Decision, Verdict | None]],
) -> list[tuple[_Decision, Verdict]]:
    faulted = [(decision, verdict) for decision, verdict in judged if verdict]
    return sorted(faulted, key=lambda each: -each[1].loss)
