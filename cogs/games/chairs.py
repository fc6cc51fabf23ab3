"""Where the seats go. The first has the bottom edge, and the others follow it clockwise."""

from collections.abc import Sequence
from math import ceil

from cogs.drawing.canvas import Canvas
from cogs.drawing.felt import GAP, TABLE_MIDDLE, TABLE_ROOM, TABLE_WIDTH
from cogs.drawing.look import Look
from cogs.games.seat_plates import (
    FAN_HEIGHT,
    PLATE_HEIGHT,
    SLIM_HEIGHT,
    SeatPlate,
    draw_plate,
    draw_seat,
    draw_slim_plate,
)

EDGE_HEIGHT = SLIM_HEIGHT + GAP
CORNER_WIDTH = 216
"""What the first seat leaves free at the right of the bottom edge."""

_ABREAST = 3


def seat_above(seats: Sequence[SeatPlate], height: int, look: Look) -> tuple[Canvas, int]:
    """A table with the others along its top and `height` free under them, and where that begins."""
    others = seats[1:]
    across = min(len(others), _ABREAST)
    width = min(400, (TABLE_ROOM + GAP) // across - GAP)
    slim = len(others) != _ABREAST
    draw, tall = (draw_slim_plate, SLIM_HEIGHT) if slim else (draw_plate, PLATE_HEIGHT)
    pitch = tall + GAP // 2
    top = GAP + GAP // 2 + pitch * ceil(len(others) / across)
    canvas = Canvas(top + height + GAP + EDGE_HEIGHT, look, TABLE_WIDTH)
    for place, seat in enumerate(others):
        row, column = divmod(place, across)
        x = TABLE_MIDDLE + round((width + GAP) * (column - (across - 1) / 2))
        draw(canvas, seat, x, GAP + tall // 2 + pitch * row, width)
    _seat_first(canvas, seats[0])
    return canvas, top


def seat_beside(canvas: Canvas, seats: Sequence[SeatPlate], width: int) -> None:
    """Seat the others up the left side and down the right, on plates of a given width."""
    others = seats[1:]
    levels = ceil(len(others) / 2)
    room = canvas.image.height - EDGE_HEIGHT - 2 * GAP
    if levels * (PLATE_HEIGHT + FAN_HEIGHT + GAP) <= room:
        draw, tall, lower = draw_seat, PLATE_HEIGHT + FAN_HEIGHT, FAN_HEIGHT // 2
    elif levels * PLATE_HEIGHT <= room:
        draw, tall, lower = draw_plate, PLATE_HEIGHT, 0
    else:
        draw, tall, lower = draw_slim_plate, SLIM_HEIGHT, 0
    step = (room - tall) // max(1, levels - 1)
    heights = [GAP + tall // 2 + lower + step * level for level in range(levels)]
    left, right = GAP + width // 2, TABLE_WIDTH - GAP - width // 2
    chairs = [(left, y) for y in heights[::-1]] + [(right, y) for y in heights]
    for seat, (x, y) in zip(others, chairs, strict=False):
        draw(canvas, seat, x, y, width)
    _seat_first(canvas, seats[0])


def corner(canvas: Canvas) -> tuple[int, int]:
    """The middle of the free corner."""
    return TABLE_WIDTH - GAP - CORNER_WIDTH // 2, canvas.image.height - GAP - SLIM_HEIGHT // 2


def _seat_first(canvas: Canvas, seat: SeatPlate) -> None:
    width = TABLE_ROOM - CORNER_WIDTH - GAP
    draw_slim_plate(canvas, seat, GAP + width // 2, corner(canvas)[1], width)
