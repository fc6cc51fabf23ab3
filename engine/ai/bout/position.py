"""A position of a bout, rebuilt from a view and what is known or guessed of the other cards."""

from engine.bout.rules import BoutState, play
from engine.bout.setup import BoutSetup
from engine.bout.view import BoutView
from engine.cards import RANK_MASKS, Card, Hand, rank_of
from engine.moves import Move


def setup_of(view: BoutView) -> BoutSetup:
    return BoutSetup.of(view.dealer, view.trump, view.options)


def position_of(view: BoutView, hands: tuple[Hand, ...], stock: tuple[Card, ...] = ()) -> BoutState:
    assert view.bout is not None
    return BoutState(
        setup_of(view),
        view.turn,
        view.legal,
        hands,
        view.bout,
        view.attacks,
        view.defences,
        open_ranks=ranks_of(view.attacks + view.defences),
        taking=view.taking,
        stock=stock,
    )


def ranks_of(cards: tuple[Card, ...]) -> Hand:
    """Every card that has the rank of one of these."""
    return sum({RANK_MASKS[rank_of(card)] for card in cards})


def after(state: BoutState, move: Move) -> BoutState:
    assert state.turn is not None
    return play(state, state.turn, move)[0]
