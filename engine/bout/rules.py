"""The rules of a bout, and of what happens between bouts.

The attacker leads cards of one rank. The defender beats each, transfers, or takes. Throwers add
cards of the ranks on the table, up to the bout's limit. Then everyone draws to six while there is
a stock. The last player with cards is the fool, and 40 takes in a row with nobody drawing or going
out draw the game.

In pairs the lead goes round the four chairs, and whoever is out leaves their chair to the partner.
The side that is out first wins.
"""

from functools import cache, lru_cache, partial
from itertools import combinations
from types import MappingProxyType
from typing import NamedTuple

from engine.bout.setup import BEATERS_OF, BoutSetup
from engine.cards import RANK_MASKS, SUIT_MASKS, Card, Hand, cards_in, hand_of
from engine.game import Event, Events, Outcome, Result, with_hand
from engine.moves import ONE_CARD, Move, Verb, card_by_card, lister
from engine.pairs import PLAYERS, SIDES, partner_of, player_of

BOUT_LIMIT = 6
FULL_HAND = 6
STALL_LIMIT = 40

VERBS = MappingProxyType(
    {
        "attack": Verb(1, 4),
        "beat": ONE_CARD,
        "transfer": ONE_CARD,
        "add": ONE_CARD,
        "take": Verb(),
        "pass": Verb(),
    }
)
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
    """Bouts in a row that ended in a take with nobody drawing or going out."""
    leader: int = 0
    """Who led, and so draws first. A transfer changes the attacker, but not this."""
    ceiling: int = BOUT_LIMIT
    """The limit against a defender who holds enough cards."""

    def opponent_of(self, seat: int) -> int:
        """The attacker for the defender, and the defender for anyone else."""
        return self.attacker if seat == self.defender else self.defender


class BoutState(NamedTuple):
    setup: BoutSetup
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
    stock: tuple[Card, ...] = ()
    """Top card first, and the trump card last."""
    drawn: Hand = 0
    """The cards that each seat got at its latest draw."""


def first_lead(setup: BoutSetup, hands: tuple[Hand, ...]) -> tuple[int, tuple[Card, ...]]:
    """The holder of the lowest trump, with that card, or else the first from the dealer's left."""
    trumps = sum(hands) & SUIT_MASKS[setup.trump]
    lowest = trumps & -trumps
    holders = (seat for seat, hand in enumerate(hands) if hand & lowest)
    return next(holders, next_holder(hands, setup.dealer)), cards_in(lowest)


def begin(
    setup: BoutSetup,
    hands: tuple[Hand, ...],
    attacker: int,
    events: list[Event],
    stock: tuple[Card, ...] = (),
    ceiling: int = BOUT_LIMIT,
) -> tuple[BoutState, Events]:
    places = tuple(0 if hand else 1 for hand in hands)
    out = [seat for seat, place in enumerate(places) if place]
    events += _pairs_out(out, places) if setup.pairs else [Event("out-early", seat) for seat in out]
    if _sides_in(setup, places) > 1:
        events.append(Event("first-lead", attacker))
    bout = _bout(setup, hands, attacker, places, 0, attacker, ceiling)
    return _next_bout(setup, hands, stock, bout, events)


def play(state: BoutState, seat: int, move: Move) -> tuple[BoutState, Events]:
    """Make a legal move."""
    setup, hands, bout = state.setup, state.hands, state.bout
    attacks, defences = state.attacks, state.defences
    open_ranks, taking = state.open_ranks, state.taking
    verb, cards, throwers = move.verb, move.cards, bout.throwers
    if cards:
        hands = with_hand(hands, seat, hands[seat] ^ _played(cards))
        open_ranks |= RANK_MASKS[cards[0] >> 2]

    if verb == "beat":
        event = Event(verb, seat, (cards[0], attacks[len(defences)]))
        defences += cards
    elif cards:
        attacks += cards
        if verb == "transfer":
            bout = _bout(setup, hands, seat, bout.places, bout.takes, bout.leader, bout.ceiling)
        elif taking:
            # Those before this thrower have had their say, and no new rank can come.
            throwers = throwers[throwers.index(seat) :]
        event = Event(verb, seat, cards, bout.defender)
    else:
        event = Event(verb, seat)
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
            return _end_bout(state, hands, bout, attacks + defences, taking, [event])
    after = BoutState(
        setup,
        seat,
        legal,
        hands,
        bout,
        attacks,
        defences,
        open_ranks,
        taking,
        stock=state.stock,
        drawn=state.drawn,
    )
    return after, (event,)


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
    setup: BoutSetup,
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
    setup: BoutSetup,
    hands: tuple[Hand, ...],
    attacker: int,
    places: tuple[int, ...],
    takes: int,
    leader: int,
    ceiling: int,
) -> Bout:
    """In pairs `attacker` is a chair, which a partner may be playing."""
    defender = next_holder(hands, attacker)
    throwers: tuple[int, ...]
    if setup.pairs:
        defender = player_of((attacker + 1) % PLAYERS, hands)
        attacker = leader = player_of(attacker, hands)
        throwers, takes = (attacker, partner_of(attacker)), 0
    elif setup.throwers == "all":
        throwers = _all_throwers(len(hands), attacker, defender)
    else:
        neighbour = next_holder(hands, defender)
        throwers = (attacker,) if neighbour in (attacker, defender) else (attacker, neighbour)
    held = hands[defender].bit_count()
    limit = held if held < ceiling else ceiling
    return Bout(attacker, defender, limit, throwers, places, takes, leader, ceiling)


