"""Sunny's second half: Durak with no stock to draw from.

The attacker leads cards of one rank. The defender beats each, transfers, or takes. Throwers add
cards of the ranks on the table, up to the bout's limit. The last player with cards is the fool,
and 40 takes in a row with nobody going out draw the game.
"""

from functools import cache, lru_cache, partial
from itertools import combinations
from typing import NamedTuple

from engine.cards import RANK_MASKS, Card, Hand, cards_in, hand_of
from engine.game import Event, Events, Outcome, Result, build, with_hand
from engine.moves import Move, card_by_card, lister
from engine.sunny.setup import BEATERS_OF, Setup

BOUT_LIMIT = 6
STALL_LIMIT = 40

TAKE = Move("take")
PASS = Move("pass")

_beats = card_by_card("beat")
_adds = card_by_card("add")
_transfers = card_by_card("transfer")
_played = cache(hand_of)


class Bout(NamedTuple):
    """Who fights a bout, and the scores that change only between bouts."""

    attacker: int
    defender: int
    limit: int
    throwers: tuple[int, ...]
    """In the order of their right to add."""
    places: tuple[int, ...]
    """0 for a seat that is still in."""
    takes: int
    """Bouts in a row that ended in a take with nobody going out."""


class DurakState(NamedTuple):
    setup: Setup
    turn: int | None
    legal: tuple[Move, ...]
    hands: tuple[Hand, ...]
    bout: Bout
    attacks: tuple[Card, ...] = ()
    defences: tuple[Card, ...] = ()
    """Each lies on the attack card of the same index."""
    open_ranks: Hand = 0
    """Every card of a rank that is on the table."""
    taking: bool = False
    result: Result | None = None


def begin(
    setup: Setup, hands: tuple[Hand, ...], attacker: int, events: list[Event]
) -> tuple[DurakState, Events]:
    places = tuple(0 if hand else 1 for hand in hands)
    events += [Event("out-early", seat) for seat, place in enumerate(places) if place]
    if places.count(0) > 1:
        events.append(Event("first-lead", attacker))
    return _next_bout(setup, hands, attacker, places, 0, events)


def play(state: DurakState, seat: int, move: Move) -> tuple[DurakState, Events]:
    """Make a legal move."""
    setup, _, _, hands, bout, attacks, defences, open_ranks, taking, _ = state
    verb, cards, _ = move
    throwers = bout.throwers
    if cards:
        hands = with_hand(hands, seat, hands[seat] ^ _played(cards))
        open_ranks |= RANK_MASKS[cards[0] >> 2]

    if verb == "beat":
        event = build(Event, (verb, seat, (cards[0], attacks[len(defences)]), None))
        defences += cards
    elif cards:
        attacks += cards
        if verb == "transfer":
            bout = _bout(setup, hands, seat, bout.places, bout.takes)
        elif taking:
            # Those before this thrower have had their say, and no new rank can come.
            throwers = throwers[throwers.index(seat) :]
        event = build(Event, (verb, seat, cards, bout.defender))
    else:
        event = build(Event, (verb, seat, (), None))
        if verb == "take":
            taking = True
        else:
            throwers = throwers[throwers.index(seat) + 1 :]

    if not taking and len(defences) < len(attacks):
        seat = bout.defender
        legal = _defences(setup, hands, seat, attacks, defences, open_ranks)
    else:
        for seat in throwers if len(attacks) < bout.limit else ():
            if addable := hands[seat] & open_ranks:
                legal = _additions(addable)
                break
        else:
            return _end_bout(setup, hands, bout, attacks + defences, taking, [event])
    fields = (setup, seat, legal, hands, bout, attacks, defences, open_ranks, taking, None)
    return build(DurakState, fields), (event,)


@lru_cache(maxsize=4096)
def _additions(addable: Hand) -> tuple[Move, ...]:
    return (*_adds(addable), PASS)


def next_holder(hands: tuple[Hand, ...], seat: int) -> int:
    """The next seat with cards, or `seat` itself if there is no other."""
    for other in _seats_after(len(hands), seat):
        if hands[other]:
            return other
    return seat


