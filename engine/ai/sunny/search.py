"""Hard at Sunny: captures are raced by rollouts, and bouts are played with every card known."""

from collections.abc import Sequence
from random import Random

from engine.ai.bout.search import (
    best_open_move,
    candidates,
    estimate,
    judge_open,
)
from engine.ai.mind import MOVE_WORK, Verdict
from engine.ai.sunny.trials import Trials
from engine.game import Event
from engine.moves import Move
from engine.sunny import SunnyView

CAPTURE_WORK = MOVE_WORK // 8


def best_move(view: SunnyView, events: Sequence[Event], dice: Random) -> Move:
    trials, moves = Trials(view, events, dice), candidates(view)
    if view.bout is None:
        return trials.rank(moves, CAPTURE_WORK)[0]
    return best_open_move(trials, moves)


def judge(
    view: SunnyView, events: Sequence[Event], played: Move, dice: Random, work: int
) -> Verdict | None:
    weigh = estimate if view.bout is None else judge_open
    return weigh(Trials(view, events, dice), candidates(view), played, work)
