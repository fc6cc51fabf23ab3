"""A perfect memory for Sunny. Every card enters a hand in public, so the events tell all hands."""

from collections.abc import Sequence

from engine.cards import RANK_MASKS, Card, Hand, cards_in, hand_of, pack, rank_of
from engine.game import Event
from engine.moves import Move
from engine.sunny import DurakState, SunnyView, durak
from engine.sunny.setup import Setup

_GAINS = frozenset({"holds", "capture", "leftovers", "pick-up"})
_LOSSES = frozenset({"attack", "transfer", "add"})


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


def setup_of(view: SunnyView) -> Setup:
    options = view.options
    return Setup(
        view.dealer,
        view.trump,
        deck=int(options["deck"]),
        variant=str(options["variant"]),
        throwers=str(options["throwers"]),
        leftovers=str(options["leftovers"]),
    )


def recall_bout(view: SunnyView, events: Sequence[Event]) -> DurakState:
    """The whole position of the second half, in which nothing is hidden from a good memory."""
    assert view.bout is not None
    open_ranks = 0
    for card in view.attacks + view.defences:
        open_ranks |= RANK_MASKS[rank_of(card)]
    return DurakState(
        setup_of(view),
        view.turn,
        view.legal,
        recall_hands(view, events),
        view.bout,
        view.attacks,
        view.defences,
        open_ranks,
        view.taking,
    )


def after(state: DurakState, move: Move) -> DurakState:
    assert state.turn is not None
    return durak.play(state, state.turn, move)[0]


def unseen_stock(view: SunnyView, hands: Sequence[Hand]) -> tuple[Card, ...]:
    """The face-down cards of the stock, in card order: their true order is the one secret."""
    face_up = (card for card in (*view.circle, view.turned, view.trump_card) if card is not None)
    return cards_in(hand_of(pack(setup_of(view).deck)) & ~hand_of(face_up) & ~sum(hands))
