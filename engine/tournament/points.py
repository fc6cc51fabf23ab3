"""Points: a stake for playing a game, one more from each player beaten, one paid to each winner.

Stakes only change hands, so equal players average par at any table. The stake does not depend on
the table's size, so never being the fool is worth the same everywhere. Scaling it to even out the
spread of scores would be worse: the smallest difference decides between perfect records.
"""

from collections import Counter
from collections.abc import Iterable

from engine.tournament.rounds import Match, Round

PAR = 60
"""What a match of draws, or a bye, is worth. Every match length divides it."""


def match_points(match: Match) -> tuple[int, ...]:
    """Each seat's points from the games played so far."""
    points = [0] * len(match.seats)
    stake = PAR // match.games
    # Sitting with those who forfeit must not be worth more than playing perfectly.
    most = match.most_beaten or len(match.seats)
    for result in match.results:
        ranks = result.scored
        for seat, rank in enumerate(ranks):
            if seat in result.forfeits:
                # Even to others who forfeit, so that staying away never beats playing and losing.
                points[seat] -= stake * (len(ranks) - 1)
            else:
                beaten = sum((rank < other) - (rank > other) for other in ranks)
                points[seat] += stake * (1 + min(beaten, most))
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
