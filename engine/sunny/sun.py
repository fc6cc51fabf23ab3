"""Sunny's first half: the sun.

Nine cards lie in a circle and the tenth names trumps. A player turns up cards from the stock, and
must capture with each that beats one of the circle. One that does not joins the circle and passes
the turn. When the stock is gone, the hands are played out as Durak.
"""

from typing import NamedTuple

from engine.bout.rules import BoutState, begin, first_lead
from engine.bout.setup import BEATEN_BY, BoutSetup
from engine.cards import Card, Hand, hand_of
from engine.game import Event, Events, with_hand
from engine.moves import Move, card_by_card

RAYS = 9

_captures = card_by_card("capture")


class SunState(NamedTuple):
    setup: BoutSetup
    turn: int
    legal: tuple[Move, ...]
    hands: tuple[Hand, ...]
    circle: tuple[Card, ...]
    """Oldest first."""
    stock: tuple[Card, ...]
    """Top card first, and the trump card last."""
    turned: Card
    result: None = None


def deal(
    setup: BoutSetup, players: int, deck: tuple[Card, ...]
) -> tuple["SunState | BoutState", Events]:
    circle, trump_card = deck[:RAYS], deck[RAYS : RAYS + 1]
    events = [Event("deal", setup.dealer, circle), Event("trump", None, trump_card)]
    stock = deck[RAYS + 1 :] + trump_card
    return _turn_up(setup, setup.dealer, (0,) * players, circle, stock, events)


def capture(state: SunState, card: Card) -> tuple["SunState | BoutState", Events]:
    seat, circle, turned = state.turn, state.circle, state.turned
    hands = with_hand(state.hands, seat, state.hands[seat] | 1 << card | 1 << turned)
    gap = circle.index(card)
    events = [Event("capture", seat, (turned, card))]
    return _turn_up(state.setup, seat, hands, circle[:gap] + circle[gap + 1 :], state.stock, events)


def _turn_up(
    setup: BoutSetup,
    seat: int,
    hands: tuple[Hand, ...],
    circle: tuple[Card, ...],
    stock: tuple[Card, ...],
    events: list[Event],
) -> tuple["SunState | BoutState", Events]:
    """Turn up cards until one can capture or the stock is gone."""
    in_circle = hand_of(circle)
    for drawn, card in enumerate(stock, 1):
        if prey := in_circle & BEATEN_BY[setup.trump][card]:
            state = SunState(setup, seat, _captures(prey), hands, circle, stock[drawn:], card)
            return state, tuple(events)
        events.append(Event("miss", seat, (card,)))
        circle += (card,)
        in_circle |= 1 << card
        seat = (seat + 1) % len(hands)

    if circle and setup.leftovers == "take":
        hands = with_hand(hands, seat, hands[seat] | in_circle)
        events.append(Event("leftovers", seat, circle))
    elif circle:
        events.append(Event("aside", None, circle))
    attacker, _ = first_lead(setup, hands)
    return begin(setup, hands, attacker, events)
