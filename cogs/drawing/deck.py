"""Cards as sprites. A card is designed 100 wide and 140 high, and drawn when first needed."""

from functools import cache, lru_cache

from PIL import Image

from cogs.drawing.courts import draw_court
from cogs.drawing.lettering import rank_letters
from cogs.drawing.look import Look
from cogs.drawing.ornaments import flower, leaf, sprig
from cogs.drawing.palette import (
    AMBER,
    BLUE,
    DIMMED,
    EDGE,
    FELT,
    GOLD,
    GREEN,
    PAPER,
    RED,
    TRUMP_PAPER,
    WINE,
    Colour,
    index_of,
    indexed,
)
from cogs.drawing.pen import Pen, Same, Sprite, polar, star
from cogs.drawing.suits import PIPS, draw_sign, suit_colour
from data.text.texts import texts_for
from engine.cards import Card, rank_of, suit_of

LARGE, MEDIUM, CROWDED, SMALL = 150, 100, 76, 68
"""Pictures keep to a few widths, so that they share sprites."""
HEIGHT = 1.4
"""Of a card, in widths."""
INDEX_WIDTH = 0.35
"""The strip that must show for a card to be read, in widths."""

_JACK, _ACE = 9, 12
_MARGIN = 2
"""Pixels around a card, for its smooth edge."""


def face(card: Card, width: int, look: Look, trump: int | None = None, turn: int = 0) -> Sprite:
    """A card face up, turned clockwise. A trump is golden and has a star under its index."""
    suit = suit_of(card)
    letters = texts_for(look.language).ranks[rank_of(card)]
    return _face(card, letters, suit_colour(suit, look.four_colour), suit == trump, width, turn)


@lru_cache(maxsize=48)
def back(width: int, turn: int = 0) -> Sprite:
    if turn:
        return _turned(back(width), width, turn)
    sheet, pen = _sheet(width)
    _draw_back(pen, plain=width < SMALL)
    return sheet.sprite()


@lru_cache(maxsize=640)
def blank(width: int, turn: int, is_trump: bool = False, marked: bool = False) -> Sprite:
    """A card with nothing printed on it. A marked one has a thick rim."""
    across, down = (abs(part) * width for part in polar(1, turn))
    margin = 2 * _MARGIN + width // 4
    size = round(down + across * HEIGHT) + margin, round(across + down * HEIGHT) + margin
    pen = Pen(*size)
    card = pen.at(size[0] / 2, size[1] / 2, width / 100, turn)
    if marked:
        card.box(-60, -80, 120, 160, 18, BLUE)
    _draw_blank(card, is_trump)
    return pen.sprite()


def dimmed(sprite: Sprite) -> Sprite:
    return Sprite(_dimmed(Same(sprite.colours)), sprite.mask)


@lru_cache(maxsize=320)
def _dimmed(lit: Same) -> Image.Image:
    colours = lit.image.copy()
    colours.frombytes(colours.tobytes().translate(_dimming()))
    return colours


@cache
def _dimming() -> bytes:
    dim = zip(DIMMED[::3], DIMMED[1::3], DIMMED[2::3], strict=True)
    return bytes(map(index_of, dim)).ljust(256)


def _draw_blank(pen: Pen, is_trump: bool = False) -> None:
    pen.box(-50, -70, 100, 140, 9, AMBER if is_trump else EDGE)
    pen.box(-48, -68, 96, 136, 7, TRUMP_PAPER if is_trump else PAPER)


def _draw_back(pen: Pen, plain: bool) -> None:
    _draw_blank(pen)
    pen.box(-44, -64, 88, 128, 5, RED)
    pen.shape(star(12, 31, 22), GOLD)
    pen.dot(0, 0, 19, WINE)
    flower(pen, 14, PAPER, GOLD)
    if plain:
        return
    for end in (pen, pen.at(0, 0, 1, 180)):
        end.line("M -39.5 59.5 L -39.5 -59.5 L 39.5 -59.5", GOLD, 1.5)
        for side in end.both_sides():
            sprig(side.at(2, -35, 1.08), GOLD, PAPER)
        leaf(end.at(0, -36, 1.2), GOLD)


def _sheet(width: int) -> tuple[Pen, Pen]:
    """A sheet for one card, and a pen at its middle."""
    across, down = width + 2 * _MARGIN, round(width * HEIGHT) + 2 * _MARGIN
    sheet = Pen(across, down)
    return sheet, sheet.at(across / 2, down / 2, width / 100)


@lru_cache(maxsize=640)
def _face(
    card: Card, letters: str, colour: Colour, is_trump: bool, width: int, turn: int
) -> Sprite:
    if turn:
        return _turned(_face(card, letters, colour, is_trump, width, 0), width, turn)
    rank, suit = rank_of(card), suit_of(card)
    sheet, pen = _sheet(width)
    _draw_blank(pen, is_trump)
    if _JACK <= rank < _ACE:
        draw_court(pen.at(13, -19), rank - _JACK, suit, colour)
    else:
        # The frame keeps the index's sign from being counted as a pip.
        pen.box(-15, -63, 59, 126, 5, GOLD)
        pen.box(-14, -62, 57, 124, 4, TRUMP_PAPER if is_trump else PAPER)
        _pips(pen.at(14.5, 0), rank, suit, colour)
    draw_sign(pen.at(-32, -18.5), suit, 25, colour)
    if is_trump:
        pen.at(-32, 3.5).shape(star(5, 8.5, 3.8), AMBER)

    image = sheet.image()
    index = rank_letters(letters, round(width * 0.39), round(width * 0.3))
    x, y = _MARGIN + width * 0.18, _MARGIN + width * 0.2
    image.paste(colour, (round(x - index.width / 2), round(y - index.height / 2)), index)
    return Sprite(Sprite.of(image).colours, _outline(width, 0))


def _pips(pen: Pen, rank: int, suit: int, colour: Colour) -> None:
    if rank != _ACE:
        size = 19 if len(PIPS[rank]) > 6 else 22
        for x, y in PIPS[rank]:
            draw_sign(pen.at(15 * x, 47 * y, 1, 180 * (y > 0)), suit, size, colour)
        return
    draw_sign(pen, suit, 46, colour)
    for end in (pen, pen.at(0, 0, 1, 180)):
        for side in end.both_sides():
            sprig(side.at(1, -38, 0.86), GREEN, RED)
        flower(end.at(0, -38), 6, GOLD, RED)


def _turned(upright: Sprite, width: int, turn: int) -> Sprite:
    colours = upright.colours.convert("RGB")
    turned = colours.rotate(-turn, Image.Resampling.BICUBIC, expand=True, fillcolor=FELT)
    return Sprite(indexed(turned), _outline(width, turn))


@lru_cache(maxsize=64)
def _outline(width: int, turn: int) -> Image.Image:
    """The mask that all cards of one size and slant share."""
    sheet, pen = _sheet(width)
    _draw_blank(pen)
    return Sprite.of(sheet.image().rotate(-turn, Image.Resampling.BICUBIC, expand=True)).mask
