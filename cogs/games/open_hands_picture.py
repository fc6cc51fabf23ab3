"""Every hand face up, for stepping through a finished game."""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.drawing import deck
from cogs.drawing.canvas import Canvas
from cogs.drawing.felt import GAP, TABLE_WIDTH
from cogs.drawing.look import Look, Sitter
from cogs.drawing.palette import FELT, FELT_DARK, FELT_LIGHT, MIST
from cogs.drawing.spread import CardRow, capacity, in_rows, lay_row
from cogs.games.hand_picture import in_order
from cogs.games.painters import PAINTERS
from cogs.games.seat_plates import SLIM_HEIGHT, SeatPlate, draw_slim_plate
from data.text.texts import texts_for
from engine.cards import Hand
from engine.game import View
from engine.scoring import Score

_PADDING = 6
_TALLEST = 560
_CARD_WIDTHS = (deck.MEDIUM, deck.CROWDED, deck.SMALL)


class Tray(NamedTuple):
    """One seat's cards, or those in a named place on the table."""

    seat: SeatPlate | str
    rows: list[CardRow]
    width: int


def draw_open_hands(
    hands: tuple[Hand, ...],
    sitters: tuple[Sitter, ...],
    view: View,
    look: Look,
    scores: tuple[Score, ...] = (),
) -> bytes:
    painter = PAINTERS[view.game]
    holders: list[tuple[SeatPlate | str, CardRow]] = [
        (seat, in_order(hand, view, look.order))
        for seat, hand in zip(painter.seats(view, sitters, look, scores), hands, strict=True)
    ]
    places = painter.face_up(view, texts_for(look.language))
    holders += [(place, cards) for place, cards in places.items() if cards]
    for card_width in _CARD_WIDTHS:
        shelves = _shelved([_tray(seat, cards, card_width) for seat, cards in holders])
        heights = [max(_height(tray, card_width) for tray in shelf) for shelf in shelves]
        total = sum(heights) + GAP * (len(heights) + 1)
        if total <= _TALLEST:
            break

    canvas = Canvas(total, look, TABLE_WIDTH)
    top = GAP
    for shelf, height in zip(shelves, heights, strict=True):
        left = GAP
        spare = (TABLE_WIDTH - GAP - sum(tray.width + GAP for tray in shelf)) // len(shelf)
        for tray in shelf:
            width = tray.width + spare
            _draw_heading(canvas, tray.seat, left, top, width, height)
            for number, row in enumerate(tray.rows):
                y = (
                    top
                    + SLIM_HEIGHT
                    + 4
                    + _visible_height(card_width) * number
                    + card_width * deck.HEIGHT / 2
                )
                lay_row(
                    canvas,
                    row,
                    left + width / 2,
                    y,
                    width - 2 * _PADDING,
                    card_width,
                    painter.trump(view),
                )
            left += width + GAP
        # Only the top of each card is needed, so the next shelf covers the rest.
        canvas.fill(FELT, (0, top + height, TABLE_WIDTH, total))
        top += height + GAP
    return canvas.png()


def _visible_height(card_width: int) -> int:
    return round(card_width * 0.84)


def _height(tray: Tray, card_width: int) -> int:
    return SLIM_HEIGHT + 4 + _visible_height(card_width) * len(tray.rows)


def _tray(seat: SeatPlate | str, cards: CardRow, card_width: int) -> Tray:
    rows = in_rows(cards, capacity(TABLE_WIDTH - 2 * (GAP + _PADDING), card_width))
    longest = max(map(len, rows), default=1)
    spread = int(card_width * (1 + deck.INDEX_WIDTH * (longest - 1))) + 2 * _PADDING
    has_letter = isinstance(seat, SeatPlate) and seat.side is not None
    return Tray(seat, rows, max(spread, 240 if has_letter else 200))


def _shelved(trays: Sequence[Tray]) -> list[list[Tray]]:
    shelves: list[list[Tray]] = []
    for tray in trays:
        if (
            not shelves
            or sum(other.width + GAP for other in (*shelves[-1], tray)) > TABLE_WIDTH - GAP
        ):
            shelves.append([])
        shelves[-1].append(tray)
    return shelves


def _draw_heading(
    canvas: Canvas, seat: SeatPlate | str, left: int, top: int, width: int, height: int
) -> None:
    canvas.panel(
        left, top, width, height, FELT_DARK if isinstance(seat, SeatPlate) else FELT_LIGHT, 10
    )
    y = top + SLIM_HEIGHT // 2
    if isinstance(seat, str):
        canvas.write(seat, left + _PADDING, y, 27, width - 2 * _PADDING, MIST, "left")
    else:
        draw_slim_plate(canvas, seat, left + width // 2, y, width)
