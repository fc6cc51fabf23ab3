"""Cards laid out in overlapping rows, so that every index shows."""

from collections.abc import Callable, Sequence
from itertools import groupby
from math import ceil
from typing import TypeAlias

from cogs.pictures import deck
from cogs.pictures.canvas import Canvas
from engine.cards import Card, Hand

Row: TypeAlias = Sequence[Card]


def capacity(room: int, width: int) -> int:
    """How many cards of a width can be read in one row."""
    return 1 + int((room - width) / (width * deck.INDEX_WIDTH))


def in_rows(cards: Row, most: int, group: Callable[[Card], int] = int) -> list[Row]:
    """The fewest and most even rows of at most `most` cards that split no group."""
    groups = [list(alike) for _, alike in groupby(cards, group)]

    def filled(limit: int) -> list[Row]:
        rows: list[list[Card]] = []
        for alike in groups:
            if not rows or len(rows[-1]) + len(alike) > limit:
                rows.append([])
            rows[-1] += alike
        return list(rows)

    fewest = len(filled(most))
    limits = range(ceil(len(cards) / max(1, fewest)), most + 1)
    return next(rows for rows in map(filled, limits) if len(rows) == fewest)


def step_for(count: int, room: int, width: int) -> int:
    """From one card to the next in a row of `count`."""
    return min(width + 6, (room - width) // max(1, count - 1))


def lay_row(
    canvas: Canvas,
    cards: Row,
    x: float,
    y: float,
    room: int,
    width: int,
    trump: int | None = None,
    idle: Hand = 0,
) -> range:
    """Lay a row with its middle at a point and `idle` cards dimmed. Returns each card's middle."""
    step = step_for(len(cards), room, width)
    first = round(x) - step * (len(cards) - 1) // 2
    middles = range(first, first + step * len(cards), step)
    for card, middle in zip(cards, middles, strict=True):
        sprite = deck.face(card, width, canvas.look, trump)
        # The next card hides the rest, but for the gap at its round corners.
        seen = None if middle == middles[-1] else step + width // 7
        canvas.put(deck.dimmed(sprite) if idle >> card & 1 else sprite, middle, y, seen)
    return middles
