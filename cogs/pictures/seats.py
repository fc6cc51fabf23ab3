"""A seat's plate: name, card count, role, and whether it is to move."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from cogs.pictures import deck
from cogs.pictures.canvas import Canvas
from cogs.pictures.lettering import lettering, player_name
from cogs.pictures.look import Look, Sitter
from cogs.pictures.ornaments import icon, moon, pointer, robot
from cogs.pictures.palette import FELT, FELT_DARK, GOLD, INK, MIST, PAPER, Colour
from cogs.pictures.pen import Pen, Sprite, polar
from engine.scoring import Score

PLATE_HEIGHT = 76
SLIM_HEIGHT = 42
FAN_HEIGHT = 34

_FAN_CARD = 40
_FULLEST_FAN = 3
_WORDS = 26
_ROOMY = 300
"""A slim plate this wide has room for its role in words."""


class Role(NamedTuple):
    words: str
    ground: Colour = FELT
    ink: Colour = PAPER
    sign: Callable[[Pen], None] | str | None = None
    """An icon or a letter or two, for where the words do not fit."""


class Seat(NamedTuple):
    number: int
    sitter: Sitter
    cards: int
    role: Role | None
    to_move: bool
    score: Score | None = None
    """Only where a forfeit has overruled the cards."""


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
    """Draw a plate of two lines with its middle at a point. The mover's is light, with an arrow."""
    canvas.put(_plate(seat, width, canvas.look.language), x, y)


def draw_slim_plate(canvas: Canvas, seat: Seat, x: int, y: int, width: int) -> None:
    canvas.put(_slim_plate(seat, width, canvas.look.language), x, y)


def draw_seat(canvas: Canvas, seat: Seat, x: int, y: int, width: int) -> None:
    """A plate with the backs of its cards above it."""
    if seat.cards:
        canvas.put(_fan(min(seat.cards, _FULLEST_FAN)), x, y - (PLATE_HEIGHT + FAN_HEIGHT) // 2)
    draw_plate(canvas, seat, x, y, width)


@lru_cache(maxsize=512)
def _plate(seat: Seat, width: int, language: str) -> Sprite:
    canvas, ink = _bare_plate(seat, width, PLATE_HEIGHT, language)
    _name(canvas, seat, 8, 20, width - 16, ink)
    _count(canvas, seat, 55)
    if seat.role:
        canvas.panel(48, 39, width - 53, 32, seat.role.ground, 10)
        canvas.write(seat.role.words, 22 + width / 2, 54, _WORDS, width - 59, seat.role.ink)
    else:
        unit = canvas.texts("picture-cards", count=seat.cards)
        canvas.write(unit, 50, 55, _WORDS, width - 56, ink if seat.to_move else MIST, "left")
    return canvas.sprite()


@lru_cache(maxsize=512)
def _slim_plate(seat: Seat, width: int, language: str) -> Sprite:
    canvas, ink = _bare_plate(seat, width, SLIM_HEIGHT, language)
    y, right = SLIM_HEIGHT // 2, width - 5
    _count(canvas, seat, y)
    if seat.role and (sign := seat.role.words if width >= _ROOMY else seat.role.sign):
        mask = lettering(sign, _WORDS, 150) if isinstance(sign, str) else icon(sign, 24)
        used = mask.width + (20 if width >= _ROOMY else 6)
        canvas.panel(right - used, y - 16, used, 32, seat.role.ground, 10)
        canvas.stamp(mask, right - used / 2, y, seat.role.ink)
        right -= used
    _name(canvas, seat, 50, y, right - 54, ink)
    return canvas.sprite()


def _bare_plate(seat: Seat, width: int, height: int, language: str) -> tuple[Canvas, Colour]:
    canvas = Canvas(height, Look(language), width)
    canvas.panel(0, 0, width, height, GOLD if seat.to_move else FELT_DARK, 10)
    return canvas, INK if seat.to_move else PAPER


def _name(canvas: Canvas, seat: Seat, x: int, y: int, room: int, ink: Colour) -> None:
    if seat.to_move:
        canvas.stamp(icon(pointer, 18), x + 6, y, ink)
        x, room = x + 17, room - 17
    write_name(canvas, seat, x, y, 28, room, ink)


def _count(canvas: Canvas, seat: Seat, y: int) -> None:
    canvas.panel(5, y - 17, 39, 34, PAPER if seat.cards else FELT, 6)
    canvas.write(str(seat.cards), 24, y, 30, 35, INK if seat.cards else MIST)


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
