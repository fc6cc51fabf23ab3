"""Which of an arena's free players sit down together now, and who waits for a better table."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple, TypeAlias

NEARER_SECONDS = 5
"""How long a player waits for somebody nearer in the standings, who is about to be ready."""
COMPUTER_SECONDS = 20
"""How long two wait for a third before a computer takes that seat."""
REMATCH_SECONDS = 45
"""How long last opponents wait for somebody else's game to end before they meet again."""
WAITS = (0, NEARER_SECONDS, COMPUTER_SECONDS, REMATCH_SECONDS)
"""The waits at which `tables_to_deal` may change its mind, though nobody has come or gone."""


class FreePlayer(NamedTuple):
    entrant: int
    place: int
    waited: float
    """Seconds since they were ready. Below zero while they still look at their last result."""
    last_opponents: frozenset[int] = frozenset()


Group: TypeAlias = list[FreePlayer]


def tables_to_deal(free: Sequence[FreePlayer], size: int, *, others_play: bool) -> list[list[int]]:
    """The entrants of each table. One that is a player short gets a computer."""

    def is_due(table: Group, after: float) -> bool:
        if others_play and _rematches(table):
            after = REMATCH_SECONDS
        waits = [player.waited for player in table]
        return min(waits) >= 0 and max(waits) >= after

    def left_over() -> Group:
        seated = {player for table in tables for player in table}
        return [player for player in free if player not in seated]

    # Those who are not ready yet are planned in, since a wider choice makes closer tables.
    tables = [table for table in _grouped(free, size) if is_due(table, 0)]
    ready = _grouped([player for player in left_over() if player.waited >= 0], size)
    tables += [table for table in ready if not _rematches(table) and is_due(table, NEARER_SECONDS)]
    rest = left_over()
    if 1 < len(rest) == size - 1 and is_due(rest, COMPUTER_SECONDS):
        tables.append(rest)
    return [[player.entrant for player in table] for table in tables]


def _grouped(free: Sequence[FreePlayer], size: int) -> list[Group]:
    """Full tables of neighbours in the standings. Whoever has waited least is left over."""
    queue = sorted(free, key=lambda player: -player.waited)
    seats = len(queue) - len(queue) % size
    order = sorted(queue[:seats], key=lambda player: player.place) + queue[seats:]
    while any(_part_last_opponents(order, seat, seats, size) for seat in range(0, seats, size)):
        pass
    return [order[first : first + size] for first in range(0, seats, size)]


def _part_last_opponents(order: Group, first: int, seats: int, size: int) -> bool:
    """Make the best swap for the table that begins at seat `first`, if one spares a rematch."""
    if not _rematches(order[first : first + size]):
        return False

    def rematches(at: Group, one: int, other: int) -> int:
        tables = (seat - seat % size for seat in (one, other) if seat < seats)
        return sum(_rematches(at[table : table + size]) for table in tables)

    swaps = []
    for one in range(first, first + size):
        for other in (*range(first), *range(first + size, len(order))):
            swapped = order.copy()
            swapped[one], swapped[other] = order[other], order[one]
            change = rematches(swapped, one, other) - rematches(order, one, other)
            wait_passed_over = order[one].waited if other >= seats else 0
            gap = abs(order[one].place - order[other].place)
            if change < 0:
                swaps.append((change, wait_passed_over, gap, one, other))
    if swaps:
        *_, one, other = min(swaps)
        order[one], order[other] = order[other], order[one]
    return bool(swaps)


def _rematches(table: Group) -> int:
    return sum(
        one.entrant in other.last_opponents or other.entrant in one.last_opponents
        for one, other in combinations(table, 2)
    )
