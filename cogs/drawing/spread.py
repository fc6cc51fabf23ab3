"""Cards laid out in overlapping rows, so that every index shows."""

from collections.abc import Callable, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple, TypeAlias

from cogs.drawing import deck
from cogs.drawing.canvas import Canvas
from cogs.drawing.felt import TABLE_MIDDLE, TABLE_ROOM
from cogs.drawing.palette import BLUE
from engine.cards import Card, Hand

CardRow: TypeAlias = Sequence[Card]

_MARK = 24
"""The height of the "new" over a card."""


def capacity(room: int, width: int) -> int:
    """How many cards of a width can be read in one row."""
    return 1 + int((room - width) / (width * deck.INDEX_WIDTH))


def in_rows(cards: CardRow, most: int, group: Callable[[Card], int] = int) -> list[CardRow]:
    """The fewest and most even rows of at most `most` cards that split no group."""
    if len(cards) <= most:
        return [list(cards)] if cards else []
    groups = [list(alike) for _, alike in groupby(cards, group)]

    def filled(limit: int) -> list[CardRow]:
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
    cards: CardRow,
    x: float,
    y: float,
    room: int,
    width: int,
    trump: int | None,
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


class Fan(NamedTuple):
    """A hand across the table's width, in as few rows as can be read."""

    rows: list[CardRow]
    width: int
    new: Hand = 0

    @classmethod
    def of(cls, cards: CardRow, group: Callable[[Card], int], new: Hand = 0) -> "Fan":
        """Groups stay whole unless that costs a row."""
        width = deck.MEDIUM if len(cards) <= 2 * capacity(TABLE_ROOM, deck.MEDIUM) else deck.CROWDED
        most = capacity(TABLE_ROOM, width)
        return cls(min(in_rows(cards, most, group), in_rows(cards, most), key=len), width, new)

    @property
    def height(self) -> int:
        return self._tops[-1] + round(self.width * deck.HEIGHT) if self.rows else 0

    def lay(self, canvas: Canvas, top: int, trump: int | None, idle: Hand = 0) -> None:
        width = self.width
        for row, lower in zip(self.rows, self._tops, strict=True):
            y = top + lower + round(width * deck.HEIGHT) // 2
            middles = lay_row(canvas, row, TABLE_MIDDLE, y, TABLE_ROOM, width, trump, idle)
            left = middles.start - width // 2
            # Neighbours share one mark.
            for is_new, run in groupby(row, lambda card: self.new >> card & 1):
                span = middles.step * len(list(run))
                if is_new:
                    _mark(canvas, left, top + lower, span - max(0, middles.step - width))
                left += span

    @property
    def _tops(self) -> list[int]:
        tops, top = [], 0
        for row in self.rows:
            top += _MARK * any(self.new >> card & 1 for card in row)
            tops.append(top)
            top += round(self.width * 0.84)
        return tops


def _mark(canvas: Canvas, left: int, bottom: int, span: int) -> None:
    width, middle = max(span, 52), left + span / 2
    canvas.panel(middle - width / 2, bottom - _MARK, width, _MARK + 3, BLUE, 8)
    canvas.write(canvas.texts("picture-new"), middle, bottom - _MARK // 2 - 1, 25, width - 4)
