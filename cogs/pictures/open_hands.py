"""Every hand face up, for stepping through a finished game."""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.pictures import deck
from cogs.pictures.canvas import WIDTH, Canvas
from cogs.pictures.games import PAINTERS
from cogs.pictures.hand import in_order
from cogs.pictures.lettering import lettering
from cogs.pictures.look import Look, Sitter
from cogs.pictures.ornaments import icon, pointer
from cogs.pictures.palette import FELT, FELT_DARK, FELT_LIGHT, GOLD, INK, MIST, PAPER
from cogs.pictures.seats import Seat, write_name
from cogs.pictures.spread import Row, capacity, in_rows, lay_row
from data.texts import texts_for
from engine.cards import Hand
from engine.game import View

_GAP = 10
_PADDING = 10
_HEADING = 46
_TALLEST = 620
_CARD_WIDTHS = (deck.LARGE, deck.MEDIUM, 84, deck.SMALL)


class Tray(NamedTuple):
    """One seat's cards, or those in a named place on the table."""

    seat: Seat | str
    rows: list[Row]
    width: int


def draw_open_hands(
    hands: tuple[Hand, ...], sitters: tuple[Sitter, ...], view: View, look: Look
) -> bytes:
    painter = PAINTERS[view.game]
    holders: list[tuple[Seat | str, Row]] = [
        (seat, in_order(hand, view, look.order))
        for seat, hand in zip(painter.seats(view, sitters, look), hands, strict=True)
    ]
    places = painter.face_up(view, texts_for(look.language))
    holders += [(place, cards) for place, cards in places.items() if cards]
    for card_width in _CARD_WIDTHS:
        shelves = _shelved([_tray(seat, cards, card_width) for seat, cards in holders])
        heights = [max(_height(tray, card_width) for tray in shelf) for shelf in shelves]
        total = sum(heights) + _GAP * (len(heights) + 1)
        if total <= _TALLEST:
            break

    canvas = Canvas(total, look)
    top = _GAP
    for shelf, height in zip(shelves, heights, strict=True):
        left = _GAP
        spare = (WIDTH - _GAP - sum(tray.width + _GAP for tray in shelf)) // len(shelf)
        for tray in shelf:
            width = tray.width + spare
            _draw_heading(canvas, tray.seat, left, top, width, height)
            for number, row in enumerate(tray.rows):
                y = top + _HEADING + 4 + _shown(card_width) * number + card_width * deck.HEIGHT / 2
                lay_row(
                    canvas,
                    row,
                    left + width / 2,
                    y,
                    width - 2 * _PADDING,
                    card_width,
                    painter.trump(view),
                )
            left += width + _GAP
        # Only the top of each card is needed, so the next shelf covers the rest.
        canvas.image.paste(FELT, (0, top + height, WIDTH, total))
        top += height + _GAP
    return canvas.png()


def _shown(card_width: int) -> int:
    return round(card_width * 0.9)


def _height(tray: Tray, card_width: int) -> int:
    return _HEADING + 4 + _shown(card_width) * len(tray.rows)


def _tray(seat: Seat | str, cards: Row, card_width: int) -> Tray:
    rows = in_rows(cards, capacity(WIDTH - 2 * (_GAP + _PADDING), card_width))
    longest = max(map(len, rows), default=1)
    spread = int(card_width * (1 + deck.INDEX_WIDTH * (longest - 1))) + 2 * _PADDING
    return Tray(seat, rows, max(spread, 266 if isinstance(seat, Seat) and seat.role else 156))


def _shelved(trays: Sequence[Tray]) -> list[list[Tray]]:
    shelves: list[list[Tray]] = []
    for tray in trays:
        if not shelves or sum(other.width + _GAP for other in (*shelves[-1], tray)) > WIDTH - _GAP:
            shelves.append([])
        shelves[-1].append(tray)
    return shelves


def _draw_heading(
    canvas: Canvas, seat: Seat | str, left: int, top: int, width: int, height: int
) -> None:
    canvas.panel(left, top, width, height, FELT_DARK if isinstance(seat, Seat) else FELT_LIGHT)
    x, y, room = left + _PADDING, top + _HEADING // 2, width - 2 * _PADDING
    if isinstance(seat, str):
        canvas.write(seat, x, y, 27, room, MIST, "left")
        return
    if seat.to_move:
        canvas.panel(left, top, width, _HEADING - 2, GOLD)
        canvas.stamp(icon(pointer, 22), x + 8, y, INK)
        x, room = x + 24, room - 24
    if seat.role:
        words, ground, ink = seat.role
        used = min(124, lettering(words, 23, 110).width + 28)
        canvas.tag(words, x + room - used / 2, y, 23, 124, ground, ink)
        room -= used + 6
    write_name(canvas, seat, x, y, 27, room, INK if seat.to_move else PAPER)
