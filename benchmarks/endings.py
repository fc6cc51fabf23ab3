"""How often Hard's first move turns a won ending with transfers into a forced loss.

The endings come from games for two between Medium players: the first bout without a stock that
begins with 10 to 14 cards, if its leader can force a win. `benchmarks.strength` reports the row.
"""

from itertools import count
from time import process_time
from typing import NamedTuple

from engine.ai import Level, choose
from engine.ai.bout.search import loses
from engine.ai.bout.solver import OutOfWork, Solver
from engine.bout.rules import BoutState
from engine.game import Header
from engine.playthrough import Playthrough

CARDS = range(10, 15)
REFEREE_WORK = 3_000_000
"""Twenty-five times what Hard's own solver may spend."""


class Trial(NamedTuple):
    lost: bool
    """A move that the referee cannot settle counts as lost."""
    seconds: float
    unsettled: int
    """Endings that were passed over before this one, since the referee could not settle them."""


def try_ending(seed: str, number: int) -> Trial:
    unsettled = 0
    for attempt in count():
        play = _ending(f"{seed}:endings:{number}:{attempt}")
        state = play.state
        assert isinstance(state, BoutState)
        try:
            if state.turn is not None and _referee(state).wins(state, state.turn):
                break
        except OutOfWork:
            unsettled += 1
    view, events, began = play.view(state.turn), play.events, process_time()
    move = choose(Level.HARD, view, events, f"dice:{number}")
    seconds = process_time() - began
    try:
        return Trial(loses(_referee(state), state, move), seconds, unsettled)
    except OutOfWork:
        return Trial(True, seconds, unsettled)


def _referee(state: BoutState) -> Solver:
    return Solver(state.setup, REFEREE_WORK)


def _ending(deal: str) -> Playthrough:
    """The game's end, if it has no such bout."""
    play = Playthrough.begin(Header("durak", 2, 0, deal, {"variant": "transfer"}))
    while play.legal:
        state = play.state
        assert isinstance(state, BoutState)
        if not state.stock and not state.attacks and sum(state.hands).bit_count() in CARDS:
            break
        play = play.play(choose(Level.MEDIUM, play.view(play.turn), (), deal))
    return play
