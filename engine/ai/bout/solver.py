"""Exact play for the last two players of a game of bouts, once there is no stock.

Each search asks whether one side, the hero, can force a win, so a draw counts for the other side.
Transfers let positions repeat, which the rules end with a draw after 40 takes in a row. The takes
that are left, the leash, are therefore part of a position. A win on a short leash is a win on any
longer one, so the search lengthens the leash only while it is the leash that stops the hero.

With transfers that search spends most of its work on refuting the hero's bad moves. So hopeful
passes come first, in which the hero gives up on any position that repeats, or that the evaluation
puts below a bar. The other side still tries everything, so a win that they find is a proven one.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import combinations

from engine.ai.bout.habits import cost
from engine.ai.bout.position import after
from engine.ai.bout.rollout import spot_of
from engine.ai.duel.network import ODDS_WORK, SCALE, Evaluation
from engine.bout.rules import BOUT_LIMIT, STALL_LIMIT, BoutState
from engine.bout.setup import BEATERS_OF, BoutSetup
from engine.cards import RANK_MASKS, SUIT_MASKS, Card, Hand, cards_in, hand_of, rank_of
from engine.game import Outcome
from engine.moves import Move

DEEPEST = 56
"""Bouts ahead, which keeps the search inside Python's stack."""
BARS = (SCALE, 0, -SCALE, -2 * SCALE, -4 * SCALE)
"""The least odds that the hero accepts in each hopeful pass: from a chance of 73% down to 2%."""
PATIENCE = 20
"""The leash of a hopeful pass. Its wins need not be the shortest, but they do not go round for
ever, since the takes that were played count against this."""
FEW_CARDS = 5
"""With no more than these, searching a position costs less than judging it."""


class OutOfWork(Exception):
    """The ending is too large for the work allowed."""


class _CheapestFirst(dict[Hand, tuple[tuple[Hand, Card, Hand], ...]]):
    """Each card of a hand as its bit, its number and the cards of its rank."""

    def __init__(self, trump: int) -> None:
        self._cost = partial(cost, trump=trump)

    def __missing__(self, hand: Hand) -> tuple[tuple[Hand, Card, Hand], ...]:
        cards = sorted(cards_in(hand), key=self._cost)
        listed = self[hand] = tuple((1 << card, card, RANK_MASKS[rank_of(card)]) for card in cards)
        return listed


