"""Points: par for playing, and a stake won from each player beaten.

Stakes only change hands, so equal players average par at any table. The stake shrinks as tables
and matches grow, so that scores also spread equally far: otherwise the table with the widest
swings would produce the winner.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import sqrt

from engine.tournament.rounds import Match, Round

PAR = 60
"""What a match of draws, or a bye, is worth. Every match length divides it."""


def stake(seats: int, games: int) -> int:
    """What the loser of each pair pays the winner in one game."""
    return round(PAR / sqrt(2 * (seats - 1) * games))


def match_points(match: Match) -> tuple[int, ...]:
    """Each seat's points from the games played so far."""
    points = [0] * len(match.seats)
    worth = stake(len(match.seats), match.games)
    for result in match.results:
        ranks = result.scored
        for seat, rank in enumerate(ranks):
            points[seat] += worth * sum((rank < other) - (rank > other) for other in ranks)
            if seat not in result.forfeits:
                points[seat] += PAR // match.games
    return tuple(points)


def totals(rounds: Iterable[Round]) -> Counter[int]:
    """The points of each entrant who had a seat or a bye in these rounds."""
    points: Counter[int] = Counter()
    for round_ in rounds:
        for entrant in round_.byes:
            points[entrant] += PAR
        for match in round_.matches:
            for seated, scored in zip(match.seats, match_points(match), strict=True):
                if seated is not None:
                    points[seated] += scored
    return points


def matches_of(rounds: Iterable[Round]) -> Iterator[Match]:
    return (match for round_ in rounds for match in round_.matches)
