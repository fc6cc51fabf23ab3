"""The court cards: twelve nesting dolls.

A doll stands on the line x = 0. Its hat begins at y = -44, its face is at the origin, and its foot
is at y = 82.
"""

from typing import NamedTuple

from cogs.drawing.ornaments import flower, leaf
from cogs.drawing.palette import (
    AMBER,
    BLUSH,
    BROWN,
    GOLD,
    GREEN,
    INK,
    NAVY,
    PAPER,
    RED,
    SILVER,
    SKIN,
    STEEL,
    WINE,
    Colour,
)
from cogs.drawing.pen import Pen, mirrored, polar
from cogs.drawing.suits import draw_sign


class House(NamedTuple):
    """How the three dolls of a suit dress."""

    robe: Colour
    trim: Colour
    hair: Colour
    beard: Colour
    kokoshnik: str
    """The right half of the queen's headdress."""


_HOUSES = (
    House(GREEN, RED, BROWN, BROWN, "M 0 -40 Q 9 -40 11 -32 Q 23 -35 22 -22 Q 33 -17 25 -7 L 14 8"),
    House(AMBER, WINE, BROWN, SILVER, "M 0 -44 L 9 -31 L 21 -35 L 20 -21 L 28 -15 L 14 8"),
    House(RED, GREEN, AMBER, SILVER, "M 0 -38 C 26 -38 36 -8 14 8"),
    House(NAVY, RED, INK, INK, "M 0 -45 C 6 -32 28 -32 27 -12 Q 26 0 14 8"),
)
_BODY = mirrored("M 0 -8 L 17 -4 C 18 12 22 16 26 26 C 36 48 33 68 24 80 L 0 80")


def draw_court(pen: Pen, rank: int, suit: int, colour: Colour) -> None:
    """Draw the jack (0), queen (1) or king (2), with the suit's sign in `colour`."""
    house = _HOUSES[suit]
    pen.shape(_BODY, house.robe)
    pen.box(-26, 77, 52, 6, 2.5, GOLD)
    (_jack, _queen, _king)[rank](pen, house)
    pen.dot(0, 58, 15.5, GOLD)
    pen.dot(0, 58, 13.5, PAPER)
    draw_sign(pen.at(0, 58), suit, 18, colour)


def _face(pen: Pen, brows: Colour) -> None:
    pen.dot(0, 0, 15.5, SKIN)
    for side in pen.both_sides():
        side.dot(9.3, 5.2, 3.5, BLUSH)
        side.dot(5.8, -0.6, 2.1, INK)
        side.line("M 3.4 -4.8 Q 6 -6.6 9 -4.6", brows, 1)
    pen.dots(((-5.2, -1.3), (6.4, -1.3)), 0.65, PAPER)


def _sleeves(pen: Pen, colour: Colour) -> None:
    for side in pen.both_sides():
        side.shape("M 21 22 C 32 30 32 48 16 50 L 12 42 Q 22 38 21 22", colour)
        side.dot(12, 46, 4.2, SKIN)


def _hem(pen: Pen) -> None:
    for side in pen.both_sides():
        flower(side.at(23, 61), 5, PAPER, GOLD)
        leaf(side.at(18, 75, 0.65, 35), GOLD)
        leaf(side.at(17, 75, 0.6, -75), GOLD)


def _jack(pen: Pen, house: House) -> None:
    _hem(pen)
    pen.box(-12, 10, 24, 10, 4, GOLD)
    for side in pen.both_sides():
        side.shape("M 0 -16 L 17 -12 Q 22 0 17 9 L 0 9", house.hair)
    _face(pen, house.hair)
    pen.line("M -4 8 Q 0 11.6 4 8", WINE, 1.3)
    pen.shape("M -16 -12 L 14 -14 Q 6 -5 -3 -9 Q -9 -3 -16 -3", house.hair)

    cap = pen.at(0, -12, 1, 9)
    cap.shape("M -9 -5 C -22 -12 -22 -26 -15 -33 C -14 -24 -6 -18 -6 -5", house.trim)
    cap.shape("M -14 -5 C -13 -26 14 -32 24 -15 Q 18 -18 14 -15 L 15 -5", house.robe)
    cap.dot(24.5, -12.5, 3.2, GOLD)
    cap.box(-18.5, -8.5, 37, 9.5, 4.5, BROWN)
    flower(cap.at(-8, -4), 4.4, GOLD, RED)

    balalaika = pen.at(-10, 35, 1, 68)
    balalaika.box(-2, -36, 4, 28, 1, BROWN)
    balalaika.box(-3.4, -43, 6.8, 9, 1.5, GOLD)
    balalaika.shape(mirrored("M 0 -17 L 3 -16 L 16 11 Q 8 14 0 14"), BROWN)
    balalaika.shape(mirrored("M 0 -15 L 2 -14 L 13.6 10 Q 8 12.2 0 12.2"), GOLD)
    balalaika.dot(0, -1, 3, BROWN)
    balalaika.line("M -4 7 L 4 7", BROWN, 1.4)
    balalaika.dots(((1, -27), (-9, 4)), 4, SKIN)


