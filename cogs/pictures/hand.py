"""A player's own hand."""

from cogs.pictures import deck
from cogs.pictures.canvas import MIDDLE, WIDTH, Canvas
from cogs.pictures.games import PAINTERS
from cogs.pictures.look import Look
from cogs.pictures.palette import BLUE, FELT_DARK, MIST
from cogs.pictures.spread import capacity, in_rows, lay_row
from data.preferences import HandOrder
from engine.cards import Card, Hand, cards_in, hand_of, rank_of, suit_of
from engine.game import View

_CARD = deck.LARGE
_CARD_HEIGHT = round(_CARD * deck.HEIGHT)
_ROOM = WIDTH - 28
_TOP = 32
_ROW = 122
_NOTES = 78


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


def draw_hand(view: View, look: Look, new: Hand = 0) -> bytes:
    """The hand of the view's seat, with `new` cards marked and unplayable ones dimmed."""
    painter = PAINTERS[view.game]
    trump = painter.trump(view)
    idle = idle_cards(view)
    group = suit_of if _by_suit(view, look.order) else rank_of
    rows = in_rows(sorted_hand(view, look.order), capacity(_ROOM, _CARD), group)
    foot = _TOP + _ROW * max(0, len(rows) - 1) + _CARD_HEIGHT + 16

    canvas = Canvas(foot + _NOTES, look)
    if not rows:
        canvas.write(canvas.texts("picture-no-cards"), MIDDLE, foot / 2, 44, _ROOM, MIST)
    for number, row in enumerate(rows):
        top = _TOP + number * _ROW
        middles = lay_row(canvas, row, MIDDLE, top + _CARD_HEIGHT // 2, _ROOM, _CARD, trump, idle)
        for card, x in zip(row, middles, strict=True):
            if new >> card & 1:
                room = min(middles.step, 72)
                left = x - _CARD // 2
                canvas.tag(canvas.texts("picture-new"), left + room / 2, top - 9, 24, room, BLUE)
    canvas.image.paste(FELT_DARK, (0, foot, WIDTH, foot + _NOTES))
    painter.hand_notes(canvas, view, foot + _NOTES // 2)
    return canvas.png()


def _by_suit(view: View, order: HandOrder) -> bool:
    usual = PAINTERS[view.game].usual_order
    return (usual if order == HandOrder.USUAL else order) == HandOrder.SUIT
