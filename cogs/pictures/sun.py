"""Sunny's first half: the circle as the rays of a sun, around the stock."""

from functools import cache
from math import ceil

from PIL import Image

from cogs.pictures import deck
from cogs.pictures.canvas import Canvas
from cogs.pictures.felt import CENTRE, HEIGHT
from cogs.pictures.lettering import rank_letters
from cogs.pictures.look import Look
from cogs.pictures.palette import AMBER, GOLD, RED, TRUMP_PAPER, WINE
from cogs.pictures.pen import Pen, polar
from cogs.pictures.suits import sign_mask, suit_colour
from engine.cards import Card, rank_of, suit_of
from engine.sunny.rules import SunnyView

_DISC = 124
_ONE_RING = 20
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
    sun.dot(0, 0, _DISC + 12, RED)
    sun.dots((polar(_DISC + 6, angle) for angle in range(0, 360, 10)), 2.6, TRUMP_PAPER)
    sun.dot(0, 0, _DISC, GOLD)
    canvas.put(pen.sprite(), *CENTRE)
    return canvas.image


def draw_sun(canvas: Canvas, view: SunnyView) -> None:
    circle = view.circle
    if len(circle) <= _ONE_RING:
        _ring(
            canvas,
            circle,
            view.trump,
            188,
            74 if len(circle) <= 13 else 62 if len(circle) <= 16 else 52,
        )
    else:
        inner = ceil(len(circle) * 0.42)
        _ring(canvas, circle[:inner], view.trump, 156, 40)
        _ring(canvas, circle[inner:], view.trump, 214, 40)

    x, y = CENTRE
    if view.trump_card is not None:
        canvas.put(deck.face(view.trump_card, 84, canvas.look, view.trump), x - 50, y - 22)
        if view.stock > 1:
            canvas.put(deck.back(76, 90), x - 56, y + 22)
        canvas.tag(str(view.stock), x - 56, y + 22 if view.stock > 1 else y + 60, 30, 70, WINE)
    if view.turned is not None:
        x += 54 if view.stock else 0
        canvas.panel(x - 57, y - 77, 114, 154, RED, 14)
        canvas.put(deck.face(view.turned, 104, canvas.look, view.trump), x, y)


def _ring(canvas: Canvas, cards: tuple[Card, ...], trump: int, radius: int, width: int) -> None:
    """Each card points away from the middle, but its index stays upright to be read."""
    for place, card in enumerate(cards):
        bearing = 360 * place / len(cards)
        dx, dy = polar(radius, bearing)
        x, y = CENTRE[0] + dx, CENTRE[1] + dy
        suit, turn = suit_of(card), _SLANT * round(bearing / _SLANT) % 180
        canvas.put(deck.blank(width, turn, suit == trump), x, y)

        # The rank is above the sign, or to its left on a card that lies nearly flat.
        dx, dy = polar(width * 0.3, turn if turn < 60 else turn - 180)
        colour = suit_colour(suit, canvas.look.four_colour)
        letters = canvas.texts.ranks[rank_of(card)]
        canvas.stamp(
            rank_letters(letters, round(width * 0.62), round(width * 0.58)), x + dx, y + dy, colour
        )
        canvas.stamp(sign_mask(suit, round(width * 0.5)), x - dx, y - dy, colour)
