"""Sunny's first half: the circle as the rays of a sun, around the stock."""

from functools import cache, lru_cache
from math import ceil

from PIL import Image

from cogs.drawing import deck
from cogs.drawing.canvas import Canvas
from cogs.drawing.felt import GAP, TABLE_MIDDLE, TABLE_WIDTH
from cogs.drawing.lettering import rank_letters
from cogs.drawing.look import Look
from cogs.drawing.palette import AMBER, GOLD, RED, WINE
from cogs.drawing.pen import Pen, Sprite, polar
from cogs.drawing.suits import sign_mask, suit_colour
from cogs.games.chairs import EDGE_HEIGHT
from engine.bout.setup import beats
from engine.cards import Card, rank_of, suit_of
from engine.sunny.rules import SunnyView

_SIDE = 336
_CENTRE = TABLE_MIDDLE, GAP // 2 + _SIDE // 2
_DISC = 80
_RAYS = 14
"""The most cards around the sun. The rest of the circle lies in rows under it."""
_WIDE, _NARROW = 54, 44
_ROW, _ROW_HEIGHT = 6, 72
_SLANT = 9
"""Rays are turned in steps of this many degrees, so that few sprites serve every circle."""


def background(cards: int) -> Image.Image:
    """Felt with the sun painted on it, and room for a circle of so many cards."""
    return _background(ceil(max(0, cards - _RAYS) / _ROW))


@cache
def _background(rows: int) -> Image.Image:
    canvas = Canvas(_SIDE + GAP + rows * _ROW_HEIGHT + EDGE_HEIGHT, Look(), TABLE_WIDTH)
    # Cards hide most of it, and smoothing would add a sixth to the file.
    pen = Pen(_SIDE, _SIDE, 1)
    sun = pen.at(_SIDE / 2, _SIDE / 2)
    for angle in range(0, 360, 30):
        flame = "M -24 -78 C -32 -116 8 -124 0 -162 C 30 -128 6 -112 24 -78"
        sun.at(0, 0, 1, angle + 15).shape(flame, AMBER)
    for angle in range(0, 360, 30):
        sun.at(0, 0, 1, angle).shape("M -22 -78 L 0 -140 L 22 -78", GOLD)
    sun.dot(0, 0, _DISC + 10, GOLD)
    sun.dots((polar(_DISC + 5, angle) for angle in range(0, 360, 15)), 2.6, RED)
    sun.dot(0, 0, _DISC, AMBER)
    canvas.put(pen.sprite(), *_CENTRE)
    return canvas.image


def draw_sun(canvas: Canvas, view: SunnyView) -> None:
    """The turned-up card and the cards it may capture have a rim."""

    def lay(card: Card, x: float, y: float, width: int, turn: int = 0, rim: bool = True) -> None:
        turned, trump = view.turned, view.trump
        marked = rim and turned is not None and (card == turned or beats(turned, card, trump))
        canvas.put(_ray(card, width, turn, suit_of(card) == trump, marked, look), x, y)

    look = Look(canvas.look.language, canvas.look.four_colour)
    (x, y), rays, rest = _CENTRE, view.circle[:_RAYS], view.circle[_RAYS:]
    width, radius = (_WIDE, 124) if len(rays) <= 10 else (_NARROW, 132)
    for place, card in enumerate(rays):
        bearing = 360 * place / len(rays)
        dx, dy = polar(radius, bearing)
        lay(card, x + dx, y + dy, width, _SLANT * round(bearing / _SLANT) % 180)
    for place, card in enumerate(rest):
        row, column = divmod(place, _ROW)
        across = (_NARROW + 10) * (column - (min(_ROW, len(rest) - row * _ROW) - 1) / 2)
        lay(card, x + across, GAP + _SIDE + _ROW_HEIGHT * (row + 0.45), _NARROW)

    if view.trump_card is not None:
        lay(view.trump_card, x - 36, y - 22, _NARROW, rim=False)
        if view.stock > 1:
            canvas.put(deck.back(_NARROW, 90), x - 36, y + 29)
        canvas.tag(str(view.stock), x - 36, y + 29, 27, 46, WINE)
    if view.turned is not None:
        lay(view.turned, x + 34 if view.stock else x, y, 60)


@lru_cache(maxsize=1024)
def _ray(card: Card, width: int, turn: int, is_trump: bool, marked: bool, look: Look) -> Sprite:
    """A card that is all index, which stays upright to be read however the card is turned."""
    colours, mask = deck.blank(width, turn, is_trump, marked)
    canvas, suit = Canvas(colours, look), suit_of(card)
    x, y = mask.width / 2, mask.height / 2
    # The rank is above the sign, or to its left on a card that lies nearly flat.
    dx, dy = polar(width * 0.31, turn if turn < 60 else turn - 180)
    colour = suit_colour(suit, look.four_colour)
    rank = rank_letters(canvas.texts.ranks[rank_of(card)], round(width * 0.68), round(width * 0.62))
    canvas.stamp(rank, x + dx, y + dy, colour)
    canvas.stamp(sign_mask(suit, round(width * 0.54)), x - dx, y - dy, colour)
    return Sprite(canvas.image, mask)
