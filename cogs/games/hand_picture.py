"""A player's own hand."""

from cogs.drawing.canvas import Canvas
from cogs.drawing.felt import TABLE_MIDDLE, TABLE_ROOM, TABLE_WIDTH
from cogs.drawing.look import Look
from cogs.drawing.palette import MIST
from cogs.drawing.spread import Fan
from cogs.games.painters import PAINTERS
from data.settings.preferences import HandOrder
from engine.cards import Card, Hand, cards_in, hand_of, rank_of, suit_of
from engine.game import View

_HELD = 0.34
"""How much of the last row is below the picture's edge, as if in the hand, in widths."""
_EMPTY_HEIGHT = 44


def sorted_hand(view: View, order: HandOrder) -> tuple[Card, ...]:
    return in_order(view.hand, view, order)


def in_order(hand: Hand, view: View, order: HandOrder) -> tuple[Card, ...]:
    """Any hand of the game in view, by rank, or by suit with trumps last."""
    if not _by_suit(view, order):
        return cards_in(hand)
    trump = PAINTERS[view.game].trump(view)
    # Black and red take turns, so that neighbouring suits are told apart.
    suits = (0, 1, 3, 2)
    after = 0 if trump is None else suits.index(trump) + 1
    return tuple(sorted(cards_in(hand), key=lambda card: (suits.index(suit_of(card)) - after) % 4))


def idle_cards(view: View) -> Hand:
    """The cards that are dimmed, since no move on offer plays them."""
    if not (view.legal and PAINTERS[view.game].plays_from_hand(view)):
        return 0
    return view.hand & ~hand_of(card for move in view.legal for card in move.cards)


def held_cards(view: View, look: Look, new: Hand) -> Canvas:
    group = suit_of if _by_suit(view, look.order) else rank_of
    fan = Fan.of(sorted_hand(view, look.order), group, new)
    if not fan.rows:
        canvas = Canvas(_EMPTY_HEIGHT, look, TABLE_WIDTH)
        canvas.write(canvas.texts("picture-no-cards"), TABLE_MIDDLE, 18, 28, TABLE_ROOM, MIST)
        return canvas
    canvas = Canvas(fan.height - round(fan.width * _HELD), look, TABLE_WIDTH)
    fan.lay(canvas, 0, PAINTERS[view.game].trump(view), idle_cards(view))
    return canvas


def _by_suit(view: View, order: HandOrder) -> bool:
    usual = PAINTERS[view.game].usual_order
    return (usual if order == HandOrder.USUAL else order) == HandOrder.SUIT
