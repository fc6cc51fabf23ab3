"""The knockout: seeded tables, whose best go on with enough runners-up to fill the next round."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from engine.tournament.plan import Plan
from engine.tournament.play_offs import cut, play_off_points
from engine.tournament.points import totals
from engine.tournament.rounds import Prize
from engine.tournament.tables import History, Tables, table_sizes
from engine.tournament.tournament import Stage, Tournament


class Verdict(NamedTuple):
    """Who is through from a round, and the ties that must be played off next."""

    through: frozenset[int]
    ties: Sequence[Sequence[int]] = ()
    prize: Prize = Prize.GOING_ON


def places(sizes: Sequence[int], full: int) -> tuple[int, int]:
    """How many go on from each of these tables, and how many in all."""
    each = max(min(sizes) // 2, 1)
    return each, -(-each * len(sizes) // full) * full


def knockout_fields(plan: Plan, entrants: int) -> list[int]:
    """How many play in each round if nobody leaves, the final last."""
    fields = [entrants]
    while fields[-1] > plan.full_table:
        fields.append(places(table_sizes(fields[-1], plan.full_table), plan.full_table)[1])
    return fields


def knockout_tables(tournament: Tournament, seeding: Sequence[int]) -> Tables:
    """Keep the best seeds apart. They get the short tables, unless it is another's turn."""
    sizes = table_sizes(len(seeding), tournament.plan.full_table)
    short = [size for size in sizes if size < sizes[0]]
    full = sizes[: len(sizes) - len(short)]
    by_seed = {seed for table in _snake(seeding, short + full)[: len(short)] for seed in table}
    padded = History.of(tournament.regular_rounds).padded
    queue = sorted(seeding, key=lambda entrant: (padded[entrant], entrant not in by_seed))
    chosen = set(queue[: sum(short)])
    return [
        *_snake([entrant for entrant in seeding if entrant in chosen], short),
        *_snake([entrant for entrant in seeding if entrant not in chosen], full),
    ]


def _snake(seeding: Sequence[int], sizes: Sequence[int]) -> Tables:
    tables: list[list[int]] = [[] for _ in sizes]
    path = cycle([*range(len(sizes)), *reversed(range(len(sizes)))])
    for entrant in seeding:
        free = next(number for number in path if len(tables[number]) < sizes[number])
        tables[free].append(entrant)
    return tables


def verdict(tournament: Tournament, stage: Stage) -> Verdict:
    """Judge the latest regular round. Whoever has left gives up their place to the next best."""
    round_ = stage.round
    stage = Stage(round_, tuple(play_off for play_off in stage.play_offs if play_off.complete))
    sizes = [len(match.entrants) for match in round_.matches] + [1] * len(round_.byes)
    each, in_all = places(sizes, tournament.plan.full_table)
    points = totals([round_])
    field = [entrant for entrant in tournament.active if entrant in points]
    at_table = play_off_points(stage, Prize.GOING_ON)
    cuts = [
        cut([entrant for entrant in field if entrant in match.seats], each, points, at_table)
        for match in round_.matches
        if match.complete
    ]
    byes = {entrant for entrant in field if entrant in round_.byes}
    safe = byes.union(*(table.safe for table in cuts))
    if not round_.complete:
        return Verdict(frozenset(safe))

    best = byes.union(*(table.above for table in cuts))
    rest = [entrant for entrant in field if entrant not in best]
    spare = in_all - len(best)
    # A tie needs no play-off if its losers would go on as runners-up anyway.
    ties = [
        table.tied
        for table in cuts
        if table.tied and sum(points[other] >= points[table.tied[0]] for other in rest) > spare
    ]
    runners_up = cut(rest, spare, points, play_off_points(stage, Prize.RUNNER_UP))
    through = frozenset(best.union(runners_up.safe).difference(*ties))
    if ties:
        return Verdict(through, ties)
    return Verdict(through, [runners_up.tied] if runners_up.tied else [], Prize.RUNNER_UP)
