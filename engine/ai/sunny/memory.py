"""A perfect memory for Sunny. Every card enters a hand in public, so the events tell all hands."""

from collections.abc import Iterator, Sequence

from engine.ai.bout.position import position_of, setup_of
from engine.ai.mind import Place
from engine.bout.rules import BoutState
from engine.cards import Card, Hand, cards_in, hand_of, pack
from engine.game import Event
from engine.sunny.rules import SunnyView

_GAINS = frozenset({"holds", "capture", "leftovers", "pick-up"})
_LOSSES = frozenset({"attack", "transfer", "add"})
_GONE = frozenset({"beaten", "aside"})


def recall_hands(view: SunnyView, events: Sequence[Event]) -> tuple[Hand, ...]:
    hands = [0] * len(view.counts)
    for kind, seat, cards, _ in events:
        if seat is None:
            continue
        if kind in _GAINS:
            hands[seat] |= hand_of(cards)
        elif kind in _LOSSES:
            hands[seat] &= ~hand_of(cards)
        elif kind == "beat":
            hands[seat] &= ~(1 << cards[0])
    if tuple(hand.bit_count() for hand in hands) != view.counts:
        raise ValueError("these are not all the events that led to this view")
    return tuple(hands)


def places(view: SunnyView, events: Sequence[Event]) -> Iterator[Place]:
    for seat, hand in enumerate(recall_hands(view, events)):
        yield Place("holds", hand, seat)
    yield Place("gone", hand_of(card for e in events if e.kind in _GONE for card in e.cards))


def recall_bout(view: SunnyView, events: Sequence[Event]) -> BoutState:
    """The whole position of the second half, in which nothing is hidden from a good memory."""
    return position_of(view, recall_hands(view, events))


def unseen_stock(view: SunnyView, hands: Sequence[Hand]) -> tuple[Card, ...]:
    """The face-down cards of the stock, in card order: their true order is the one secret."""
    face_up = (card for card in (*view.circle, view.turned, view.trump_card) if card is not None)
    return cards_in(hand_of(pack(setup_of(view).deck)) & ~hand_of(face_up) & ~sum(hands))
