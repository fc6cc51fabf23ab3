"""What a game does to its players' ratings. `benchmarks.ratings` chose the model."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, NamedTuple

from openskill.models import BradleyTerryFull

from engine.scoring import Score

MODEL = BradleyTerryFull(beta=25.0)

FIRST_RATING = 1500
POINTS_PER_MU = 20
PROVISIONAL_GAMES = 5

FULL_MEETINGS = 3
"""So many games between two people in a day count in full."""
FADING = 0.8
"""Each further one counts this share of the one before."""
FORFEIT_DAYS = 7
"""A forfeit earns an opponent nothing if that player forfeited to them within so many days."""


class Standing(NamedTuple):
    """One player on one board."""

    mu: float = MODEL.mu
    sigma: float = MODEL.sigma
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    sole_rival: int = 0
    """The only opponent met so far, which keeps the rating provisional. Otherwise 0."""

    @property
    def rating(self) -> int:
        """As players see it. It leaves out sigma, whose shrinking would reward a loss."""
        return round(FIRST_RATING + POINTS_PER_MU * (self.mu - MODEL.mu))

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES or bool(self.sole_rival)

    def counting(self, won: bool) -> "Standing":
        """With one game more, and the same rating."""
        streak = self.streak + 1 if won else 0
        best = max(streak, self.best_streak)
        return self._replace(
            games=self.games + 1, wins=self.wins + won, streak=streak, best_streak=best
        )


@dataclass(frozen=True)
class Contest:
    """A rated game."""

    scores: Sequence[Score]
    given_up_early: bool = False
    meetings: Mapping[tuple[int, int], int] = field(default_factory=dict)
    """How often two seats, the lower first, have already met within a day."""
    computers: Collection[int] = ()
    """Seats that are not rated, and against which nobody is."""
    forfeited: Collection[tuple[int, int]] = ()
    """A seat, and one that has forfeited to it within `FORFEIT_DAYS` before this game."""
    reunited: Collection[tuple[int, int]] = ()
    """Seats that met before one of them deleted their data."""

    def opponents(self, seat: int) -> list[int]:
        """The seats that this one is rated against."""
        others = (n for n in range(len(self.scores)) if n != seat and n not in self.computers)
        return [other for other in others if not self._forfeits_again(other, to=seat)]

    def is_unpaid(self, seat: int) -> bool:
        """Whether a seat owes its whole result to a repeated forfeit."""
        if not self.forfeited:
            return False
        repeated = any(self._forfeits_again(other, to=seat) for other in range(len(self.scores)))
        rank = self.scores[seat].rank
        return repeated and all(self.scores[other].rank == rank for other in self.opponents(seat))

    def counts_for(self, seat: int) -> bool:
        if seat in self.computers:
            return False
        return self.scores[seat].forfeit or not (self.given_up_early or self.is_unpaid(seat))

    def weight(self, seat: int) -> float:
        """The share of the usual change that a seat gets.

        Losses fade along with gains, or an evening among friends would sink them all.
        """
        own = self.scores[seat]
        if own.forfeit or not self.meetings:
            return 1.0
        others = self.opponents(seat)
        # Fresh faces who only tie with a player must not hide whom that player keeps beating.
        rivals = [other for other in others if self.scores[other].rank != own.rank] or others
        met = (self.meetings.get((min(seat, other), max(seat, other)), 0) for other in rivals)
        return fmean(FADING ** max(0, times + 1 - FULL_MEETINGS) for times in met)

    def _forfeits_again(self, seat: int, to: int) -> bool:
        one_sided = self.scores[seat].forfeit and not self.scores[to].forfeit
        return one_sided and (to, seat) in self.forfeited


def rate(standings: Sequence[Standing], contest: Contest, model: Any = MODEL) -> list[Standing]:
    """Each seat's standing after the game. `model` is any of openskill's."""
    ranks = [score.rank or 0 for score in contest.scores]
    rated: dict[tuple[int, ...], list[Any]] = {}
    after = list(standings)
    for seat, (before, score) in enumerate(zip(standings, contest.scores, strict=True)):
        if not contest.counts_for(seat):
            continue
        rivalry = tuple(sorted([seat, *contest.opponents(seat)]))
        among = [ranks[each] for each in rivalry]
        if rivalry not in rated:
            teams = [[model.rating(standings[each].mu, standings[each].sigma)] for each in rivalry]
            rated[rivalry] = model.rate(teams, ranks=list(among))
        (new,) = rated[rivalry][rivalry.index(seat)]
        # A tie with a much stronger or weaker player can outweigh the result itself.
        gain = new.mu - before.mu
        if score.forfeit or ranks[seat] > min(among):
            gain = min(gain, 0.0)
        elif ranks[seat] < max(among):
            gain = max(gain, 0.0)
        weight = contest.weight(seat)
        after[seat] = before.counting(score.won)._replace(
            mu=before.mu + weight * gain, sigma=before.sigma + weight * (new.sigma - before.sigma)
        )
    return after
