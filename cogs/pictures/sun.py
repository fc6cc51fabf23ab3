"""Sunny's first half: the circle as the rays of a sun, around the stock."""

from collections.abc import Sequence
from functools import cache
from math import ceil

from PIL import Image

from cogs.pictures import deck
from cogs.pictures.canvas import Canvas
from cogs.pictures.felt import CENTRE, HEIGHT
from cogs.pictures.lettering import rank_letters
from cogs.pictures.look import Look
from cogs.pictures.palette import AMBER, GOLD, RED, WINE
from cogs.pictures.pen import Pen, Point, polar
from cogs.pictures.suits import sign_mask, suit_colour
from engine.cards import Card, rank_of, suit_of
from engine.sunny.rules import SunnyView
from engine.sunny.setup import beats

_DISC = 124
_RAY_WIDTHS = ((12, 72), (16, 60), (20, 48))
"""For circles of up to so many cards. A larger circle makes two rings."""
_SLANT = 3
"""Rays are turned in steps of this many degrees, so that few sprites serve every circle."""


@cache
def sky() -> Image.Image:
    """Felt with the sun painted on it."""
    canvas = Canvas(HEIGHT, Look())
    pen = Pen(HEIGHT, HEIGHT, 2)
    sun = pen.at(HEIGHT / 2, HEIGHT / 2)
    for angle in range(0, 360, 20):
        flame = "M -24 -118 C -34 -170 10 -180 0 -232 C 34 -186 6 -164 24 -118"
        sun.at(0, 0, 1, angle + 10).shape(flame, AMBER)
    for angle in range(0, 360, 20):
        sun.at(0, 0, 1, angle).shape("M -22 -118 L 0 -200 L 22 -118", GOLD)
    sun.dot(0, 0, _DISC + 12, GOLD)
    sun.dots((polar(_DISC + 6, angle) for angle in range(0, 360, 10)), 2.8, RED)
    sun.dot(0, 0, _DISC, AMBER)
    canvas.put(pen.sprite(), *CENTRE)
    return canvas.image


def draw_sun(canvas: Canvas, view: SunnyView) -> None:
    """The turned-up card and the cards it may capture have a rim."""
    circle = view.circle
    if width := next((width for most, width in _RAY_WIDTHS if len(circle) <= most), None):
        _ring(canvas, view, circle, 184, width)
    else:
        inner = ceil(len(circle) * 0.42)
        _ring(canvas, view, circle[:inner], 154, 40)
        _ring(canvas, view, circle[inner:], 210, 40)

    x, y = CENTRE
    if view.trump_card is not None:
        canvas.put(deck.face(view.trump_card, 84, canvas.look, view.trump), x - 54, y - 14)
        if view.stock > 1:
            canvas.put(deck.back(74, 84), x - 56, y + 24)
        canvas.tag(str(view.stock), x - 56, y + 24, 32, 60, WINE)
    if view.turned is not None:
        _lay(canvas, view, view.turned, (x + 56 if view.stock else x, y), 88, 0)


def _ring(canvas: Canvas, view: SunnyView, cards: Sequence[Card], radius: int, width: int) -> None:
    for place, card in enumerate(cards):
        bearing = 360 * place / len(cards)
        x, y = polar(radius, bearing)
        turn = _SLANT * round(bearing / _SLANT) % 180
        _lay(canvas, view, card, (CENTRE[0] + x, CENTRE[1] + y), width, turn)


def _lay(canvas: Canvas, view: SunnyView, card: Card, middle: Point, width: int, turn: int) -> None:
    """A card that is all index, which stays upright to be read however the card is turned."""
    (x, y), suit, turned = middle, suit_of(card), view.turned
    marked = turned is not None and (card == turned or beats(turned, card, view.trump))
    canvas.put(deck.blank(width, turn, suit == view.trump, marked), x, y)

    # The rank is above the sign, or to its left on a card that lies nearly flat.
    dx, dy = polar(width * 0.3, turn if turn < 60 else turn - 180)
    colour = suit_colour(suit, canvas.look.four_colour)
    rank = rank_letters(canvas.texts.ranks[rank_of(card)], round(width * 0.62), round(width * 0.58))
    canvas.stamp(rank, x + dx, y + dy, colour)
    canvas.stamp(sign_mask(suit, round(width * 0.5)), x - dx, y - dy, colour)