@cache
def _seats_after(players: int, seat: int) -> tuple[int, ...]:
    return tuple((seat + step) % players for step in range(1, players))


def _leads_within(limit: int, hand: Hand) -> tuple[Move, ...]:
    return tuple(
        Move("attack", cards)
        for rank in RANK_MASKS
        if hand & rank
        for size in range(1, limit + 1)
        for cards in combinations(cards_in(hand & rank), size)
    )


_LEADS = {limit: lister(partial(_leads_within, limit)) for limit in range(1, 5)}
_LEADS |= dict.fromkeys(range(5, BOUT_LIMIT + 1), _LEADS[4])


def _defences(
    setup: Setup,
    hands: tuple[Hand, ...],
    seat: int,
    attacks: tuple[Card, ...],
    defences: tuple[Card, ...],
    open_ranks: Hand,
) -> tuple[Move, ...]:
    hand = hands[seat]
    legal = _beats(hand & BEATERS_OF[setup.trump][attacks[len(defences)]])
    if setup.variant == "transfer" and not defences and hand & open_ranks:
        target = next_holder(hands, seat)
        if target != seat and hands[target].bit_count() > len(attacks):
            legal += _transfers(hand & open_ranks)
    return (*legal, TAKE)


def _bout(
    setup: Setup, hands: tuple[Hand, ...], attacker: int, places: tuple[int, ...], takes: int
) -> Bout:
    defender = next_holder(hands, attacker)
    if setup.throwers == "all":
        throwers = _all_throwers(len(hands), attacker, defender)
    else:
        neighbour = next_holder(hands, defender)
        throwers = (attacker,) if neighbour in (attacker, defender) else (attacker, neighbour)
    held = hands[defender].bit_count()
    limit = held if held < BOUT_LIMIT else BOUT_LIMIT
    return build(Bout, (attacker, defender, limit, throwers, places, takes))


@cache
def _all_throwers(players: int, attacker: int, defender: int) -> tuple[int, ...]:
    return (attacker, *(seat for seat in _seats_after(players, attacker) if seat != defender))


def _end_bout(
    setup: Setup,
    hands: tuple[Hand, ...],
    bout: Bout,
    table: tuple[Card, ...],
    taken: bool,
    events: list[Event],
) -> tuple[DurakState, Events]:
    _, defender, _, _, places, takes = bout
    if taken:
        hands = with_hand(hands, defender, hands[defender] | hand_of(table))
    events.append(build(Event, ("pick-up" if taken else "beaten", defender, table, None)))
    takes = takes + 1 if taken else 0

    already_out = len(places) - places.count(0)
    if hands.count(0) > already_out:
        out = [seat for seat, hand in enumerate(hands) if not hand and not places[seat]]
        events += [Event("out", seat) for seat in out]
        places = tuple(already_out + 1 if seat in out else old for seat, old in enumerate(places))
        takes = 0
    attacker = defender if hands[defender] and not taken else next_holder(hands, defender)
    return _next_bout(setup, hands, attacker, places, takes, events)


def _next_bout(
    setup: Setup,
    hands: tuple[Hand, ...],
    attacker: int,
    places: tuple[int, ...],
    takes: int,
    events: list[Event],
) -> tuple[DurakState, Events]:
    bout = _bout(setup, hands, attacker, places, takes)
    still_in = places.count(0)
    if still_in > 1 and takes < STALL_LIMIT:
        legal = _LEADS[bout.limit](hands[attacker])
        fields = (setup, attacker, legal, hands, bout, (), (), 0, False, None)
        return build(DurakState, fields), tuple(events)

    if still_in == 1:
        outcome, last = Outcome.FOOL, Event("fool", places.index(0))
    else:
        outcome, last = Outcome.DRAW, Event("stalled" if still_in else "all-out")
    final = tuple(place or len(places) - still_in + 1 for place in places)
    ranks = tuple(2 if hand and still_in < len(places) else 1 for hand in hands)
    ended = DurakState(setup, None, (), hands, bout, result=Result(outcome, final, ranks))
    return ended, (*events, last)
