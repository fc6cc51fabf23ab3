"""The arena's points. Each of its games is a round of its own, with one match of one game."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from engine.tournament.rounds import GameResult, Round

WIN, DRAW = 2, 1
STREAK = 2
"""After so many wins in a row, points are doubled."""


@dataclass
class Tally:
    points: int = 0
    games: int = 0
    wins: int = 0
    wins_in_a_row: int = 0

    @property
    def is_doubled(self) -> bool:
        """Whether their next game counts twice."""
        return self.wins_in_a_row >= STREAK


def tallies(rounds: Iterable[Round]) -> defaultdict[int, Tally]:
    """By entrant. Nobody plays two games at once, so the order of the deals is each player's."""
    found: defaultdict[int, Tally] = defaultdict(Tally)
    forfeited_to: defaultdict[int, set[int | None]] = defaultdict(set)
    for match in (round_.matches[0] for round_ in rounds if round_.complete):
        (result,) = match.results
        for seat, entrant in enumerate(match.seats):
            if entrant is None:
                continue
            tally = found[entrant]
            again = [n for n in result.forfeits if match.seats[n] in forfeited_to[entrant]]
            tally.games += 1
            if (points := _points(result, seat, again)) is not None:
                tally.points += 2 * points if tally.is_doubled else points
                tally.wins += points == WIN
                tally.wins_in_a_row = tally.wins_in_a_row + 1 if points == WIN else 0
            if seat not in result.forfeits:
                forfeited_to[entrant].update(match.seats[other] for other in result.forfeits)
    return found


def _points(result: GameResult, seat: int, forfeit_again: Collection[int]) -> int | None:
    """None if all that the game brought them is another forfeit from the same opponent."""
    ranks = result.scored
    if seat in result.forfeits or ranks[seat] > min(ranks):
        return 0
    if any(rank > ranks[seat] for other, rank in enumerate(ranks) if other not in forfeit_again):
        return WIN
    return None if forfeit_again else DRAW