def _queen(pen: Pen, house: House) -> None:
    _hem(pen)
    headdress = mirrored(house.kokoshnik)
    pen.shape(headdress, GOLD)
    pen.at(0, -2, 0.87).shape(headdress, house.robe)
    pen.dots((polar(20, angle) for angle in range(-90, 91, 15)), 1.6, PAPER)
    flower(pen.at(0, -28.5), 5.2, GOLD, house.trim)
    for side in pen.both_sides():
        leaf(side.at(6, -26, 0.7, 85), GOLD)
    _sleeves(pen, PAPER if house.robe != AMBER else WINE)
    pen.shape(mirrored("M 0 10 L 15 10 Q 15 30 0 34"), GOLD)
    pen.dots(((x, y + 10) for x, y in (polar(15, a) for a in range(135, 226, 15))), 1.9, house.trim)

    pen.dot(0, -0.5, 17, house.hair)
    pen.dots(((15 + step * 0.9, 10 + step * 4.6) for step in range(6)), 3.6, house.hair)
    flower(pen.at(20.5, 37), 4, house.trim, GOLD)
    _face(pen, house.hair)
    for side in pen.both_sides():
        side.shape("M 0 -16.5 C 10 -16.5 17 -9 16 1 C 13 -7 5 -7 0 -12.5", house.hair)
        side.line("M 7 -1.4 L 9.6 -2.6", INK, 0.8)
        side.dot(16, 6, 2, PAPER)
    pen.shape(mirrored("M 0 8 Q 2 6.2 3.8 8.6 Q 2 11.6 0 11.4"), RED)


def _king(pen: Pen, house: House) -> None:
    _hem(pen)
    pen.shape(mirrored("M 0 4 L 18 6 Q 21 17 27 28 Q 16 41 0 41"), GOLD)
    pen.dots(((-20, 26), (20, 26), (-12.5, 33), (12.5, 33)), 2.4, house.trim)
    for side in pen.both_sides():
        side.shape("M 0 -14 L 17 -12 Q 22 2 18 12 L 0 12", house.beard)
    _face(pen, INK if house.beard == INK else BROWN)
    pen.shape(mirrored("M 0 7 Q 9 12 16 3 C 21 20 9 31 0 39"), house.beard)
    whiskers = {SILVER: STEEL, INK: STEEL, BROWN: AMBER}[house.beard]
    pen.dot(0, 11.5, 2.6, RED)
    for side in pen.both_sides():
        side.shape("M 0 6 C 5 4 8 11 14 7.5 C 11 15 3 12 0 9.5", whiskers)
        side.line("M 6 17 Q 7 23 3.5 28", whiskers, 0.8)
    pen.dot(0, 4.4, 2.4, BLUSH)

    pen.shape(mirrored("M 0 -37 C 9 -35 17 -27 17 -14 L 0 -14"), GOLD)
    for side in pen.both_sides():
        side.line("M 1.5 -35 Q 7 -28 6.5 -16", AMBER, 0.9)
        side.dot(11, -22, 1.9, house.trim)
    pen.dot(0, -24, 3, RED)
    pen.shape(mirrored("M 0 -46 L 4 -41 L 0 -35"), house.robe)
    pen.box(-20.5, -18, 41, 10.5, 5, BROWN)
    pen.dots(((x, -12.8) for x in range(-14, 15, 7)), 1.3, PAPER)

    pen.line("M 25 50 L 28 8", BROWN, 2.2)
    pen.dot(28, 6, 4.2, GOLD)
    pen.dot(28, 6, 1.8, RED)
    pen.shape("M 28.4 -4 L 30.6 1 L 26 1", GOLD)
    pen.dot(25.5, 42, 4.2, SKIN)
