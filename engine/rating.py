"""What a game does to its players' ratings. `benchmarks.ratings` chose the model."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, NamedTuple, TypeAlias

from openskill.models import BradleyTerryFull

from engine.pairs import opponents_of, partner_of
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

_Rated: TypeAlias = Callable[[tuple[tuple[int, ...], ...], tuple[int, ...]], Any]
"""From teams of seats and their ranks to openskill's new ratings, in the same shape."""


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
    pairs: bool = False
    """Whether seats 0 and 2 played against 1 and 3."""

    def opponents(self, seat: int) -> list[int]:
        """The seats that this one is rated against."""
        others = (other for other in self._rivals(seat) if other not in self.computers)
        return [other for other in others if not self._forfeits_again(other, to=seat)]

    def is_unpaid(self, seat: int) -> bool:
        """Whether a seat owes its whole result to a repeated forfeit."""
        if not self.forfeited:
            return False
        repeated = any(self._forfeits_again(other, to=seat) for other in self._rivals(seat))
        if self.pairs:
            return repeated and self.rank_of_side(seat) <= self.rank_of_side(opponents_of(seat)[0])
        rank = self.scores[seat].rank
        return repeated and all(self.scores[other].rank == rank for other in self.opponents(seat))

    def rank_of_side(self, seat: int) -> int:
        """In pairs. A forfeit does not pull down a partner who stayed."""
        return min(self.scores[each].rank or 0 for each in (seat, partner_of(seat)))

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
        shares = [FADING ** max(0, times + 1 - FULL_MEETINGS) for times in met]
        # One player can throw a pair's game, so a new partner must not make it count afresh.
        return min(shares, default=1.0) if self.pairs else fmean(shares)

    def _rivals(self, seat: int) -> Sequence[int]:
        if self.pairs:
            return opponents_of(seat)
        return [other for other in range(len(self.scores)) if other != seat]

    def _forfeits_again(self, seat: int, to: int) -> bool:
        one_sided = self.scores[seat].forfeit and not self.scores[to].forfeit
        return one_sided and (to, seat) in self.forfeited


def rate(standings: Sequence[Standing], contest: Contest, model: Any = MODEL) -> list[Standing]:
    """Each seat's standing after the game. `model` is any of openskill's."""

    known: dict[object, Any] = {}

    def rated(teams: tuple[tuple[int, ...], ...], ranks: tuple[int, ...]) -> Any:
        if (teams, ranks) not in known:
            old = [[model.rating(standings[n].mu, standings[n].sigma) for n in t] for t in teams]
            known[teams, ranks] = model.rate(old, ranks=list(ranks))
        return known[teams, ranks]

    change = _change_in_pairs if contest.pairs else _change_alone
    after = list(standings)
    for seat, (before, score) in enumerate(zip(standings, contest.scores, strict=True)):
        if contest.counts_for(seat):
            (gain, sigma), weight = change(seat, before, contest, rated), contest.weight(seat)
            after[seat] = before.counting(score.won)._replace(
                mu=before.mu + weight * gain, sigma=before.sigma + weight * (sigma - before.sigma)
            )
    return after


def _change_alone(
    seat: int, before: Standing, contest: Contest, rated: _Rated
) -> tuple[float, float]:
    """What a seat's mu gains, and its new sigma."""
    rivalry = sorted([seat, *contest.opponents(seat)])
    ranks = tuple(contest.scores[each].rank or 0 for each in rivalry)
    index = rivalry.index(seat)
    (new,) = rated(tuple((each,) for each in rivalry), ranks)[index]
    # A tie with a much stronger or weaker player can outweigh the result itself.
    gain = new.mu - before.mu
    if contest.scores[seat].forfeit or ranks[index] > min(ranks):
        gain = min(gain, 0.0)
    elif ranks[index] < max(ranks):
        gain = max(gain, 0.0)
    return gain, new.sigma


def _change_in_pairs(
    seat: int, before: Standing, contest: Contest, rated: _Rated
) -> tuple[float, float]:
    """What a seat's mu gains, and its new sigma. Whoever forfeits is rated as on a losing side."""
    if not contest.opponents(seat):
        return 0.0, before.sigma
    partner, rivals, forfeit = partner_of(seat), opponents_of(seat), contest.scores[seat].forfeit
    ranks = (2, 1) if forfeit else (contest.rank_of_side(seat), contest.rank_of_side(rivals[0]))
    new = rated(((seat, partner), rivals), ranks)[0][0]
    gain = new.mu - before.mu
    if forfeit:
        return gain, new.sigma
    # No choice of partners may make a thrown game pay more than it would one against one. Losses
    # have the same bound, or ratings would sink.
    alone = [rated(((seat,), (rival,)), ranks)[0][0].mu - before.mu for rival in rivals]
    gain = min(gain, max(0.0, min(alone))) if gain > 0 else max(gain, min(0.0, max(alone)))
    return max(gain, 0.0) if contest.scores[partner].forfeit else gain, new.sigma
