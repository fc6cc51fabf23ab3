"""Bouts played to the end of the game at speed, on bare bit masks.

These loops restate the rules, because a search needs them several times faster than the rules
engine can be while it lists moves and tells events. Tests hold them to the engine's results.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from engine.bout.rules import (
    BOUT_LIMIT,
    FULL_HAND,
    STALL_LIMIT,
    BoutState,
    drawing_order,
    leading_chair,
    next_holder,
)
from engine.bout.setup import BEATERS_OF, BoutSetup
from engine.cards import RANK_MASKS, SUIT_MASKS, Card, Hand, hand_of
from engine.pairs import PLAYERS, partner_of

IDLE = 0.3
"""The weight of taking or passing in a random move, where each card has a weight of about 1."""

_CLUBS = SUIT_MASKS[0]
_RANK_OF = tuple(RANK_MASKS[card >> 2] for card in range(52))
_CHAIRS = tuple((n, (n + 1) % PLAYERS, (n, partner_of(n))) for n in range(PLAYERS))
"""For each leading chair of a game in pairs: itself, the chair that it attacks, and who adds."""


class Spot(NamedTuple):
    """A position laid out for `roll_out`. The defaults begin a bout."""

    hands: tuple[Hand, ...]
    attacker: int
    takes: int = 0
    still_in: int = 0
    defender: int = 0
    room: int = 0
    """Attack cards that the limit still allows."""
    throwers: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()
    """The throwers who have not passed."""
    table: Hand = 0
    open_ranks: Hand = 0
    unbeaten: tuple[Card, ...] = ()
    untouched: bool = True
    """No card of the bout has been beaten."""
    taking: bool = False
    stock: tuple[Card, ...] = ()
    leader: int = 0
    ceiling: int = BOUT_LIMIT
    chair: int = 0
    """In pairs, the chair that leads this bout."""


class Ending(NamedTuple):
    hands: list[Hand]
    stalled: bool
    work: int


def spot_of(state: BoutState) -> Spot:
    bout, attacks, defences = state.bout, state.attacks, state.defences
    throwers = bout.throwers
    return Spot(
        state.hands,
        bout.attacker,
        bout.takes,
        bout.places.count(0),
        bout.defender,
        bout.limit - len(attacks),
        throwers,
        throwers[throwers.index(state.turn) :] if state.turn in throwers else throwers,
        hand_of(attacks + defences),
        state.open_ranks,
        attacks[len(defences) :],
        not defences,
        state.taking,
        state.stock,
        bout.leader,
        bout.ceiling,
        leading_chair(bout) if state.setup.pairs else 0,
    )


def roll_out(
    setup: BoutSetup, spot: Spot, seat: int, slips: Sequence[float], roll: Callable[[], float]
) -> Ending:
    """Play on until `seat` is out, and its partner if it has one, or the game is over.

    A seat whose slip is 0 plays Greedy. Any other plays at random that often, and otherwise
    improves on Greedy in two ways: it beats with ranks that nobody can add to, and it spends
    trumps to go out. While there is a stock everyone plays Greedy, as its order is chance enough.
    """
    hands, stock, takes, still_in = list(spot.hands), spot.stock, spot.takes, spot.still_in
    leader, attacker, defender = spot.leader, spot.attacker, spot.defender
    throwers, waiting, room, ceiling = spot.throwers, spot.waiting, spot.room, spot.ceiling
    table, ranks, unbeaten = spot.table, spot.open_ranks, spot.unbeaten
    untouched, taking = spot.untouched, spot.taking
    late_slips, slips = slips, [0] * len(hands) if stock else slips
    plain, beaters = ~SUIT_MASKS[setup.trump], BEATERS_OF[setup.trump]
    transfers, everyone = setup.variant == "transfer", setup.throwers == "all"
    pairs, chair, holders, work = setup.pairs, spot.chair, -1, 6

    while True:
        if not table:
            if pairs:
                attacker, defender, throwers = _CHAIRS[chair]
                if not hands[attacker]:
                    attacker = throwers[1]
                if not hands[defender]:
                    defender = partner_of(defender)
                if not hands[attacker] or not hands[defender]:
                    return Ending(hands, False, work)
            else:
                if (left := len(hands) - hands.count(0)) != holders:
                    holders = left
                    after, throwers_of = _seating(tuple(map(bool, hands)), everyone)
                    takes = takes if left == still_in else 0
                    work += 2
                if not hands[attacker]:
                    attacker = after[attacker]
                defender, throwers = after[attacker], throwers_of[attacker]
                if not hands[seat] or defender == attacker or takes >= STALL_LIMIT:
                    return Ending(hands, takes >= STALL_LIMIT, work)
            hand = hands[attacker]
            if (slip := slips[attacker]) and roll() < slip:
                table = _any_card(hand, roll)
            else:
                table = hand & plain or hand
                table &= -table
            hands[attacker] = hand ^ table
            card = table.bit_length() - 1
            room = hands[defender].bit_count() - 1
            if room >= ceiling:
                room = ceiling - 1
            waiting, leader = throwers, attacker
            ranks, unbeaten, untouched, taking = _RANK_OF[card], (card,), True, False
            work += 1

        while not taking:
            work += 2
            if unbeaten:
                hand, slip = hands[defender], slips[defender]
                slipped = slip and roll() < slip
                if transfers and untouched and (choice := hand & ranks):
                    next_of, new_throwers_of = _seating(tuple(map(bool, hands)), everyone)
                    target = next_of[defender]
                    choice &= (-1 if roll() < 0.5 else 0) if slipped else plain
                    if choice and target != defender and hands[target].bit_count() > len(unbeaten):
                        bit = choice & -choice
                        hands[defender] = hand ^ bit
                        table |= bit
                        unbeaten += (bit.bit_length() - 1,)
                        attacker, defender = defender, target
                        room = min(ceiling, hands[target].bit_count()) - len(unbeaten)
                        throwers = waiting = new_throwers_of[attacker]
                        work += 2
                        continue
                choice = hand & beaters[unbeaten[0]]
                if choice and slipped:
                    choice = _any_card_or_none(choice, roll)
                if not choice:
                    taking = True
                    break
                choice = choice & plain or choice
                if slip and choice & choice - 1:
                    held = 0
                    for thrower in throwers:
                        held |= hands[thrower]
                    held &= plain
                    held |= held >> 1
                    choice = choice & (ranks | ~(((held | held >> 2) & _CLUBS) * 15)) or choice
                bit = choice & -choice
                hands[defender] = hand ^ bit
                table |= bit
                ranks |= _RANK_OF[bit.bit_length() - 1]
                unbeaten, untouched, waiting = unbeaten[1:], False, throwers
                if unbeaten:
                    continue
            if not room:
                break
            for thrower in waiting:
                hand = hands[thrower]
                if choice := hand & ranks:
                    if (slip := slips[thrower]) and roll() < slip:
                        choice = _any_card_or_none(choice, roll)
                    elif not slip or choice != hand:
                        choice &= plain
                    if choice:
                        break
            else:
                break
            choice = choice & plain or choice
            bit = choice & -choice
            hands[thrower] = hand ^ bit
            table |= bit
            unbeaten, waiting = (bit.bit_length() - 1,), throwers
            room -= 1

        if taking:
            for thrower in waiting:
                hand = hands[thrower]
                while room and (choice := hand & ranks):
                    if (slip := slips[thrower]) and roll() < slip:
                        choice = _any_card_or_none(choice, roll)
                    elif not slip or choice != hand:
                        choice &= plain
                    if not choice:
                        break
                    choice = choice & plain or choice
                    bit = choice & -choice
                    hand ^= bit
                    table |= bit
                    room -= 1
                    work += 1
                hands[thrower] = hand
            hands[defender] |= table
            attacker, takes = (defender + 1) % len(hands), takes + 1
        else:
            attacker, takes, ceiling = defender, 0, BOUT_LIMIT
        table, chair = 0, (chair + 1 + taking) % PLAYERS

        if stock:
            for drawer in drawing_order(len(hands), leader, defender):
                hand = hands[drawer]
                if stock and (short := FULL_HAND - hand.bit_count()) > 0:
                    for card in stock[:short]:
                        hand |= 1 << card
                    hands[drawer], stock, takes = hand, stock[short:], 0
            work += 2
            if not stock:
                slips = late_slips


@cache
def _seating(
    holding: tuple[bool, ...], everyone: bool
) -> tuple[tuple[int, ...], tuple[tuple[int, ...], ...]]:
    """Whom each seat would attack, and who would throw in."""
    after = tuple(next_holder(holding, seat) for seat in range(len(holding)))
    throwers_of = []
    for attacker, defender in enumerate(after):
        adding, thrower = [attacker], after[defender]
        while thrower not in (defender, *adding) and (everyone or len(adding) < 2):
            adding.append(thrower)
            thrower = after[thrower]
        throwers_of.append(tuple(adding))
    return after, tuple(throwers_of)


def _any_card(cards: Hand, roll: Callable[[], float]) -> Hand:
    for _ in range(int(roll() * cards.bit_count())):
        cards &= cards - 1
    return cards & -cards


def _any_card_or_none(cards: Hand, roll: Callable[[], float]) -> Hand:
    return 0 if roll() * (cards.bit_count() + 1) < IDLE else _any_card(cards, roll)
