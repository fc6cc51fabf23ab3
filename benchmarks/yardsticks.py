"""Players that nobody meets at a table, for measuring the others against."""

from collections.abc import Sequence
from contextlib import suppress

from engine.ai.bout.habits import greedy
from engine.ai.bout.position import position_of
from engine.ai.bout.search import candidates, solvable, soundest
from engine.ai.bout.solver import OutOfWork, Solver
from engine.ai.durak.memory import recall
from engine.ai.durak.mind import HiddenRace
from engine.ai.levels import dice_for
from engine.ai.sunny.memory import recall_bout
from engine.ai.sunny.race import SunnyRace
from engine.durak.rules import DurakView
from engine.game import Event, View
from engine.jumma.rules import THROW
from engine.moves import Move
from engine.sunny.rules import SunnyView

SAMPLED_MOVES = 5
SAMPLED_DEALS = 12
CLOSER_REACH, CLOSER_WORK = 100, 400_000
"""Both are beyond Hard's own, so that Hard gains nothing by solving what the closer cannot."""


def random_move(view: View, events: Sequence[Event], seed: str) -> Move:
    """Throws when it can, and otherwise makes any legal move."""
    return THROW if THROW in view.legal else dice_for(seed, events).choice(view.legal)


def one_rollout(view: View, events: Sequence[Event], seed: str) -> Move:
    """Sunny only: the move that ends best if all then play Greedy, and Greedy's when in doubt."""
    assert isinstance(view, SunnyView)
    habit = greedy(view)
    if view.bout is None or len(view.legal) == 1:
        return habit
    race, slips = SunnyRace(view, events, dice_for(seed, events)), [0] * len(view.counts)
    return max((habit, *view.legal), key=lambda move: race.play_out(move, slips))


def closer(view: View, events: Sequence[Event], seed: str) -> Move:
    """Sunny or Durak for two: Greedy, but with exact play in every ending that can be solved."""
    assert isinstance(view, SunnyView | DurakView)
    if view.stock or view.bout is None:
        return greedy(view)
    if isinstance(view, SunnyView):
        state = recall_bout(view, events)
    else:
        state = position_of(view, recall(view, events).known)
    if solvable(state, CLOSER_REACH):
        with suppress(OutOfWork):
            return soundest(Solver(state.setup, CLOSER_WORK), state, candidates(view))[0]
    return greedy(view)


def plain_sampler(view: View, events: Sequence[Event], seed: str) -> Move:
    """Durak only: the best of five moves on twelve sampled deals, if all then play Greedy.

    It remembers the cards that it has seen, but infers nothing from play and solves nothing.
    """
    assert isinstance(view, DurakView)
    memory = recall(view, events)._replace(lacks=((),) * len(view.counts))
    race, slips = HiddenRace(view, memory, dice_for(seed, events)), [0] * len(view.counts)
    moves = candidates(view)
    moves[1:] = sorted(moves[1:], key=lambda move: bool(move.cards))  # Taking or passing is tried.
    totals = dict.fromkeys(moves[:SAMPLED_MOVES], 0.0)
    for _ in range(SAMPLED_DEALS):
        race.redeal()
        for move in totals:
            totals[move] += race.play_out(move, slips)
    return max(totals, key=totals.__getitem__)
