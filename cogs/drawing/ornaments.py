"""Khokhloma leaves, berries and flowers, and the small signs that pictures share."""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image

from cogs.drawing.palette import AMBER, BLUE, GOLD, GREEN, INK, PAPER, RED, Colour
from cogs.drawing.pen import Pen, Sprite, mirrored, polar

_HOLE = (0, 0, 0, 0)
_LEAF = mirrored("M 0 0 C 5 -3 4 -8 0 -13")


def leaf(pen: Pen, colour: Colour) -> None:
    pen.shape(_LEAF, colour)


def flower(pen: Pen, radius: float, petals: Colour, heart: Colour) -> None:
    pen.dots((polar(radius * 0.64, angle) for angle in range(0, 360, 60)), radius * 0.36, petals)
    pen.dot(0, 0, radius * 0.36, heart)


def sprig(pen: Pen, leaves: Colour, berries: Colour) -> None:
    """A curling twig about 30 long, which grows to the right and up."""
    pen.line("M 0 0 C 10 2 26 0 26 -11 C 26 -19 15 -19 15 -12", leaves, 1.4)
    for x, y, turn in ((4, 0, 25), (13, 0.5, 120), (23, -3.5, 95)):
        leaf(pen.at(x, y, 0.7, turn), leaves)
    pen.dots(((16.5, -10), (21, -11.5), (19.8, -6.8)), 2.2, berries)


def crown(pen: Pen) -> None:
    pen.shape(mirrored("M 0 -32 L 20 2 L 43 -18 L 35 28 L 0 28"), GOLD)
    pen.dots(((0, -34), (-43, -20), (43, -20)), 7, GOLD)
    pen.box(-36, 24, 72, 14, 4, AMBER)
    pen.shape(mirrored("M 0 -4 L 8 7 L 0 18"), RED)


def fools_cap(pen: Pen) -> None:
    pen.shape("M -16 30 C -20 -5 -12 -34 14 -42 C 6 -20 18 0 16 30", GOLD)
    for side, colour in zip(pen.both_sides(), (RED, BLUE), strict=True):
        side.shape("M 0 30 C 0 -16 38 -30 44 4 C 32 -6 24 8 29 30", colour)
        side.dot(43, 9, 6.5, GOLD)
    pen.dot(18, -42, 6.5, RED)
    pen.box(-33, 26, 66, 15, 6, PAPER)
    pen.dots(((x, 33.5) for x in range(-22, 23, 11)), 2.6, GREEN)


def robot(pen: Pen) -> None:
    pen.box(-40, -22, 80, 64, 16, INK)
    pen.box(-50, -2, 100, 24, 6, INK)
    pen.line("M 0 -20 L 0 -38", INK, 9)
    pen.dot(0, -40, 10, INK)
    pen.dots(((-17, 6), (17, 6)), 10, _HOLE)


def moon(pen: Pen) -> None:
    pen.dot(0, 0, 46, INK)
    pen.dot(24, -18, 38, _HOLE)


def sword(pen: Pen) -> None:
    blade = pen.at(0, 0, 1, 45)
    blade.shape(mirrored("M 0 -66 L 12 -48 L 12 22 L 0 22"), INK)
    blade.line("M -24 26 L 24 26", INK, 13)
    blade.line("M 0 26 L 0 54", INK, 15)


def shield(pen: Pen) -> None:
    pen.shape(mirrored("M 0 -48 Q 20 -34 42 -36 C 44 10 30 34 0 50"), INK)


def cross(pen: Pen) -> None:
    for half in pen.both_sides():
        half.line("M -36 -36 L 36 36", INK, 24)


def pointer(pen: Pen) -> None:
    pen.shape("M -34 -46 L 42 0 L -34 46", INK)


@lru_cache(maxsize=32)
def emblem(draw: Callable[[Pen], None], size: int) -> Sprite:
    """A drawing that spans 100 units around its origin, at a size in pixels."""
    return _drawn(draw, size).sprite()


@lru_cache(maxsize=32)
def icon(draw: Callable[[Pen], None], size: int) -> Image.Image:
    """An emblem's outline, to stamp in any colour."""
    return _drawn(draw, size).image().getchannel("A")


def _drawn(draw: Callable[[Pen], None], size: int) -> Pen:
    pen = Pen(size + 4, size + 4)
    draw(pen.at(size / 2 + 2, size / 2 + 2, size / 100))
    return pen
