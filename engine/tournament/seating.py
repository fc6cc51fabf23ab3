"""Seating a round at the least cost in repeat meetings and gaps in score.

Byes and fillers come before both: they go to those who have had fewest.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random
from typing import TypeAlias

from engine.tournament.heads_up import REMATCH, pair_off
from engine.tournament.plan import Plan
from engine.tournament.points import PAR
from engine.tournament.tables import Meetings, Tables, by_lot, divide, table_sizes

Costs: TypeAlias = Sequence[Sequence[int]]
"""What it costs for two players, by their index, to share a table."""

OUT_OF_TURN = 10**12
REPEAT_GAP = 8 * PAR
"""The gap in score that is as bad as a table of repeat meetings. Its cost is shared among the
opponents, or repeats would drown the scores at a large table."""
SEARCH = 120
"""Players seated over all attempts, so a small field gets many tries and a large one only one."""


def seat(
    plan: Plan,
    field: Sequence[int],
    points: Mapping[int, int],
    history: Meetings,
    lots: Random,
    later: int = 0,
) -> Tables:
    """The tables of a round, the leaders' first.

    Heads-up, they also leave everyone new opponents for so many `later` rounds, if that can be.
    """
    players = sorted(by_lot(field, lots), key=lambda player: -points.get(player, 0))
    scores = [points.get(player, 0) for player in players]
    sizes = table_sizes(len(players), plan.full_table)
    repeat = REPEAT_GAP**2 // (sizes[0] - 1)
    if plan.full_table == 2 and not plan.legacy:
        repeat = REMATCH
    costs = [
        [
            (score - other_score) ** 2 + repeat * history.meetings.get((player, other), 0) ** 2
            for other, other_score in zip(players, scores, strict=True)
        ]
        for player, score in zip(players, scores, strict=True)
    ]
    # What each player costs at a table that is short of the others, if that needs padding.
    padding = OUT_OF_TURN if sizes[-1] < plan.seats[0] else 0
    short = [padding * history.padded[player] for player in players]

    if plan.full_table == 2:
        byes = [cost + (score - scores[-1]) ** 2 for cost, score in zip(short, scores, strict=True)]
        tables = pair_off(costs, byes, later, lots)
    else:
        by_score = range(len(players))
        starts = [by_score, *(by_lot(by_score, lots) for _ in range(SEARCH // len(players)))]
        attempts = (_improved(divide(start, sizes), costs, short) for start in starts)
        tables = min(attempts, key=lambda attempt: _cost(attempt, costs, short))
    return [[players[index] for index in table] for table in sorted(map(sorted, tables))]


def _cost(tables: Tables, costs: Costs, short: Sequence[int]) -> int:
    shared = sum(costs[one][other] for table in tables for one, other in combinations(table, 2))
    smaller = (table for table in tables if len(table) < len(tables[0]))
    return shared + sum(short[player] for table in smaller for player in table)


def _improved(tables: list[list[int]], costs: Costs, short: Sequence[int]) -> Tables:
    """Let two players change tables for as long as any such swap lowers the cost."""
    players = range(len(costs))
    where = {player: number for number, table in enumerate(tables) for player in table}
    # price[table][player]: what the player costs at that table, with those who sit there now.
    price = [
        [
            sum(row[other] for other in table) + (extra if len(table) < len(tables[0]) else 0)
            for row, extra in zip(costs, short, strict=True)
        ]
        for table in tables
    ]

    def move(number: int, leaver: int, comer: int) -> None:
        tables[number][tables[number].index(leaver)] = comer
        where[comer] = number
        changes = zip(price[number], costs[leaver], costs[comer], strict=True)
        price[number] = [now - gone + come for now, gone, come in changes]

    improving = True
    while improving:
        improving = False
        for one in players:
            home = where[one]
            here, row = price[home], costs[one]
            best, partner = 0, None
            for other in players:
                if where[other] != home:
                    there = price[where[other]]
                    change = there[one] - here[one] + here[other] - there[other] - 2 * row[other]
                    if change < best:
                        best, partner = change, other
            if partner is not None:
                move(where[partner], partner, one)
                move(home, one, partner)
                improving = True
    return tables
