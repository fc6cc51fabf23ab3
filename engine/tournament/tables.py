"""How a field divides into tables, and how a table becomes a match."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations
from random import Random
from typing import NamedTuple, TypeAlias, TypeVar

from engine.tournament.plan import Plan
from engine.tournament.rounds import Kind, Match, Round

Tables: TypeAlias = Sequence[Sequence[int]]
"""The entrants of each table. Somebody alone at a heads-up table has a bye."""

T = TypeVar("T")


def table_sizes(entrants: int, full: int) -> list[int]:
    """People at each of the fewest tables that hold them: large first, at most one apart."""
    tables = -(-entrants // full)
    return [(entrants + index) // tables for index in reversed(range(tables))]


def divide(field: Sequence[int], sizes: Iterable[int]) -> list[list[int]]:
    waiting = iter(field)
    return [[next(waiting) for _ in range(size)] for size in sizes]


def by_lot(items: Iterable[T], lots: Random) -> list[T]:
    # Unlike `shuffle`, `random` gives the same numbers in every version of Python.
    return sorted(items, key=lambda _: lots.random())


def match_for(plan: Plan, people: Sequence[int], lots: Random, games: int | None = None) -> Match:
    seats = [*people, *[None] * (plan.seats[0] - len(people))]
    games = games or plan.games_at(len(seats))
    return Match(tuple(by_lot(seats, lots)), games, most_beaten=plan.most_beaten)


def round_for(plan: Plan, kind: Kind, tables: Tables, lots: Random) -> Round:
    matches = tuple(match_for(plan, table, lots) for table in tables if len(table) > 1)
    return Round(kind, matches, tuple(table[0] for table in tables if len(table) == 1))


class Meetings(NamedTuple):
    """What seating tries to share out evenly."""

    meetings: Counter[tuple[int, int]]
    """Matches that two entrants shared, under both orders of the pair."""
    padded: Counter[int]
    """Byes, and matches with a filler."""

    @classmethod
    def of(cls, rounds: Sequence[Round]) -> "Meetings":
        history = cls(Counter(), Counter())
        for round_ in rounds:
            history.padded.update(round_.byes)
            for match in round_.matches:
                history.meetings.update(permutations(match.entrants, 2))
                if None in match.seats:
                    history.padded.update(match.entrants)
        return history
