"""The league: a schedule in which everyone meets everyone, as evenly as the tables allow."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import chain, combinations, count, permutations
from math import comb, exp
from random import Random

from engine.tournament.plan import MOST_IN_LEAGUE, Plan
from engine.tournament.scoresheet import Scoresheet
from engine.tournament.seating import seat
from engine.tournament.tables import Meetings, Tables, by_lot, divide, table_sizes

STEPS = 25_000
UNMET = 5
"""The cost of two players never meeting, on top of the unevenness that it causes."""
UNEVEN_SHORT = 4
"""The cost, for each opponent, of uneven turns at the smaller tables."""


def league_rounds(plan: Plan, entrants: int) -> int:
    """An oversized league stops where the longest proper one does, before all have met."""
    if entrants > MOST_IN_LEAGUE:
        return min(_fewest_rounds(entrants, plan.full_table) + 1, MOST_IN_LEAGUE - 1)
    return len(_schedule(entrants, plan.full_table))


def schedule(scoresheet: Scoresheet) -> Sequence[Tables]:
    """Every round's tables if nobody leaves, or nothing for an oversized league."""
    field = by_lot(scoresheet.starters, Random(f"{scoresheet.plan.seed}:league"))
    if len(field) > MOST_IN_LEAGUE:
        return []
    return [
        [[field[index] for index in table] for table in tables]
        for tables in _schedule(len(field), scoresheet.plan.full_table)
    ]


def league_tables(scoresheet: Scoresheet, lots: Random) -> Tables:
    played = scoresheet.regular_rounds
    to_come = schedule(scoresheet)[len(played) :]
    if to_come and scoresheet.active == scoresheet.starters:
        return to_come[0]
    # Gaps would leave tables uneven. Counting later rounds as played keeps close to the schedule.
    history = Meetings.of(played)
    for tables in to_come[1:]:
        history.meetings.update(pair for table in tables for pair in permutations(table, 2))
    return seat(scoresheet.plan, scoresheet.active, {}, history, lots)


def _fewest_rounds(entrants: int, full: int) -> int:
    return -(-comb(entrants, 2) // sum(comb(size, 2) for size in table_sizes(entrants, full)))


def _schedule(entrants: int, full: int) -> Sequence[Tables]:
    if entrants < 2:
        return []
    if entrants <= full:
        return [[range(entrants)]]
    if full == 2:
        return _circle(entrants)
    return _searched(tuple(table_sizes(entrants, full)))


@cache
def _searched(sizes: tuple[int, ...]) -> Sequence[Tables]:
    """The shortest schedule found in which all meet about as often, and sit short in turn."""
    entrants = sum(sizes)
    attempts = (_annealed(sizes, rounds) for rounds in count(_fewest_rounds(entrants, sizes[0])))
    return next(attempt for attempt in attempts if _fair(attempt, entrants))


def _circle(entrants: int) -> Sequence[Tables]:
    """The round robin: one player stays put and the rest turn. In an odd field that is a blank."""
    turning = entrants - 1 + entrants % 2
    return [
        [
            [turn] if entrants % 2 else [turn, turning],
            *(
                [(turn + gap) % turning, (turn - gap) % turning]
                for gap in range(1, (turning + 1) // 2)
            ),
        ]
        for turn in range(turning)
    ]


def _fair(rounds: Sequence[Tables], entrants: int) -> bool:
    pairs = (combinations(sorted(table), 2) for tables in rounds for table in tables)
    met = Counter(chain.from_iterable(pairs)).values()
    short = _short_turns(rounds)
    turns = [short[player] for player in range(entrants)]
    all_meet = len(met) == comb(entrants, 2)
    # Large tables bring pairs together so often that evening them out would take many rounds.
    spread = max(len(rounds[0][0]) - 2, 2)
    return all_meet and max(met) - min(met) <= spread and max(turns) - min(turns) <= 1


def _short_turns(rounds: Sequence[Tables]) -> Counter[int]:
    smaller = (table for tables in rounds for table in tables if len(table) < len(tables[0]))
    return Counter(player for table in smaller for player in table)


def _annealed(sizes: Sequence[int], length: int) -> Sequence[Tables]:
    """Simulated annealing: each further meeting, or turn at a smaller table, costs more."""
    lots = Random(0)
    entrants = sum(sizes)
    orders = [by_lot(range(entrants), lots) for _ in range(length)]
    rounds = [divide(order, sizes) for order in orders]
    short = _short_turns(rounds)
    met = [[0] * entrants for _ in range(entrants)]
    for table in (table for tables in rounds for table in tables):
        for one, other in permutations(table, 2):
            met[one][other] += 1
    # rise[n]: what it costs for a pair that meets n times to meet once more.
    rise = [-UNMET, *(times * (times + 1) for times in range(1, length + 1))]
    chairs = [(number, chair) for number, size in enumerate(sizes) for chair in range(size)]
    swaps = [
        (tables[first], chair, tables[second], other_chair)
        for tables in rounds
        for (first, chair), (second, other_chair) in combinations(chairs, 2)
        if first != second
    ]

    cost = least = 0
    best = [[list(table) for table in tables] for tables in rounds]
    for step in range(STEPS):
        here, chair, there, other_chair = swaps[int(lots.random() * len(swaps))]
        one, other = here[chair], there[other_chair]
        moves = [(one, other, mate) for mate in here if mate != one]
        moves += [(other, one, mate) for mate in there if mate != other]
        change = sum(rise[met[new][mate]] - rise[met[old][mate] - 1] for old, new, mate in moves)
        shorter = len(there) < len(here)
        if shorter:
            change += UNEVEN_SHORT * len(there) * (short[one] - short[other] + 1)
        heat = 3.0 - 2.3 * step / STEPS
        if change > 0 and lots.random() >= exp(-change / heat):
            continue
        here[chair], there[other_chair] = other, one
        for old, new, mate in moves:
            met[old][mate] = met[mate][old] = met[old][mate] - 1
            met[new][mate] = met[mate][new] = met[new][mate] + 1
        short[one] += shorter
        short[other] -= shorter
        cost += change
        if cost < least:
            least, best = cost, [[list(table) for table in tables] for tables in rounds]
    return best
