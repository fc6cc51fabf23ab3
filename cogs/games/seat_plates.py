"""A seat's plate: name, card count, role, and whether it is to move."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from cogs.drawing import deck
from cogs.drawing.canvas import Canvas
from cogs.drawing.lettering import lettering, player_name
from cogs.drawing.look import Look, Sitter
from cogs.drawing.ornaments import icon, moon, pointer, robot
from cogs.drawing.palette import FELT, FELT_DARK, GOLD, INK, MIST, PAPER, SILVER, WINE, Colour
from cogs.drawing.pen import Pen, Sprite, polar
from engine.scoring import Score

PLATE_HEIGHT = 76
SLIM_HEIGHT = 42
FAN_HEIGHT = 34

_FAN_CARD = 40
_FULLEST_FAN = 3
_TEXT_SIZE = 26
_ROOMY = 300
"""A slim plate this wide has room for its role in words."""
_SIDE_COLOURS = ((SILVER, INK), (WINE, PAPER))
"""Ground and ink. One is light and one dark, so they differ for those who see no colour."""


class Role(NamedTuple):
    words: str
    ground: Colour = FELT
    ink: Colour = PAPER
    sign: Callable[[Pen], None] | str | None = None
    """An icon or a letter or two, for where the words do not fit."""


class SeatPlate(NamedTuple):
    number: int
    sitter: Sitter
    cards: int
    role: Role | None
    to_move: bool
    score: Score | None = None
    """Only where a forfeit has overruled the cards."""
    side: int | None = None
    """Only in pairs."""


def _write_name(
    canvas: Canvas, seat: SeatPlate, x: float, y: float, size: int, room: int, ink: Colour
) -> None:
    """A name from its left end, after a robot for a computer or a moon for a player who is away.

    In pairs the letter of the seat's side comes first.
    """
    sitter = seat.sitter
    if seat.side is not None:
        ground, letter = _SIDE_COLOURS[seat.side]
        canvas.panel(x, y - 15, 28, 30, ground, 8)
        canvas.write(canvas.texts(f"side-letter-{seat.side}"), x + 14, y, _TEXT_SIZE, 26, letter)
        x, room = x + 33, room - 33
    if sitter.computer or sitter.away:
        canvas.stamp(icon(moon if sitter.away else robot, 24), x + 12, y - 1, ink)
        x, room = x + 30, room - 30
    name = player_name(sitter.name, seat.number + 1, canvas.texts)
    canvas.write(name, x, y, size, room, ink, "left")


def draw_plate(canvas: Canvas, seat: SeatPlate, x: int, y: int, width: int) -> None:
    """Draw a plate of two lines with its middle at a point. The mover's is light, with an arrow."""
    plate = _plate(seat.cards, seat.role, seat.to_move, width, canvas.look.language)
    _put_named(canvas, seat, plate, x, y)


def draw_slim_plate(canvas: Canvas, seat: SeatPlate, x: int, y: int, width: int) -> None:
    plate = _slim_plate(seat.cards, seat.role, seat.to_move, width, canvas.look.language)
    _put_named(canvas, seat, plate, x, y)


def draw_seat(canvas: Canvas, seat: SeatPlate, x: int, y: int, width: int) -> None:
    """A plate with the backs of its cards above it."""
    if seat.cards:
        canvas.put(_fan(min(seat.cards, _FULLEST_FAN)), x, y - (PLATE_HEIGHT + FAN_HEIGHT) // 2)
    draw_plate(canvas, seat, x, y, width)


class _Plate(NamedTuple):
    """A plate without its name, so that all tables can share it, and where the name goes."""

    image: Image.Image
    left: int
    y: int
    right: int


def _put_named(canvas: Canvas, seat: SeatPlate, plate: _Plate, x: int, y: int) -> None:
    width, height = plate.image.size
    left, top = x - width // 2, y - height // 2
    canvas.image.paste(plate.image, (left, top))
    room, ink = plate.right - plate.left, INK if seat.to_move else PAPER
    _write_name(canvas, seat, left + plate.left, top + plate.y, 28, room, ink)


@lru_cache(maxsize=256)
def _plate(cards: int, role: Role | None, to_move: bool, width: int, language: str) -> _Plate:
    canvas = _counted(cards, to_move, width, PLATE_HEIGHT, language)
    if role:
        canvas.panel(48, 39, width - 53, 32, role.ground, 10)
        canvas.write(role.words, 22 + width / 2, 54, _TEXT_SIZE, width - 59, role.ink)
    else:
        unit = canvas.texts("picture-cards", count=cards)
        canvas.write(unit, 50, 55, _TEXT_SIZE, width - 56, INK if to_move else MIST, "left")
    return _pointed(canvas, to_move, 8, 20, width - 8)


@lru_cache(maxsize=512)
def _slim_plate(cards: int, role: Role | None, to_move: bool, width: int, language: str) -> _Plate:
    canvas = _counted(cards, to_move, width, SLIM_HEIGHT, language)
    y, right = SLIM_HEIGHT // 2, width - 5
    if role and (sign := role.words if width >= _ROOMY else role.sign):
        mask = lettering(sign, _TEXT_SIZE, 150) if isinstance(sign, str) else icon(sign, 24)
        used = mask.width + (20 if width >= _ROOMY else 6)
        canvas.panel(right - used, y - 16, used, 32, role.ground, 10)
        canvas.stamp(mask, right - used / 2, y, role.ink)
        right -= used
    return _pointed(canvas, to_move, 50, y, right - 4)


def _counted(cards: int, to_move: bool, width: int, height: int, language: str) -> Canvas:
    canvas, y = Canvas(height, Look(language), width), height - SLIM_HEIGHT // 2
    canvas.panel(0, 0, width, height, GOLD if to_move else FELT_DARK, 10)
    canvas.panel(5, y - 17, 39, 34, PAPER if cards else FELT, 6)
    canvas.write(str(cards), 24, y, 30, 35, INK if cards else MIST)
    return canvas


def _pointed(canvas: Canvas, to_move: bool, left: int, y: int, right: int) -> _Plate:
    if to_move:
        canvas.stamp(icon(pointer, 18), left + 6, y, INK)
    return _Plate(canvas.image, left + 17 * to_move, y, right)


@lru_cache(maxsize=_FULLEST_FAN)
def _fan(count: int) -> Sprite:
    sheet = Image.new("RGBA", (140, FAN_HEIGHT))
    for place in range(count):
        turn = 10 * place - 5 * (count - 1)
        colours, mask = deck.back(_FAN_CARD, turn)
        card = colours.convert("RGBA")
        card.putalpha(mask.convert("L"))
        x, y = polar(130, turn)
        sheet.alpha_composite(
            card, (round(70 + x - card.width / 2), round(161 + y - card.height / 2))
        )
    return Sprite.of(sheet)
