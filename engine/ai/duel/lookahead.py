"""A bout between two players searched to its end, where the evaluation takes over."""

from collections.abc import Iterator

from engine.ai.bout.rollout import spot_of
from engine.ai.duel.network import CERTAIN, ODDS_WORK, Evaluation
from engine.bout.rules import BoutState
from engine.bout.setup import BEATERS_OF
from engine.cards import RANK_MASKS, SUIT_MASKS, Card, Hand, hand_of
from engine.moves import Move

OPEN_TABLE = 2
"""Once the table holds more cards than this, only a player's cheapest card is tried."""

_BEYOND = 100 * CERTAIN
_NOBODY, _ATTACKER, _DEFENDER = 0, 1, -1


class Lookahead:
    """The private methods return the odds of the attacker, who holds `a`, against `d`.

    `greedy` says who plays by Greedy's rules. Anyone else makes the best move. A result outside
    `low` and `high` is only a bound.
    """

    def __init__(self, state: BoutState, open_table: int = OPEN_TABLE) -> None:
        setup = state.setup
        self.spent = 0
        self._spot, self._open_table = spot_of(state), open_table
        self._odds = Evaluation(setup, state.stock).odds
        self._transfers = setup.variant == "transfer"
        self._beaters, self._plain = BEATERS_OF[setup.trump], ~SUIT_MASKS[setup.trump]

    def odds_after(self, move: Move, *, against_greedy: bool = False) -> int:
        """For the seat to move."""
        spot, played, window = self._spot, hand_of(move.cards), (-_BEYOND, _BEYOND)
        a, d, room = spot.hands[spot.attacker], spot.hands[spot.defender], spot.room
        table, unbeaten = spot.table | played, spot.unbeaten
        ranks = spot.open_ranks | (RANK_MASKS[move.cards[0] >> 2] if played else 0)
        attacker, defender = (_ATTACKER, _DEFENDER) if against_greedy else (_NOBODY, _NOBODY)
        if spot.taking:
            addable = (a ^ played) & ranks if played else 0
            return self._pile_on(a ^ played, d | table, addable, room - 1, defender, _BEYOND)
        match move.verb:
            case "pass":
                return -self._judge(d, a)
            case "take":
                return -self._pile_on(a, d | table, a & ranks, room, attacker, _BEYOND)
            case "transfer":
                return self._transfer(d ^ played, a, unbeaten + move.cards, defender, *window)
            case "beat":
                rest = unbeaten[1:]
                return -self._go_on(a, d ^ played, table, ranks, room, rest, attacker, *window)
        room -= len(move.cards)
        return self._go_on(a ^ played, d, table, ranks, room, move.cards, defender, *window)

    def _go_on(
        self,
        a: Hand,
        d: Hand,
        table: Hand,
        ranks: Hand,
        room: int,
        unbeaten: tuple[Card, ...],
        greedy: int,
        low: int,
        high: int,
    ) -> int:
        self.spent += 2
        if not unbeaten:
            return self._add(a, d, table, ranks, room, greedy, low, high)
        best = _BEYOND
        if self._transfers and table.bit_count() == len(unbeaten) < a.bit_count():
            for bit in self._tried(d & ranks & (self._plain if greedy == _DEFENDER else -1), table):
                cards = (*unbeaten, bit.bit_length() - 1)
                odds = -self._transfer(d ^ bit, a, cards, -greedy, -high, -low)
                if greedy == _DEFENDER or odds <= low:
                    return odds
                best, high = min(best, odds), min(high, odds)
        for bit in self._tried(d & self._beaters[unbeaten[0]], table):
            more, rest = ranks | RANK_MASKS[bit.bit_length() - 1 >> 2], unbeaten[1:]
            odds = self._go_on(a, d ^ bit, table | bit, more, room, rest, greedy, low, high)
            if greedy == _DEFENDER or odds <= low:
                return odds
            best, high = min(best, odds), min(high, odds)
        return min(best, self._pile_on(a, d | table, a & ranks, room, greedy, high))

    def _add(
        self,
        a: Hand,
        d: Hand,
        table: Hand,
        ranks: Hand,
        room: int,
        greedy: int,
        low: int,
        high: int,
    ) -> int:
        addable = a & ranks if room else 0
        if greedy == _ATTACKER and (plain := addable & self._plain):
            bit = plain & -plain
            new = (bit.bit_length() - 1,)
            return self._go_on(a ^ bit, d, table | bit, ranks, room - 1, new, greedy, low, high)
        best = -self._judge(d, a)
        for bit in self._tried(addable, table) if addable and greedy != _ATTACKER else ():
            if best >= high:
                break
            low, new = max(low, best), (bit.bit_length() - 1,)
            odds = self._go_on(a ^ bit, d, table | bit, ranks, room - 1, new, greedy, low, high)
            best = max(best, odds)
        return best

    def _transfer(
        self, a: Hand, d: Hand, cards: tuple[Card, ...], greedy: int, low: int, high: int
    ) -> int:
        """`a` has just passed these cards on to `d`."""
        room, ranks = min(self._spot.ceiling, d.bit_count()) - len(cards), RANK_MASKS[cards[0] >> 2]
        return self._go_on(a, d, hand_of(cards), ranks, room, cards, greedy, low, high)

    def _pile_on(self, a: Hand, d: Hand, addable: Hand, room: int, greedy: int, high: int) -> int:
        """The defender takes, and is given the cheapest cards first."""
        best = -_BEYOND
        if greedy == _ATTACKER:
            addable &= self._plain
        for bit, _ in zip(self._tried(addable, 0), range(room), strict=False):
            if greedy != _ATTACKER and (best := max(best, self._judge(a, d))) >= high:
                return best
            a, d = a ^ bit, d | bit
        return max(best, self._judge(a, d))

    def _tried(self, cards: Hand, table: Hand) -> Iterator[Hand]:
        """The cards that are worth a try, each as its bit, from the cheapest."""
        while cards:
            bit = cards & self._plain or cards
            bit &= -bit
            yield bit
            cards = cards ^ bit if table.bit_count() <= self._open_table else 0

    def _judge(self, leader: Hand, other: Hand) -> int:
        self.spent += ODDS_WORK
        return self._odds(leader, other)
