"""Playing a puzzle out: which moves still win, the best defence, and why a move fails."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.ai.bout.habits import greedy
from engine.ai.bout.position import after
from engine.ai.bout.solver import Solver
from engine.bout.rules import BoutState
from engine.bout.view import BoutView
from engine.cards import Card, cards_in
from engine.game import Events
from engine.moves import Move
from engine.playthrough import Playthrough

SOLVER, DEFENCE = 0, 1
"""The seats of the person who solves it, and of the computer."""
ANSWER_WORK = 5_000_000
"""Far more than any puzzle needs. An ending from a real game is not chosen to be small."""
LOSS, DRAW, WIN = -1, 0, 1


class Refutation(NamedTuple):
    """Why a move throws the win away, or the draw."""

    events: Events
    """Best play from the start of its bout to the end of the game."""
    left: tuple[Card, ...]
    """What the solver then ends up holding as the fool. Empty if it would be a draw."""


class Analysis:
    """Exact play in one ending. It raises `OutOfWork` once `work` is spent."""

    def __init__(self, position: Playthrough, work: int = ANSWER_WORK) -> None:
        self._solver = Solver(_state(position).setup, work)

    def winning_moves(self, position: Playthrough) -> list[Move]:
        return self._winning(_state(position))

    def result(self, position: Playthrough) -> int:
        """`WIN`, `DRAW` or `LOSS` for the solver, if both play their best."""
        state = _state(position)
        return WIN if self._solver.wins(state, SOLVER) else -self._solver.wins(state, DEFENCE)

    def played_out(self, position: Playthrough) -> Playthrough:
        while position.legal:
            position = position.play(self.best(position))
        return position

    def to_next_decision(self, position: Playthrough) -> Playthrough:
        """After the defence's moves and the solver's forced ones."""
        while position.legal and (position.turn == DEFENCE or len(position.legal) == 1):
            position = position.play(self.best(position))
        return position

    def line(self, position: Playthrough) -> Iterator[Playthrough]:
        """The solver's decisions on a way to the win, and then the end."""
        while (position := self.to_next_decision(position)).legal:
            yield position
            position = position.play(self.best(position))
        yield position

    def best(self, position: Playthrough) -> Move:
        """A win, or else a draw, or else the move that leaves the other most ways to go wrong."""
        state = _state(position)
        assert state.turn is not None
        seat, view = state.turn, position.view(state.turn)
        assert isinstance(view, BoutView)
        habit = greedy(view)

        moves = sorted(state.legal, key=lambda move: move != habit)
        # With transfers, just any move that keeps the win could lead round in circles.
        if winner := self._solver.winning_move(state, moves):
            return winner

        def merit(move: Move) -> tuple[int, float, bool]:
            ahead = after(state, move)
            if not self._solver.wins(ahead, 1 - seat):
                return 1, 0, move == habit
            return 0, self._trappiness(ahead) if seat == DEFENCE else 0, move == habit

        return max(state.legal, key=merit)

    def _winning(self, state: BoutState) -> list[Move]:
        seat = state.turn
        assert seat is not None
        return [move for move in state.legal if self._solver.wins(after(state, move), seat)]

    def _trappiness(self, state: BoutState) -> float:
        """The share of the solver's next choices that throw the win away."""
        while len(state.legal) == 1:
            state = after(state, state.legal[0])
        if state.turn == DEFENCE:
            return max(self._trappiness(after(state, move)) for move in state.legal)
        return 1 - len(self._winning(state)) / len(state.legal) if state.legal else -1


def answer(position: Playthrough, move: Move) -> Playthrough | Refutation:
    """The solver's next decision, or the end, if `move` keeps the best result that there is.

    Raises `IllegalMove`.
    """
    analysis, tried = Analysis(position), position.play(move)
    if analysis.result(tried) == analysis.result(position):
        return analysis.to_next_decision(tried)
    end = analysis.played_out(tried)
    left = cards_in(end.state.hands[SOLVER]) if analysis.result(end) == LOSS else ()
    return Refutation(events_since(end, start_of_bout(position)), left)


def start_of_bout(position: Playthrough) -> int:
    """The number of moves before the lead of the present bout, or all of them between bouts."""
    leads = [number for number, step in enumerate(position.steps) if step.move.verb == "attack"]
    under_way = isinstance(position.state, BoutState) and position.state.attacks
    return leads[-1] if under_way else len(position.steps)


def events_since(position: Playthrough, moves: int) -> Events:
    return tuple(event for step in position.steps[moves:] for event in step.events)


def winning_line(position: Playthrough) -> tuple[Move, ...]:
    """The moves of both seats from here to the solver's win."""
    *_, end = Analysis(position).line(position)
    return tuple(step.move for step in end.steps[len(position.steps) :])


def news_of(position: Playthrough) -> Events:
    """What has happened since the solver's last decision, beginning with it."""
    steps = position.steps
    decided = [n for n, step in enumerate(steps) if step.seat == SOLVER and not step.forced]
    return events_since(position, max(decided, default=0))


def _state(position: Playthrough) -> BoutState:
    assert isinstance(position.state, BoutState)
    return position.state
