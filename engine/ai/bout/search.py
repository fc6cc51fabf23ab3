"""Hard in bouts: small endings are solved, and the rest is raced by rollouts."""

from contextlib import suppress
from math import prod

from engine.ai.bout.habits import cost, greedy
from engine.ai.bout.position import after
from engine.ai.bout.race import SLIP, OpenRace, Race, draw_worth
from engine.ai.bout.solver import OutOfWork, Solver
from engine.ai.mind import MOVE_WORK, Verdict
from engine.bout.rules import BOUT_LIMIT, BoutState
from engine.bout.view import BoutView
from engine.moves import Move

SOLVER_WORK = MOVE_WORK // 2
RACE_WORK = MOVE_WORK // 4
LINE_WORK = MOVE_WORK // 4
SOLVABLE = {"throw-in": 64, "transfer": 40}
"""The product of the two hands' sizes up to which the solver mostly finishes."""
SERIOUS = 0.08
"""The least estimated loss that is called a mistake."""


def best_open_move(race: OpenRace, moves: list[Move]) -> Move:
    """The best of `moves` when every card is known."""
    if len(moves) > 1 and solvable(race.state):
        with suppress(OutOfWork):
            moves = _soundest(Solver(race.state.setup, SOLVER_WORK), race.state, moves)
    if len(moves) == 1:
        return moves[0]
    return _first_that_beats_greedy(race, race.rank(moves, RACE_WORK))


def judge_open(race: OpenRace, moves: list[Move], played: Move, work: int) -> Verdict | None:
    """What `played` lost when every card was known: proven if that can be done in time."""
    if solvable(race.state):
        work //= 2
        with suppress(OutOfWork):
            return _prove(Solver(race.state.setup, work), race.state, moves, played)
    return estimate(race, moves, played, work)


def estimate(race: Race, moves: list[Move], played: Move, work: int) -> Verdict | None:
    """What `played` lost in rollouts."""
    better = race.rank(moves, work // 2)[0]
    if better == played:
        return None
    loss, error = race.lead_over(better, played, work // 2)
    return Verdict(better, False, loss, error) if loss >= SERIOUS else None


def candidates(view: BoutView) -> list[Move]:
    """The moves worth a look: Greedy's, and then the others from the cheapest."""
    habit = greedy(view)
    # Without transfers, leading one card and adding the rest does all that a longer lead does.
    longest = 4 if view.options["variant"] == "transfer" else 1
    others = [move for move in view.legal if move != habit and len(move.cards) <= longest]
    others.sort(key=lambda move: (not move.cards, [cost(card, view.trump) for card in move.cards]))
    return [habit, *others]


def solvable(state: BoutState) -> bool:
    if state.stock or state.bout.ceiling != BOUT_LIMIT:
        return False
    # Cards on the table may come back into a hand, and a taker's certainly will.
    sizes = [
        hand.bit_count() + len(state.attacks) * (2 if state.taking and seat != state.turn else 0.5)
        for seat, hand in enumerate(state.hands)
        if not state.bout.places[seat]
    ]
    return len(sizes) == 2 and prod(sizes) <= SOLVABLE[state.setup.variant]


def _soundest(solver: Solver, state: BoutState, moves: list[Move]) -> list[Move]:
    """One move that wins, or else those that draw, or else all: the opponent may yet go wrong."""
    if winner := solver.winning_move(state, moves):
        return [winner]
    return [move for move in moves if not loses(solver, state, move)] or moves


def _prove(solver: Solver, state: BoutState, moves: list[Move], played: Move) -> Verdict | None:
    assert state.turn is not None
    if solver.wins(after(state, played), state.turn):
        return None
    draw = draw_worth(state.setup, len(state.hands))
    kept = 0 if loses(solver, state, played) else draw
    if winner := solver.winning_move(state, moves):
        return Verdict(winner, True, 1 - kept)
    saving = (move for move in moves if not kept and not loses(solver, state, move))
    return next((Verdict(move, True, draw) for move in saving), None)


def loses(solver: Solver, state: BoutState, move: Move) -> bool:
    """Whether the opponent can win by force after this move."""
    bout = state.bout
    opponent = bout.attacker if state.turn == bout.defender else bout.defender
    return solver.wins(after(state, move), opponent)


def _first_that_beats_greedy(race: Race, ranked: list[Move]) -> Move:
    """The best move after which some rollout beats opponents who all play Greedy.

    A move that cannot beat even Greedy loses by force, whatever its average in the race.
    """
    limit, tries = race.spent + LINE_WORK, 1
    while True:
        for move in ranked:
            slips = [0.0] * (tries == 1) + [SLIP] * tries * (8 if move == ranked[0] else 1)
            for slip in slips:
                if race.beats_greedy(move, slip):
                    return move
                if race.spent >= limit:
                    return ranked[0]
        tries *= 2
