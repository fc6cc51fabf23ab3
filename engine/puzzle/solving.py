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
UNLIMITED = 10**12
TOLD = 4
"""The most events that a refutation tells."""


class Refutation(NamedTuple):
    """Why a move does not win."""

    events: Events
    """How best play goes on after it."""
    left: tuple[Card, ...]
    """What the solver then ends up holding as the fool. Empty if it would be a draw."""


class Analysis:
    """Exact play in one ending. It raises `OutOfWork` once `work` is spent."""

    def __init__(self, position: Playthrough, work: int = UNLIMITED) -> None:
        self._solver = Solver(_state(position).setup, work)

    def winning_moves(self, position: Playthrough) -> list[Move]:
        return self._winning(_state(position))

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

        def merit(move: Move) -> tuple[int, float, bool]:
            ahead = after(state, move)
            if self._solver.wins(ahead, seat):
                return 2, 0, move == habit
            if not self._solver.wins(ahead, 1 - seat):
                return 1, 0, move == habit
            return 0, self._trappiness(ahead) if seat == DEFENCE else 0, move == habit

        return max(state.legal, key=merit)

    def refute(self, tried: Playthrough) -> Refutation | None:
        """None if the solver, who has just moved, still wins."""
        if self._solver.wins(_state(tried), SOLVER):
            return None
        before = len(tried.events) - len(tried.steps[-1].events)
        while tried.legal:
            tried = tried.play(self.best(tried))
        return Refutation(tried.events[before + 1 :][:TOLD], cards_in(tried.state.hands[SOLVER]))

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
    """The solver's next decision, or the end, if `move` still wins. Raises `IllegalMove`."""
    analysis, tried = Analysis(position), position.play(move)
    return analysis.refute(tried) or analysis.to_next_decision(tried)


def winning_line(position: Playthrough) -> tuple[Move, ...]:
    """The moves of both seats from here to the solver's win."""
    *_, end = Analysis(position).line(position)
    return tuple(step.move for step in end.steps[len(position.steps) :])


def news_of(position: Playthrough) -> Events:
    """What has happened since the solver's last decision, beginning with it."""
    steps = position.steps
    decided = [n for n, step in enumerate(steps) if step.seat == SOLVER and not step.forced]
    return tuple(event for step in steps[max(decided, default=0) :] for event in step.events)


def _state(position: Playthrough) -> BoutState:
    assert isinstance(position.state, BoutState)
    return position.state
