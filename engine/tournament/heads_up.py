"""Pairing a heads-up round exactly, without forcing a rematch in a later one."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations
from random import Random
from typing import TypeAlias

from engine.tournament.tables import Tables

Pair: TypeAlias = tuple[int, int]
"""Two players by their index, the lower first."""

REMATCH = 10**9
"""What a second meeting or a second bye costs at least. No gaps in score add up to it."""
TRIES = 12
"""Attempts by lot at seating the later rounds, before they are taken to be impossible."""


def pair_off(
    costs: Sequence[Sequence[int]], byes: Sequence[int], later: int, lots: Random
) -> Tables:
    """The cheapest round that leaves room for `later` ones, or failing that the cheapest.

    An odd field gains a blank, whose partner sits out at their cost in `byes`.
    """
    blank = len(costs)
    prices = {(one, other): costs[one][other] for one, other in combinations(range(blank), 2)}
    if blank % 2:
        prices |= {(player, blank): cost for player, cost in enumerate(byes)}
    best = _cheapest(prices)
    field = 2 * len(best)
    fresh = {pair for pair, price in prices.items() if price < REMATCH}
    fewest = min(_opponents(fresh, field))
    later = min(later, fewest - 1)
    # While everyone has half the field left to meet, a round can always be seated (Dirac).
    if later > 0 and fewest - later < field // 2:
        rounds = (each for each in _by_price(best, prices) if each <= fresh)
        best = next((each for each in rounds if _lasts(fresh - each, field, later, lots)), best)
    return [[player for player in pair if player != blank] for pair in sorted(best)]


def _by_price(best: set[Pair], prices: Mapping[Pair, int]) -> Iterator[set[Pair]]:
    """The cheapest round, and then the cheapest without each of its pairs in turn."""
    yield best
    others = (_cheapest({**prices, pair: REMATCH}) for pair in sorted(best))
    yield from sorted(others, key=lambda round_: sum(prices[pair] for pair in round_))


def _lasts(fresh: set[Pair], field: int, rounds: int, lots: Random) -> bool:
    """Whether so many whole rounds are found among the pairs that have not met."""

    def attempt() -> bool:
        left = {pair: int(1000 * lots.random()) for pair in sorted(fresh)}
        for _ in range(rounds):
            round_ = _cheapest(left)
            if 2 * len(round_) < field:
                return False
            left = {pair: lot for pair, lot in left.items() if pair not in round_}
        return True

    return any(attempt() for _ in range(TRIES))


def _opponents(pairs: Collection[Pair], field: int) -> list[int]:
    counts = [0] * field
    for one, other in pairs:
        counts[one] += 1
        counts[other] += 1
    return counts


def _cheapest(prices: Mapping[Pair, int]) -> set[Pair]:
    """As many pairs as can be seated side by side, at the least price."""
    import rustworkx  # Here, so that only a process that pairs such a round pays for loading it.

    dearest = max(prices.values(), default=0) + 1
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list([(*pair, price) for pair, price in prices.items()])
    pairs = rustworkx.max_weight_matching(
        graph, max_cardinality=True, weight_fn=lambda price: dearest - price
    )
    return {(min(pair), max(pair)) for pair in pairs}
