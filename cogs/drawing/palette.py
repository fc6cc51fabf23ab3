"""The colours of every picture. One fixed palette keeps sprites and files small and quick."""

from functools import cache, lru_cache
from itertools import chain
from math import dist
from typing import TypeAlias

from PIL import Image

Colour: TypeAlias = tuple[int, int, int]

FELT = (18, 86, 68)
FELT_LIGHT = (26, 102, 80)
FELT_DARK = (11, 58, 48)
NIGHT = (6, 32, 28)
MIST = (172, 210, 194)

PAPER = (255, 251, 240)
TRUMP_PAPER = (255, 230, 148)
EDGE = (164, 150, 124)

INK = (28, 28, 38)
RED = (208, 30, 42)
WINE = (140, 20, 36)
BLUE = (20, 92, 204)
NAVY = (38, 58, 118)
GREEN = (12, 126, 60)
GOLD = (248, 192, 56)
AMBER = (226, 128, 28)
BROWN = (112, 64, 36)
BRONZE = (200, 128, 80)
SILVER = (208, 214, 222)
STEEL = (136, 148, 164)
SKIN = (255, 218, 184)
BLUSH = (244, 140, 128)

_PAINTS = (INK, RED, WINE, BLUE, NAVY, GREEN, GOLD, AMBER, BROWN, BRONZE, SILVER, STEEL, BLUSH)
_GROUNDS = (FELT, FELT_LIGHT, FELT_DARK, NIGHT, MIST, PAPER, TRUMP_PAPER, EDGE, SKIN)


def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def _dim(colour: Colour) -> Colour:
    return mix(colour, FELT_DARK, 0.38)


def _colours() -> tuple[Colour, ...]:
    """Each colour, and the blends that smooth an edge between two that often meet.

    Each further blend makes every file larger.
    """
    papers, suits = (PAPER, TRUMP_PAPER), (INK, RED, BLUE, GREEN)
    edges = [
        *((paper, suit, 3) for paper in papers for suit in suits),
        *((_dim(paper), _dim(suit), 2) for paper in papers for suit in suits),
        *((FELT_DARK, light, 3) for light in (PAPER, GOLD, MIST)),
        *((FELT, paint, 2) for paint in (PAPER, GOLD, AMBER, RED, BLUE, NIGHT)),
        *((paint, PAPER, 2) for paint in (WINE, FELT_LIGHT)),
        *((INK, paint, 2) for paint in (SILVER, BRONZE)),
        (GOLD, INK, 3),
        *((GOLD, paint, 2) for paint in (PAPER, RED, NAVY, GREEN, AMBER, WINE)),
        *((SKIN, paint, 2) for paint in (BROWN, INK, RED)),
        *((PAPER, paint, 2) for paint in (NAVY, BROWN, AMBER, EDGE)),
    ]
    blends = (mix(a, b, step / steps) for a, b, steps in edges for step in range(1, steps))
    flat = (*_GROUNDS, *_PAINTS)
    return tuple(dict.fromkeys(chain(flat, map(_dim, flat), blends)))


COLOURS = _colours()
PALETTE = bytes(chain.from_iterable(COLOURS))
DIMMED = bytes(chain.from_iterable(map(_dim, COLOURS)))
"""The palette of a card that cannot be played."""


@lru_cache(maxsize=4096)
def index_of(colour: Colour) -> int:
    """Where the nearest colour is in the palette."""
    return COLOURS.index(min(COLOURS, key=lambda other: dist(colour, other)))


def sheet(width: int, height: int, colour: Colour) -> Image.Image:
    """An image of one colour, whose pixels are indexes. `png_of` adds the palette."""
    return Image.new("P", (width, height), index_of(colour))


@cache
def _swatch() -> Image.Image:
    swatch = sheet(1, 1, FELT)
    swatch.putpalette(PALETTE)
    return swatch


def indexed(image: Image.Image) -> Image.Image:
    """An RGB image in the nearest colours of the palette."""
    return image.quantize(palette=_swatch(), dither=Image.Dither.NONE)
