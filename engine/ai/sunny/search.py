"""Hard at Sunny: small endings are solved, and the rest is raced by rollouts."""

from collections.abc import Sequence
from contextlib import suppress
from math import prod
from random import Random

from engine.ai.mind import MOVE_WORK, Verdict
from engine.ai.sunny.habits import cost, greedy
from engine.ai.sunny.memory import after
from engine.ai.sunny.solver import OutOfWork, Solver
from engine.ai.sunny.trials import SLIP, Trials, draw_worth
from engine.game import Event
from engine.moves import Move
from engine.sunny import DurakState, SunnyView

# A move in Durak may spend the first three, and a capture only the last.
SOLVER_WORK = MOVE_WORK // 2
RACE_WORK = MOVE_WORK // 4
LINE_WORK = MOVE_WORK // 4
CAPTURE_WORK = MOVE_WORK // 8
SOLVABLE = {"throw-in": 64, "transfer": 40}
"""The product of the two hands' sizes up to which the solver mostly finishes."""
SERIOUS = 0.08
"""The least estimated loss that is called a mistake."""


def best_move(view: SunnyView, events: Sequence[Event], dice: Random) -> Move:
    trials, moves = Trials(view, events, dice), candidates(view)
    if view.bout is None:
        return trials.rank(moves, CAPTURE_WORK)[0]
    if len(moves) > 1 and solvable(trials.state):
        with suppress(OutOfWork):
            moves = _soundest(Solver(trials.state.setup, SOLVER_WORK), trials.state, moves)
    if len(moves) == 1:
        return moves[0]
    return _first_with_a_line(trials, trials.rank(moves, RACE_WORK))


def judge(
    view: SunnyView, events: Sequence[Event], played: Move, dice: Random, work: int
) -> Verdict | None:
    trials, moves = Trials(view, events, dice), candidates(view)
    if view.bout is not None and solvable(trials.state):
        work //= 2
        with suppress(OutOfWork):
            return _prove(Solver(trials.state.setup, work), trials.state, moves, played)
    better = trials.rank(moves, work // 2)[0]
    if better == played:
        return None
    loss, doubt = trials.lead_over(better, played, work // 2)
    return Verdict(better, False, loss, doubt) if loss >= SERIOUS else None


def candidates(view: SunnyView) -> list[Move]:
    """The moves worth a look: Greedy's, and then the others from the cheapest."""
    habit = greedy(view)
    # Without transfers, leading one card and adding the rest does all that a longer lead does.
    longest = 4 if view.options["variant"] == "transfer" else 1
    others = [move for move in view.legal if move != habit and len(move.cards) <= longest]
    others.sort(key=lambda move: (not move.cards, [cost(card, view.trump) for card in move.cards]))
    return [habit, *others]


def solvable(state: DurakState) -> bool:
    # Cards on the table may come back into a hand, and a taker's certainly will.
    sizes = [
        hand.bit_count() + len(state.attacks) * (2 if state.taking and seat != state.turn else 0.5)
        for seat, hand in enumerate(state.hands)
        if not state.bout.places[seat]
    ]
    return len(sizes) == 2 and prod(sizes) <= SOLVABLE[state.setup.variant]


def _soundest(solver: Solver, state: DurakState, moves: list[Move]) -> list[Move]:
    """One move that wins, or else those that draw, or else all: the opponent may yet go wrong."""
    if winner := solver.winning_move(state, moves):
        return [winner]
    return [move for move in moves if not loses(solver, state, move)] or moves


def _prove(solver: Solver, state: DurakState, moves: list[Move], played: Move) -> Verdict | None:
    assert state.turn is not None
    if solver.wins(after(state, played), state.turn):
        return None
    draw = draw_worth(len(state.hands))
    kept = 0 if loses(solver, state, played) else draw
    if winner := solver.winning_move(state, moves):
        return Verdict(winner, True, 1 - kept)
    saving = (move for move in moves if not kept and not loses(solver, state, move))
    return next((Verdict(move, True, draw) for move in saving), None)


def loses(solver: Solver, state: DurakState, move: Move) -> bool:
    """Whether the opponent can win by force after this move."""
    bout = state.bout
    opponent = bout.attacker if state.turn == bout.defender else bout.defender
    return solver.wins(after(state, move), opponent)


def _first_with_a_line(trials: Trials, ranked: list[Move]) -> Move:
    """The best move from which a way past Greedy can be found.

    A move that cannot beat even Greedy loses by force, whatever its average in the race.
    """
    limit, tries = trials.spent + LINE_WORK, 1
    while True:
        for move in ranked:
            slips = [0.0] * (tries == 1) + [SLIP] * tries * (8 if move == ranked[0] else 1)
            for slip in slips:
                if trials.beats_habit(move, slip):
                    return move
                if trials.spent >= limit:
                    return ranked[0]
        tries *= 2
