"""Players that nobody meets at a table, for measuring the others against."""

from collections.abc import Sequence

from engine.ai.levels import dice_for
from engine.ai.sunny.habits import greedy
from engine.ai.sunny.trials import Trials
from engine.game import Event, View
from engine.jumma.rules import THROW
from engine.moves import Move
from engine.sunny import SunnyView


def random_move(view: View, events: Sequence[Event], seed: str) -> Move:
    """Throws when it can, and otherwise makes any legal move."""
    return THROW if THROW in view.legal else dice_for(seed, events).choice(view.legal)


def one_rollout(view: View, events: Sequence[Event], seed: str) -> Move:
    """Sunny only: the move that ends best if all then play Greedy, and Greedy's when in doubt."""
    assert isinstance(view, SunnyView)
    habit = greedy(view)
    if view.bout is None or len(view.legal) == 1:
        return habit
    trials, slips = Trials(view, events, dice_for(seed, events)), [0] * len(view.counts)
    return max((habit, *view.legal), key=lambda move: trials.play_out(move, slips))
