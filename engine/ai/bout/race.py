"""Moves compared by playing the game out many times after each."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean

from engine.ai.bout.position import after
from engine.ai.bout.rollout import Ending, Spot, roll_out, spot_of
from engine.bout.rules import BoutState
from engine.bout.setup import BoutSetup
from engine.moves import Move
from engine.pairs import partner_of

SLIP = 0.2
"""How often a player in a rollout strays, so that no verdict rests on one line of play."""
MARGIN = 0.005
"""The worth of each card left at the end, which prefers clear wins and narrow losses."""
STRETCH = 8
"""Rounds between the checks that drop moves from a race."""
HABIT = 0.4
"""The head start of Greedy's move. Like noise, it shrinks with the square root of the rounds."""
BEHIND = 2.0
"""Standard errors behind the leader at which a move is dropped."""


def draw_worth(setup: BoutSetup, players: int) -> float:
    """What a draw is worth, between the fool's 0 and a safe player's 1."""
    return 0.5 if setup.pairs else (players - 1) / players


class Race(ABC):
    """The rollouts of one decision, and the work that they have cost."""

    head_start = HABIT

    def __init__(self, setup: BoutSetup, players: int, seat: int, dice: Random) -> None:
        self.spent = 0
        self._setup, self._players, self._seat, self._dice = setup, players, seat, dice
        self._side = (seat, partner_of(seat)) if setup.pairs else (seat,)

    @abstractmethod
    def redeal(self) -> None:
        """Make a new guess at the hidden cards."""

    @abstractmethod
    def spot_after(self, move: Move) -> Spot:
        """Where a move leads, by the present guess."""

    def rank(self, moves: Sequence[Move], work: int) -> list[Move]:
        """Best first. `moves[0]` is Greedy's. The race stops as soon as its end is clear."""
        habit = self.head_start
        totals = dict.fromkeys(moves, 0.0)
        running, dropped = list(moves), list[Move]()
        limit, rounds, round_work = self.spent + work, 0, 0
        while len(running) > 1 and self.spent + round_work < limit:
            before = self.spent
            for move, worth in zip(running, self.round(running, MARGIN), strict=True):
                totals[move] += worth
            rounds, round_work = rounds + 1, self.spent - before
            means = {move: totals[move] / rounds for move in running}
            scores = {
                move: means[move] + (move == moves[0]) * habit / sqrt(rounds) for move in means
            }
            running.sort(key=lambda move: -scores[move])
            if rounds % STRETCH:
                continue
            leader = running[0]
            if rounds > STRETCH and means[leader] > 1:
                break
            chance = min(0.95, max(0.05, means[leader]))
            bar = scores[leader] - BEHIND * sqrt(chance * (1 - chance) / rounds)
            while scores[running[-1]] < bar:
                dropped.insert(0, running.pop())
        return running + dropped

    def lead_over(self, better: Move, worse: Move, work: int) -> tuple[float, float]:
        """How much more `better` is worth, and the standard error of that."""
        limit, gaps = self.spent + work, list[float]()
        while self.spent < limit or not gaps:
            first, second = self.round((better, worse), 0)
            gaps.append(first - second)
        mean = fmean(gaps)
        # One gap of the largest size is added, so that a few equal ones do not look certain.
        spread = (1 + sum((gap - mean) ** 2 for gap in gaps)) / len(gaps)
        return mean, sqrt(spread / len(gaps))

    def beats_greedy(self, move: Move, slip: float) -> bool:
        """Whether one try finds a way to get safe from opponents who all play Greedy."""
        slips = [slip * (seat in self._side) for seat in range(self._players)]
        return self.play_out(move, slips) == 1

    def round(self, moves: Sequence[Move], margin: float) -> list[float]:
        """One rollout after each move, all on the same guess at the hidden cards."""
        self.redeal()
        slips = [SLIP] * self._players
        return [self.play_out(move, slips, margin) for move in moves]

    def play_out(self, move: Move, slips: Sequence[float], margin: float = 0) -> float:
        ending = roll_out(self._setup, self.spot_after(move), self._seat, slips, self._dice.random)
        self.spent += ending.work
        return self._worth(ending, margin)

    def _worth(self, ending: Ending, margin: float) -> float:
        left = sum(ending.hands).bit_count()
        if left and not ending.hands[self._seat] | ending.hands[self._side[-1]]:
            return 1 + margin * left
        if left and not ending.stalled:
            return -margin * left
        return draw_worth(self._setup, len(ending.hands))


class OpenRace(Race):
    """In a position of which every card is known."""

    def __init__(self, state: BoutState, dice: Random) -> None:
        assert state.turn is not None
        super().__init__(state.setup, len(state.hands), state.turn, dice)
        self.state = state
        self._spots: dict[Move, Spot] = {}

    def redeal(self) -> None:
        """Nothing is hidden."""

    def spot_after(self, move: Move) -> Spot:
        if move not in self._spots:
            self._spots[move] = spot_of(after(self.state, move))
        return self._spots[move]
