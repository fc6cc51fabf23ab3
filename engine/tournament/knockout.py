"""The knockout: seeded tables, whose best go on.

Heads-up, byes make the next round whole. At larger tables the best runners-up fill it.
"""

from collections.abc import Collection, Sequence
from itertools import cycle
from typing import NamedTuple

from engine.tournament.plan import Plan
from engine.tournament.play_offs import Cut, cut, play_off_points
from engine.tournament.points import totals
from engine.tournament.rounds import Prize
from engine.tournament.scoresheet import Scoresheet, Stage
from engine.tournament.tables import Meetings, Tables, table_sizes


class Prospects(NamedTuple):
    """What a round means for its players so far."""

    through: frozenset[int]
    undecided: frozenset[int]
    """Those who may yet go on: still playing, tied, or in the running as runners-up."""
    runners_up: frozenset[int]
    """Those who are through although they were not among the best of their table."""
    ties: Sequence[Sequence[int]] = ()
    """Those that must be played off next, for the `prize`."""
    prize: Prize = Prize.GOING_ON


def places(sizes: Sequence[int], full: int) -> tuple[int, int]:
    """How many go on from each of these tables, and how many in all."""
    each = max(min(sizes) // 2, 1)
    return each, -(-each * len(sizes) // full) * full


def knockout_sizes(plan: Plan, entrants: int) -> list[int]:
    """The tables of a round, large first. Heads-up, enough byes leave a power of two."""
    if plan.full_table > 2 or plan.legacy:
        return table_sizes(entrants, plan.full_table)
    byes = 2 ** (entrants - 1).bit_length() - entrants
    return [2] * ((entrants - byes) // 2) + [1] * byes


def knockout_fields(plan: Plan, entrants: int) -> list[int]:
    """How many play in each round if nobody leaves, the final last."""
    fields = [entrants]
    while fields[-1] > plan.full_table:
        fields.append(places(knockout_sizes(plan, fields[-1]), plan.full_table)[1])
    return fields


def knockout_tables(scoresheet: Scoresheet, seeding: Sequence[int]) -> Tables:
    """Keep the best seeds apart. They get the short tables, unless it is another's turn."""
    sizes = knockout_sizes(scoresheet.plan, len(seeding))
    short = [size for size in sizes if size < sizes[0]]
    full = sizes[: len(sizes) - len(short)]
    by_seed = {seed for table in _snake(seeding, short + full)[: len(short)] for seed in table}
    padded = Meetings.of(scoresheet.regular_rounds).padded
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


def prospects(scoresheet: Scoresheet) -> Prospects:
    """Judge the latest regular round. Whoever has left gives up their place to the next best."""
    stage = scoresheet.stages[-1]
    plan, seated = scoresheet.plan, set(stage.round.entrants)
    everyone = [entrant.id for entrant in scoresheet.entrants if entrant.id in seated]
    field = [entrant for entrant in scoresheet.available if entrant in seated]
    if plan.legacy or field == everyone:
        return _judge(plan, stage, field, seated)
    as_played = _judge(plan, stage, everyone, seated)
    return _judge(plan, stage, field, as_played.through | as_played.undecided)


def _judge(plan: Plan, stage: Stage, field: Sequence[int], unbeaten: Collection[int]) -> Prospects:
    """Only the `unbeaten` play off a tie. Among the others seeding settles it."""
    round_ = stage.round
    stage = Stage(round_, tuple(play_off for play_off in stage.play_offs if play_off.complete))
    sizes = [len(match.entrants) for match in round_.matches] + [1] * len(round_.byes)
    each, in_all = places(sizes, plan.full_table)
    points = totals([round_])
    at_table = play_off_points(stage, Prize.GOING_ON)
    cuts = [
        cut([entrant for entrant in field if entrant in match.seats], each, points, at_table)
        for match in round_.matches
        if match.complete
    ]
    cuts = [table if set(table.tied) <= set(unbeaten) else Cut(table.above) for table in cuts]
    byes = {entrant for entrant in field if entrant in round_.byes}
    safe = byes.union(*(table.safe for table in cuts))
    if not round_.complete:
        playing = (match.entrants for match in round_.matches if not match.complete)
        in_doubt = set().union(*playing, *(table.tied for table in cuts))
        hopeful = (one for one in field if one in in_doubt or in_all > each * len(sizes))
        return Prospects(frozenset(safe), frozenset(hopeful) - safe, frozenset())

    best = byes.union(*(table.above for table in cuts))
    rest = [entrant for entrant in field if entrant not in best]
    spare = in_all - len(best)
    # A tie needs no play-off if its losers would go on as runners-up anyway.
    ties = [
        table.tied
        for table in cuts
        if table.tied and sum(points[other] >= points[table.tied[0]] for other in rest) > spare
    ]
    next_best = cut(rest, spare, points, play_off_points(stage, Prize.RUNNER_UP))
    if not (ties or plan.legacy):
        next_best = Cut(next_best.above)
    through = frozenset(best.union(next_best.safe).difference(*ties))
    undecided = frozenset(next_best.tied).union(*ties)
    if ties:
        return Prospects(through, undecided, through - best, ties)
    ties = [next_best.tied] if next_best.tied else []
    return Prospects(through, undecided, through - best, ties, Prize.RUNNER_UP)
