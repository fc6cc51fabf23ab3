"""Drawing the line under those who go on or win, and playing off a tie across it."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from engine.tournament.plan import Plan
from engine.tournament.points import totals
from engine.tournament.rounds import Kind, Prize, Round
from engine.tournament.scoresheet import Stage
from engine.tournament.tables import by_lot, divide, match_for, table_sizes

MOST_PLAY_OFFS = 3


class Cut(NamedTuple):
    above: Sequence[int]
    """Who is above the line if seeding settles what is still tied."""
    tied: Sequence[int] = ()
    """Those level across the line, who have a play-off to come."""

    @property
    def safe(self) -> list[int]:
        return [entrant for entrant in self.above if entrant not in self.tied]


def play_off_points(stage: Stage, prize: Prize) -> dict[int, tuple[int, ...]]:
    """What each entrant scored in each of their play-offs for this prize."""
    records: dict[int, tuple[int, ...]] = {}
    for round_ in stage.play_offs:
        if round_.prize is prize:
            for entrant, points in totals([round_]).items():
                records[entrant] = (*records.get(entrant, ()), points)
    return records


def cut(
    seeding: Sequence[int],
    places: int,
    points: Mapping[int, int],
    play_offs: Mapping[int, tuple[int, ...]],
) -> Cut:
    """The best so many: by points, then by play-offs, then by seeding."""
    merit = {entrant: (points[entrant], play_offs.get(entrant, ())) for entrant in seeding}
    order = sorted(seeding, key=merit.__getitem__, reverse=True)
    if not 0 < places < len(order):
        return Cut(order[:places])
    last = merit[order[places - 1]]
    if merit[order[places]] != last or len(last[1]) >= MOST_PLAY_OFFS:
        return Cut(order[:places])
    return Cut(order[:places], [entrant for entrant in order if merit[entrant] == last])


def play_off(plan: Plan, prize: Prize, ties: Iterable[Sequence[int]], lots: Random) -> Round:
    """Each tie at one table if the game can seat it, whatever the tournament's table size."""
    matches = []
    for tied in ties:
        sizes = table_sizes(len(tied), plan.seats[-1])
        games = play_off_games(plan, sizes[0])
        tables = divide(by_lot(tied, lots), sizes)
        matches += [match_for(plan, table, lots, games) for table in tables]
    return Round(Kind.PLAY_OFF, tuple(matches), prize=prize)


def play_off_games(plan: Plan, players: int) -> int:
    """One game can part two or three. More need longer, as a game may have only one loser."""
    return min(max(players - 2, 1), plan.games_at(players))
