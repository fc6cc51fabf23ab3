"""The four suit signs, and where the pips of each rank lie."""

from functools import lru_cache

from PIL import Image

from cogs.drawing.palette import BLUE, GREEN, INK, RED, Colour
from cogs.drawing.pen import Pen, Points, mirrored

CLUBS = 0

_STEM = mirrored("M 0 0 L 4 10 Q 6 38 21 50 L 0 50")
_OUTLINES = (
    _STEM,
    mirrored("M 0 -53 Q 17 -23 42 0 Q 17 23 0 53"),
    mirrored("M 0 -25 C 8 -55 49 -53 49 -17 C 49 9 16 24 0 49"),
    mirrored("M 0 -52 C 14 -28 46 -14 46 10 C 46 36 14 38 5 18 Q 7 40 21 50 L 0 50"),
)
_CLUB_LEAVES = ((0, -27), (-26, 11), (26, 11))

_ENDS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_SIX = (*_ENDS, (-1, 0), (1, 0))
_EIGHT = (*_ENDS, *((x, y / 3) for x, y in _ENDS))
PIPS: tuple[Points, ...] = (
    ((0, -1), (0, 1)),
    ((0, -1), (0, 0), (0, 1)),
    _ENDS,
    (*_ENDS, (0, 0)),
    _SIX,
    (*_SIX, (0, -0.5)),
    (*_SIX, (0, -0.5), (0, 0.5)),
    (*_EIGHT, (0, 0)),
    (*_EIGHT, (0, -2 / 3), (0, 2 / 3)),
)
"""From two to ten, on a field that runs from -1 to 1 both ways."""


def suit_colour(suit: int, four_colour: bool) -> Colour:
    return ((GREEN, BLUE, RED, INK) if four_colour else (INK, RED, RED, INK))[suit]


def draw_sign(pen: Pen, suit: int, size: float, colour: Colour) -> None:
    pen = pen.at(0, 0, size / 100)
    pen.shape(_OUTLINES[suit], colour)
    if suit == CLUBS:
        pen.dots(_CLUB_LEAVES, 23.5, colour)
        pen.dot(0, 0, 13, colour)


@lru_cache(maxsize=64)
def sign_mask(suit: int, size: int) -> Image.Image:
    side = size + size // 8
    pen = Pen(side, side, 4)
    draw_sign(pen.at(side / 2, side / 2), suit, size, INK)
    return pen.image().getchannel("A")
