"""Jumma's call: the hand in mid-throw, with whatever is about to go wrong."""

from cogs.drawing import deck
from cogs.drawing.canvas import Canvas
from cogs.drawing.felt import TABLE_MIDDLE, TABLE_WIDTH
from cogs.drawing.look import Look
from cogs.drawing.ornaments import emblem, flower
from cogs.drawing.palette import AMBER, GOLD, INK, MIST, PAPER, RED, WINE
from cogs.drawing.pen import Pen, polar
from engine.cards import Card

_HEIGHT = 350
_CARD = deck.MEDIUM
_LABEL = 200
_RADIUS = 570
_SPREAD = 4
"""Degrees between one card and the next."""


def draw_call(
    cards: tuple[Card, ...], face_down: tuple[Card, ...], stuck: tuple[Card, ...], look: Look
) -> bytes:
    canvas = Canvas(_HEIGHT, look, TABLE_WIDTH)
    texts = canvas.texts
    turned_over = []
    for place, card in enumerate(cards):
        if card in stuck:
            continue
        turn = _SPREAD * place - _SPREAD * (len(cards) - 1) // 2
        x, y = polar(_RADIUS + 20 * (card in face_down), turn)
        sprite = (
            deck.back(_CARD, turn) if card in face_down else deck.face(card, _CARD, look, turn=turn)
        )
        canvas.put(sprite, TABLE_MIDDLE + x, _RADIUS + 136 + y)
        if card in face_down:
            turned_over.append(TABLE_MIDDLE + x)
    # Neighbours share one label.
    if turned_over and turned_over[-1] - turned_over[0] < _LABEL + 70:
        turned_over = [sum(turned_over) / len(turned_over)]
    for x in turned_over:
        x = min(max(x, _LABEL / 2 + 8), TABLE_WIDTH - _LABEL / 2 - 8)
        canvas.tag(texts("picture-face-down"), x, 24, 28, _LABEL, RED)

    canvas.put(emblem(_mitten, 170), TABLE_MIDDLE - 16, 296)
    for card in stuck:
        canvas.put(deck.face(card, _CARD, look, turn=24), TABLE_MIDDLE + 80, 276)
        canvas.put(emblem(_honey, 96), TABLE_MIDDLE + 34, 310)
        canvas.tag(texts("picture-stuck"), TABLE_MIDDLE + 216, 324, 28, _LABEL, RED)
    if not stuck and not turned_over:
        canvas.tag(texts("picture-ready"), TABLE_MIDDLE, 28, 28, 400, GOLD, INK)
    return canvas.png()


def _mitten(pen: Pen) -> None:
    for side in pen.both_sides():
        side.line("M 27 -36 L 32 -45", MIST, 1.4)
    pen.shape("M -18 30 C -22 10 -26 -44 2 -44 C 28 -44 22 10 18 30", RED)
    pen.line("M -15 12 L -29 -7", RED, 15)
    pen.line("M -20.5 -5 Q -19 2 -16 5", WINE, 1.2)
    flower(pen.at(1, -14), 12, PAPER, GOLD)
    pen.line([(x, 14 + 2.5 * (-1) ** n) for n, x in enumerate(range(-16, 17, 4))], GOLD, 1.6)
    pen.box(-22, 25, 44, 24, 6, PAPER)


def _honey(pen: Pen) -> None:
    for colour, thicker in ((AMBER, 4), (GOLD, 0)):
        pen.line("M -26 -24 Q -4 -8 22 -22", colour, 24 + thicker)
        for x, length, width in ((-22, 10, 9), (-2, 34, 10), (18, 4, 9)):
            pen.line(((x, -16), (x, length)), colour, width + thicker)
            pen.dot(x, length, width * 0.72 + thicker / 2, colour)
    pen.line("M -28 -29 Q -22 -24 -14 -23", PAPER, 3.5)
