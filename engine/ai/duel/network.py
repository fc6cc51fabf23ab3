"""The odds of the player who leads the next bout, from small networks that learned by self-play.

There is one network for positions with a stock, and one for the endings of each variant. Each has
one hidden layer, of which the first half speaks for the leader and the second against.
`benchmarks/selfplay.c` made `weights.txt`, and lists the same features.

A row of weights is packed into one integer, with a lane for each unit, so that one addition
serves the whole layer. Whole numbers also give the same odds on every machine.
"""

from collections import defaultdict
from functools import cache
from importlib.resources import files
from itertools import product
from math import exp
from operator import getitem
from typing import TypeAlias

from engine.bout.rules import FULL_HAND
from engine.bout.setup import BoutSetup
from engine.cards import SUIT_MASKS, Card, Hand, hand_of, rank_of, suit_of

SCALE = 256
"""Odds are the natural logarithm of wins over losses, times this."""
CERTAIN = 30 * SCALE
ODDS_WORK = 6
"""What it costs to judge one position."""

_UNITS, _LANE = 32, 24
_HALF = _UNITS // 2 * _LANE
_FIRST_HALF = (1 << _HALF) - 1
_FULL_LANE = (1 << _LANE) - 1
_SIGNS = sum(1 << _LANE * unit + _LANE - 1 for unit in range(_UNITS))
"""Added to every sum, so that a lane's top bit is set unless the lane is negative."""

_CLUBS = SUIT_MASKS[0]
_EVEN_RANKS = 0x0F0F0F0F0F0F0F
_RANKS_BY_BYTE = (*range(0, 13, 2), *range(1, 13, 2))
_TOP_CARDS = 5
_LARGEST_HAND, _LARGEST_STOCK, _COUNTED_STOCK = 15, 24, 12

_Rows: TypeAlias = defaultdict[tuple[str, int], int]


def chance(odds: int) -> float:
    return 1 / (1 + exp(-odds / SCALE))


@cache
def _weights() -> dict[str, _Rows]:
    """Each network's rows, by a feature's group and number. One that never came up weighs 0."""
    networks: dict[str, _Rows] = defaultdict(lambda: defaultdict(int))
    for line in (files(__package__) / "weights.txt").read_text("utf-8").splitlines():
        network, group, number, *units = line.split()
        packed = sum(int(weight) << _LANE * unit for unit, weight in enumerate(units))
        networks[network][group, int(number)] = packed
    return networks


class _Network:
    """One network, with its rows added up in advance for one suit of trumps."""

    def __init__(self, name: str, trump: int) -> None:
        rows = self.rows = _weights()[name]
        self._ranks = [
            [_rank_row(rows, rank, trump, *divmod(byte, 16)) for byte in range(256)]
            for rank in _RANKS_BY_BYTE
        ]
        self._suits = [
            (suit, _order_rows(rows, "trump-order" if suit == trump else "plain-order"))
            for suit in range(4)
        ]
        sizes = [min(size, _LARGEST_HAND) for size in range(53)]
        self._leader_sizes = [rows["leader-size", size] + _SIGNS for size in sizes]
        self._other_sizes = [rows["other-size", size] for size in sizes]

    def odds(self, leader: Hand, other: Hand, total: int = 0) -> int:
        """`total` is the sum of the stock's rows."""
        # A byte for each rank, with the leader's suits in its upper half and the other's below.
        even = (leader & _EVEN_RANKS) << 4 | other & _EVEN_RANKS
        odd = (leader >> 4 & _EVEN_RANKS) << 4 | other >> 4 & _EVEN_RANKS
        total = sum(map(getitem, self._ranks, (even | odd << 56).to_bytes(13, "little")), total)
        for suit, orders in self._suits:
            owners = (leader >> suit & _CLUBS) << 1 | other >> suit & _CLUBS
            total += orders[f"{owners:x}".replace("0", "")[:_TOP_CARDS]]
        total += self._leader_sizes[leader.bit_count()] + self._other_sizes[other.bit_count()]
        signs = total & _SIGNS
        total &= signs - (signs >> _LANE - 1)
        # The remainder by a full lane is the sum of the lanes, as nines are cast out of digits.
        return (total & _FIRST_HALF) % _FULL_LANE - (total >> _HALF) % _FULL_LANE


_network = cache(_Network)


def _rank_row(rows: _Rows, rank: int, trump: int, leader: int, other: int) -> int:
    """How many plain cards of a rank each player holds, and who has its trump."""
    if leader & other:
        return 0
    plain = 4 * (leader & ~(1 << trump)).bit_count() + (other & ~(1 << trump)).bit_count()
    row = rows["plain-rank", 16 * rank + plain]
    if (leader | other) >> trump & 1:
        owner = other >> trump & 1
        row += rows["trump-rank", 13 * owner + rank] + rows["trump-match", 16 * owner + plain]
    return row


def _order_rows(rows: _Rows, group: str) -> dict[str, int]:
    """By the owners of a suit's highest cards, from the top: 2 for the leader, 1 for the other."""
    return {
        "".join(str(bit + 1) for bit in bits): rows[group, int("1" + "".join(map(str, bits)), 2)]
        for length in range(_TOP_CARDS + 1)
        for bits in product((0, 1), repeat=length)
    }


class Evaluation:
    """Judges the hands that a bout leaves, before anyone draws from this stock."""

    def __init__(self, setup: BoutSetup, stock: tuple[Card, ...] = ()) -> None:
        transfers = setup.variant == "transfer"
        self._stock = stock
        self._ending = _network("transfer-ending" if transfers else "ending", setup.trump)
        if stock:
            self._early = _network("stock", setup.trump)
            rows = self._early.rows
            self._total = rows["last-card", rank_of(stock[-1])] + transfers * rows["transfers", 0]
            for card in stock[:-1] if len(stock) <= _COUNTED_STOCK else ():
                is_trump = suit_of(card) == setup.trump
                self._total += rows["stock-card", 13 * is_trump + rank_of(card)]

    def odds(self, leader: Hand, other: Hand) -> int:
        """For `leader`. The stock's order counts only if this drawing is the last."""
        if stock := self._stock:
            # Of two players, the one who leads next is always the last to draw.
            first = max(0, FULL_HAND - other.bit_count())
            left = len(stock) - first - max(0, FULL_HAND - leader.bit_count())
            if left > 0:
                row = self._early.rows["stock-left", min(left, _LARGEST_STOCK)]
                return self._early.odds(leader, other, self._total + row)
            leader, other = leader | hand_of(stock[first:]), other | hand_of(stock[:first])
        if leader and other:
            return self._ending.odds(leader, other)
        return CERTAIN * (bool(other) - bool(leader))