@cache
def _all_throwers(players: int, attacker: int, defender: int) -> tuple[int, ...]:
    return (attacker, *(seat for seat in _seats_after(players, attacker) if seat != defender))


def _end_bout(
    before: BoutState,
    hands: tuple[Hand, ...],
    bout: Bout,
    table: tuple[Card, ...],
    taken: bool,
    events: list[Event],
) -> tuple[BoutState, Events]:
    setup, stock, defender, places = before.setup, before.stock, bout.defender, bout.places
    drawn = before.drawn and before.drawn & sum(hands)
    if taken:
        hands = with_hand(hands, defender, hands[defender] | hand_of(table))
    events.append(Event("pick-up" if taken else "beaten", defender, table))
    takes, ceiling = (bout.takes + 1, bout.ceiling) if taken else (0, BOUT_LIMIT)

    for seat in drawing_order(len(hands), bout.leader, defender) if stock else ():
        if stock and (short := FULL_HAND - hands[seat].bit_count()) > 0:
            cards, stock = stock[:short], stock[short:]
            new = hand_of(cards)
            drawn = drawn & ~hands[seat] | new
            hands = with_hand(hands, seat, hands[seat] | new)
            # Of the drawn cards, the table sees only the trump card.
            events.append(Event("draw", seat) if stock else Event("draw-last", seat, cards[-1:]))
            takes = 0

    already_out = len(places) - places.count(0)
    if hands.count(0) > already_out:
        out = [seat for seat, hand in enumerate(hands) if not hand and not places[seat]]
        places = tuple(already_out + 1 if seat in out else old for seat, old in enumerate(places))
        events += _pairs_out(out, places) if setup.pairs else [Event("out", seat) for seat in out]
        takes = 0
    if setup.pairs:
        attacker = (leading_chair(bout) + 1 + taken) % PLAYERS
    else:
        attacker = defender if hands[defender] and not taken else next_holder(hands, defender)
    bout = _bout(setup, hands, attacker, places, takes, attacker, ceiling)
    return _next_bout(setup, hands, stock, bout, events, drawn)


def leading_chair(bout: Bout) -> int:
    """The chair from which a bout in pairs was led.

    A player whose partner is in sits in their own chair. Once both sides are down to one player,
    either chair gives the same game.
    """
    if bout.places[partner_of(bout.defender)]:
        return bout.attacker
    return (bout.defender - 1) % PLAYERS


def _sides_in(setup: BoutSetup, places: tuple[int, ...]) -> int:
    """How many still hold cards, where a pair counts as one."""
    if setup.pairs:
        return sum(not (places[one] and places[other]) for one, other in SIDES)
    return places.count(0)


def _pairs_out(out: list[int], places: tuple[int, ...]) -> list[Event]:
    """Nobody is safe before their partner is out too."""
    if safe := [seat for seat, place in enumerate(places) if place and places[partner_of(seat)]]:
        return [Event("out", seat) for seat in out if seat in safe]
    return [Event("chair-left", seat, other=partner_of(seat)) for seat in out]


@cache
def drawing_order(players: int, leader: int, defender: int) -> tuple[int, ...]:
    """Clockwise from whoever led, but the defender last."""
    clockwise = (leader, *_seats_after(players, leader))
    return (*(seat for seat in clockwise if seat != defender), defender)


def _next_bout(
    setup: BoutSetup,
    hands: tuple[Hand, ...],
    stock: tuple[Card, ...],
    bout: Bout,
    events: list[Event],
    drawn: Hand = 0,
) -> tuple[BoutState, Events]:
    places = bout.places
    still_in = _sides_in(setup, places)
    if still_in > 1 and bout.takes < STALL_LIMIT:
        legal = _LEADS[bout.limit](hands[bout.attacker])
        return BoutState(setup, bout.attacker, legal, hands, bout, stock=stock, drawn=drawn), tuple(
            events
        )

    result, last = _result_of_pairs(places) if setup.pairs else _result(places)
    return BoutState(setup, None, (), hands, bout, result=result, stock=stock), (*events, last)


def _result(places: tuple[int, ...]) -> tuple[Result, Event]:
    still_in = places.count(0)
    final = tuple(place or len(places) - still_in + 1 for place in places)
    ranks = tuple(2 if not place and still_in < len(places) else 1 for place in places)
    if still_in == 1:
        return Result(Outcome.FOOL, final, ranks), Event("fool", places.index(0))
    return Result(Outcome.DRAW, final, ranks), Event("stalled" if still_in else "all-out")


def _result_of_pairs(places: tuple[int, ...]) -> tuple[Result, Event]:
    if all(places):
        return Result(Outcome.DRAW, (1,) * PLAYERS, (1,) * PLAYERS), Event("all-out")
    fools = SIDES[places.index(0) % 2]
    final = tuple(3 if seat in fools else 1 for seat in range(PLAYERS))
    ranks = tuple(2 if seat in fools else 1 for seat in range(PLAYERS))
    return Result(Outcome.FOOL, final, ranks), Event("fools", fools[0], other=fools[1])
