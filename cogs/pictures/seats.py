"""A seat's plate: name, card count, role, and whether it is to move."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from cogs.pictures import deck
from cogs.pictures.canvas import MIDDLE, Canvas
from cogs.pictures.lettering import player_name
from cogs.pictures.look import Sitter
from cogs.pictures.ornaments import icon, moon, pointer, robot
from cogs.pictures.palette import FELT, FELT_DARK, GOLD, INK, MIST, PAPER, Colour
from cogs.pictures.pen import Sprite, polar

PLATE_HEIGHT = 92

_FAN_CARD = 50
_FULLEST_FAN = 6


class Role(NamedTuple):
    words: str
    ground: Colour = FELT
    ink: Colour = PAPER


class Seat(NamedTuple):
    number: int
    sitter: Sitter
    cards: int
    role: Role | None
    to_move: bool


def write_name(
    canvas: Canvas, seat: Seat, x: float, y: float, size: int, room: int, ink: Colour
) -> None:
    """A name from its left end, after a robot for a computer or a moon for a player who is away."""
    sitter = seat.sitter
    if sitter.computer or sitter.away:
        canvas.stamp(icon(moon if sitter.away else robot, 24), x + 12, y - 1, ink)
        x, room = x + 30, room - 30
    name = player_name(sitter.name, seat.number + 1, canvas.texts)
    canvas.write(name, x, y, size, room, ink, "left")


def draw_plate(canvas: Canvas, seat: Seat, x: int, y: int, width: int) -> None:
    """Draw a plate with its middle at a point. The mover's is light and has an arrow at it."""
    left, top = x - width // 2, y - PLATE_HEIGHT // 2
    ground, ink = (GOLD, INK) if seat.to_move else (FELT_DARK, PAPER)
    canvas.panel(left, top, width, PLATE_HEIGHT, ground, 14)
    write_name(canvas, seat, left + 10, top + 24, 30, width - 20, ink)
    if seat.to_move:
        inwards = 1 if x <= MIDDLE else -1
        canvas.stamp(icon(pointer, 26, 90 + 90 * inwards), x + inwards * (width // 2 + 12), y, GOLD)

    canvas.panel(left + 10, top + 45, 36, 41, PAPER if seat.cards else FELT, 6)
    canvas.write(str(seat.cards), left + 28, top + 65, 28, 31, INK if seat.cards else MIST)
    if seat.role:
        words, colour, role_ink = seat.role
        canvas.panel(left + 52, top + 49, width - 60, 34, colour, 17)
        canvas.write(words, x + 22, top + 65, 25, width - 72, role_ink)
    else:
        unit = canvas.texts("picture-cards", count=seat.cards)
        canvas.write(
            unit, left + 54, top + 66, 25, width - 64, INK if seat.to_move else MIST, "left"
        )


def draw_seat(canvas: Canvas, seat: Seat, x: int, y: int, width: int) -> None:
    """A plate with the backs of its cards above it."""
    if seat.cards:
        canvas.put(_fan(min(seat.cards, _FULLEST_FAN)), x, y - PLATE_HEIGHT // 2 - 27)
    draw_plate(canvas, seat, x, y, width)


@lru_cache(maxsize=_FULLEST_FAN)
def _fan(count: int) -> Sprite:
    sheet = Image.new("RGBA", (168, 66))
    for place in range(count):
        turn = 6 * place - 3 * (count - 1)
        colours, mask = deck.back(_FAN_CARD, turn)
        card = colours.convert("RGBA")
        card.putalpha(mask)
        x, y = polar(170, turn)
        sheet.alpha_composite(
            card, (round(84 + x - card.width / 2), round(211 + y - card.height / 2))
        )
    return Sprite.of(sheet)
