"""Cards laid out in overlapping rows, so that every index shows."""

from collections.abc import Callable, Sequence
from itertools import groupby
from math import ceil
from typing import TypeAlias

from cogs.pictures import deck
from cogs.pictures.canvas import Canvas
from engine.cards import Card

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
    canvas: Canvas, cards: Row, x: float, y: float, width: int, step: int, trump: int | None
) -> None:
    """Lay a row with its middle at a point."""
    first = x - step * (len(cards) - 1) // 2
    for place, card in enumerate(cards):
        canvas.put(deck.face(card, width, canvas.look, trump), first + place * step, y)
