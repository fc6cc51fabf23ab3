"""Hard in bouts: small endings are solved, and the rest is raced by rollouts."""

from contextlib import suppress
from math import prod

from engine.ai.bout.habits import cost, greedy
from engine.ai.bout.position import after
from engine.ai.bout.race import SLIP, OpenRace, Race, draw_worth
from engine.ai.bout.solver import OutOfWork, Solver
from engine.ai.duel.lookahead import Lookahead
from engine.ai.mind import MOVE_WORK, Verdict
from engine.bout.rules import BOUT_LIMIT, BoutState
from engine.bout.view import BoutView
from engine.moves import Move

SOLVER_WORK = MOVE_WORK // 2
RACE_WORK = MOVE_WORK // 6
LINE_WORK = MOVE_WORK // 6
SOLVABLE = 64
"""The product of the two hands' sizes up to which the solver is worth a try."""
OPEN_TABLE = 4
"""With every card known there is only one deal to search, so more of the bout can be."""
SERIOUS = 0.08
"""The least estimated loss that is called a mistake."""


def best_open_move(race: OpenRace, moves: list[Move]) -> Move:
    """The best of `moves` when every card is known."""
    state = race.state
    if len(moves) > 1 and solvable(state):
        solver = Solver(state.setup, SOLVER_WORK)
        promising = _by_promise(solver, state, moves)
        try:
            sound = soundest(solver, state, promising)
        except OutOfWork:
            solver.work = RACE_WORK
            return _first_that_beats_greedy(race, _from_first_unrefuted(solver, state, promising))
        moves = [move for move in moves if move in sound]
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


def solvable(state: BoutState, most: int = SOLVABLE) -> bool:
    if state.stock or state.bout.ceiling != BOUT_LIMIT:
        return False
    # Cards on the table may come back into a hand, and a taker's certainly will.
    sizes = [
        hand.bit_count() + len(state.attacks) * (2 if state.taking and seat != state.turn else 0.5)
        for seat, hand in enumerate(state.hands)
        if not state.bout.places[seat]
    ]
    return len(sizes) == 2 and prod(sizes) <= most


def soundest(solver: Solver, state: BoutState, moves: list[Move]) -> list[Move]:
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
    if winner := solver.winning_move(state, _by_promise(solver, state, moves)):
        return Verdict(winner, True, 1 - kept)
    saving = (move for move in moves if not kept and not loses(solver, state, move))
    return next((Verdict(move, True, draw) for move in saving), None)


def loses(solver: Solver, state: BoutState, move: Move) -> bool:
    """Whether the opponent can win by force after this move."""
    assert state.turn is not None
    return solver.wins(after(state, move), state.bout.opponent_of(state.turn))


def _by_promise(solver: Solver, state: BoutState, moves: list[Move]) -> list[Move]:
    """The best first, as the evaluation sees it. The work is charged to the solver."""
    lookahead = Lookahead(state, OPEN_TABLE)
    ranked = sorted(moves, key=lookahead.odds_after, reverse=True)
    solver.work -= lookahead.spent
    return ranked


def _from_first_unrefuted(solver: Solver, state: BoutState, moves: list[Move]) -> list[Move]:
    """Without the first few, as far as they can be proven to lose. If all lose, all are kept."""
    left = list(moves)
    with suppress(OutOfWork):
        while left and loses(solver, state, left[0]):
            del left[0]
    return left or moves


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