class Solver:
    """The private methods return whether the attacker, who holds `a`, gets their way against `d`.

    `hero` says whether the attacker is the hero.
    """

    def __init__(self, setup: BoutSetup, work: int) -> None:
        self.work = work
        """What is left to spend."""
        self._transfers = setup.variant == "transfer"
        self._beaters = BEATERS_OF[setup.trump]
        self._plain = ~SUIT_MASKS[setup.trump]
        self._cards = _CheapestFirst(setup.trump)
        self._won: dict[tuple[Hand, Hand, bool], int] = {}
        """The shortest leash on which the hero is known to win."""
        self._failed: dict[tuple[Hand, Hand, bool], int] = {}
        """The longest on which the hero is known not to."""
        self._cutoffs = 0
        """Counts the failures that a longer leash might turn into wins."""
        self._depth = 0
        self._evaluation = Evaluation(setup)
        self._odds: dict[tuple[Hand, Hand], int] = {}
        self._bar: int | None = None
        """None unless a hopeful pass is under way."""
        self._tried: set[tuple[Hand, Hand, bool]] = set()
        """The positions that this pass has entered."""
        self._slack = 0
        """How much shorter the leash could have been for the wins found under a position."""

    def winning_move(self, state: BoutState, moves: Sequence[Move]) -> Move | None:
        """One of `moves` that wins by force. They should come with the most promising first.

        The complete search picks the fewest takes in a row, so a winner does not go in circles.
        """
        seat, takes = state.turn, state.bout.takes
        assert seat is not None
        ahead = [(move, after(state, move)) for move in moves]
        for bar in BARS if self._transfers else ():
            with self._hoping(bar):
                for move, position in ahead:
                    if self._wins_in_good_time(position, seat):
                        return move
            with self._hoping(bar):
                if self._wins_in_good_time(state, state.bout.opponent_of(seat)):
                    return None
        found = []

        def any_wins(leash: int) -> bool:
            for move, position in ahead:
                new_takes = position.bout.takes - takes
                if position.attacks or new_takes > 0:
                    won = self._wins(position, seat, leash - new_takes)
                else:
                    won = self.wins(position, seat)
                if won:
                    found.append(move)
                    return True
            return False

        return found[0] if self._lengthen(any_wins, STALL_LIMIT - takes) else None

    def wins(self, state: BoutState, seat: int) -> bool:
        """Whether `seat` can make the other player the fool, however that player defends."""
        self._depth = 0  # A search that ran out of work has not counted its way back.
        for bar in BARS if self._transfers and not state.result else ():
            for hero in (seat, state.bout.opponent_of(seat)):
                with self._hoping(bar):
                    if self._wins_in_good_time(state, hero):
                        return hero == seat
        return self._lengthen(partial(self._wins, state, seat), STALL_LIMIT - state.bout.takes)

    @contextmanager
    def _hoping(self, bar: int) -> Iterator[None]:
        self._bar, self._tried, self._depth = bar, set(), 0
        try:
            yield
        finally:
            self._bar = None

    def _wins_in_good_time(self, state: BoutState, seat: int) -> bool:
        return self._wins(state, seat, PATIENCE - state.bout.takes)

    def _lengthen(self, wins_within: Callable[[int], bool], longest: int) -> bool:
        cutoffs, won = self._cutoffs, False
        for leash in range(min(1, longest) if self._transfers else longest, longest + 1):
            won = wins_within(leash)
            settled, self._cutoffs = won or self._cutoffs == cutoffs, cutoffs
            if settled:
                break
        return won

    def _wins(self, state: BoutState, seat: int, leash: int) -> bool:
        if state.result:
            return state.result.outcome == Outcome.FOOL and not state.hands[seat]
        if leash <= 0:
            self._cutoffs += 1
            return False
        spot = spot_of(state)
        a, d, hero = spot.hands[spot.attacker], spot.hands[spot.defender], spot.attacker == seat
        table, ranks, room = spot.table, spot.open_ranks, spot.room
        if not table:
            gets_way = self._lead(a, d, hero, leash)
        elif spot.taking:
            gets_way = self._pile_on(a, d | table, hero, leash, a & ranks, room)
        elif spot.unbeaten:
            movable = self._transfers and spot.untouched
            gets_way = self._defend(a, d, hero, leash, table, ranks, room, spot.unbeaten, movable)
        else:
            gets_way = self._add(a, d, hero, leash, table, ranks, room)
        return gets_way == hero

    def _lead(self, a: Hand, d: Hand, hero: bool, leash: int) -> bool:
        if not a or not d:
            return not a and (bool(d) or not hero)
        if not leash:
            self._cutoffs += 1
            return not hero
        if not self._transfers and leash > (held := a.bit_count()):
            leash = held + 1  # Each take costs the same attacker a card, so no more can happen.
        key = (a, d, hero)
        self.work -= 1
        if self._bar is not None:
            return self._hopes_hold(a, d, hero, leash, self._bar) == hero
        if self._won.get(key, STALL_LIMIT + 1) <= leash:
            return hero
        if (failed := self._failed.get(key, 0)) >= leash:
            self._cutoffs += failed <= STALL_LIMIT
            return not hero

        cutoffs = self._cutoffs
        self._depth += 1
        self.work -= 4
        if self.work < 0 or self._depth > DEEPEST:
            raise OutOfWork
        gets_way = self._any_lead(a, d, hero, leash)
        self._depth -= 1
        if gets_way == hero:
            self._won[key], self._cutoffs = leash, cutoffs
        else:
            self._failed[key] = leash if self._cutoffs > cutoffs else STALL_LIMIT + 1
        return gets_way

    def _hopes_hold(self, a: Hand, d: Hand, hero: bool, leash: int, bar: int) -> bool:
        """Whether a hopeful pass finds the hero a win from the start of this bout."""
        key = (a, d, hero)
        if (needed := self._won.get(key, STALL_LIMIT + 1)) <= leash:
            self._slack = min(self._slack, leash - needed)
            return True
        if self._failed.get(key, 0) > STALL_LIMIT or (a, d, not hero) in self._won:
            return False
        if key in self._tried or self._depth >= DEEPEST or self._looks_worse(a, d, hero, bar):
            self._cutoffs += 1
            return False

        self._tried.add(key)
        cutoffs, slack, self._slack = self._cutoffs, self._slack, leash - 1
        self._depth += 1
        self.work -= 8
        won = self._any_lead(a, d, hero, leash) == hero
        self._depth -= 1
        if won:
            self._won[key], self._cutoffs = leash - self._slack, cutoffs
        elif self._cutoffs == cutoffs:
            self._failed[key] = STALL_LIMIT + 1
        self._slack = min(slack, self._slack) if won else slack
        return won

    def _looks_worse(self, a: Hand, d: Hand, hero: bool, bar: int) -> bool:
        if (a | d).bit_count() <= FEW_CARDS:
            return False
        if (odds := self._odds.get((a, d))) is None:
            self.work -= ODDS_WORK
            odds = self._odds[a, d] = self._evaluation.odds(a, d)
        return (odds if hero else -odds) < bar

    def _any_lead(self, a: Hand, d: Hand, hero: bool, leash: int) -> bool:
        limit, movable = min(BOUT_LIMIT, d.bit_count()), self._transfers
        for bit, card, rank in self._cards[a]:
            if self._defend(a ^ bit, d, hero, leash, bit, rank, limit - 1, (card,), movable):
                return True
        # Cards that could be led together can as well be added, unless a transfer comes between.
        for rank in RANK_MASKS if movable else ():
            if d & rank and (same := a & rank) & same - 1:
                for size in range(2, min(limit, same.bit_count()) + 1):
                    for cards in combinations(cards_in(same), size):
                        led, room = hand_of(cards), limit - size
                        if self._defend(a ^ led, d, hero, leash, led, rank, room, cards, True):
                            return True
        return False

    def _defend(
        self,
        a: Hand,
        d: Hand,
        hero: bool,
        leash: int,
        table: Hand,
        ranks: Hand,
        room: int,
        unbeaten: tuple[Card, ...],
        movable: bool,
    ) -> bool:
        self.work -= 2
        if self.work < 0:
            raise OutOfWork
        if movable and d & ranks and (held := a.bit_count()) > len(unbeaten):
            space = min(BOUT_LIMIT, held) - len(unbeaten) - 1
            for bit, card, _ in self._cards[d & ranks]:
                cards = (*unbeaten, card)
                if self._defend(
                    d ^ bit, a, not hero, leash, table | bit, ranks, space, cards, True
                ):
                    return False
        rest = unbeaten[1:]
        for bit, _, rank in self._cards[d & self._beaters[unbeaten[0]]]:
            if not (
                self._defend(a, d ^ bit, hero, leash, table | bit, ranks | rank, room, rest, False)
                if rest
                else self._add(a, d ^ bit, hero, leash, table | bit, ranks | rank, room)
            ):
                return False
        return self._pile_on(a, d | table, hero, leash, a & ranks, room)

    def _add(
        self, a: Hand, d: Hand, hero: bool, leash: int, table: Hand, ranks: Hand, room: int
    ) -> bool:
        if room:
            for bit, card, _ in self._cards[a & ranks]:
                if self._defend(
                    a ^ bit, d, hero, leash, table | bit, ranks, room - 1, (card,), False
                ):
                    return True
        if not self._transfers:
            return not self._lead(d, a, not hero, STALL_LIMIT)
        self.work -= 2
        if self._bar is not None:
            slack = self._slack
            gets_way = not self._lead(d, a, not hero, PATIENCE)
            self._slack = slack  # A beaten bout begins a new leash.
            return gets_way
        won = self._lengthen(lambda new: self._lead(d, a, not hero, new) != hero, STALL_LIMIT)
        return won == hero

    def _pile_on(self, a: Hand, d: Hand, hero: bool, leash: int, addable: Hand, room: int) -> bool:
        if not addable or not room:
            return self._lead(a, d, hero, leash - 1)
        self.work -= 1
        bit = addable & -addable
        if bit & self._plain or addable == a:
            return self._pile_on(
                a ^ bit, d | bit, hero, leash, addable ^ bit, room - 1
            ) or self._pile_on(a, d, hero, leash, addable ^ bit, room)
        return self._pile_on(a, d, hero, leash, addable ^ bit, room) or self._pile_on(
            a ^ bit, d | bit, hero, leash, addable ^ bit, room - 1
        )
