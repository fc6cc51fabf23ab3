"""A knockout: its latest rounds, as far as they can be read."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from cogs.drawing.canvas import MIDDLE, TITLE_HEIGHT, WIDTH, Canvas
from cogs.drawing.lettering import player_name
from cogs.drawing.look import Look
from cogs.drawing.ornaments import icon, pointer
from cogs.drawing.palette import FELT_DARK, GOLD, MIST, PAPER


class BracketSeat(NamedTuple):
    name: str
    score: str
    through: bool
    left: bool = False
    """Withdrawn or disqualified."""
    played_off: bool = False
    """A play-off, and not the score, settled whether they went on."""


class BracketRound(NamedTuple):
    title: str
    tables: tuple[tuple[BracketSeat, ...], ...]


BracketTable: TypeAlias = tuple[BracketSeat, ...]

_COLUMNS = 3
_GUTTER = 32
_SEAT = 30
_PADDING = 2
_GAP = 6
_TALLEST = 8 * (2 * _SEAT + 2 * _PADDING + _GAP)
"""Eight tables of two."""
_TOP = TITLE_HEIGHT + 44


class Column(NamedTuple):
    stage: int
    tables: list[BracketTable]


def draw_bracket(title: str, rounds: tuple[BracketRound, ...], look: Look) -> bytes:
    columns = _latest(rounds)
    first = columns[0].stage if columns else 0
    hidden = sum(len(stage.tables) for stage in rounds[first:]) - sum(
        len(c.tables) for c in columns
    )
    seats = [seat for column in columns for table in column.tables for seat in table]
    counts = {
        "played-off": any(seat.played_off for seat in seats),
        "struck-out": any(seat.left for seat in seats),
        "earlier-rounds": first,
        "more-tables": hidden,
    }
    notes = [(key, int(count)) for key, count in counts.items() if count]
    tall = max([160, *(sum(map(_height, column.tables)) for column in columns)])
    canvas = Canvas.titled(_TOP + tall + 10 + 32 * len(notes), title, look)

    width = min(380, (WIDTH - 24 + _GUTTER) // max(1, len(columns)) - _GUTTER)
    left = (WIDTH + _GUTTER - len(columns) * (width + _GUTTER)) // 2
    before: list[tuple[BracketTable, int]] = []
    for place, (stage, tables) in enumerate(columns):
        canvas.write(rounds[stage].title, left + width / 2, _TOP - 22, 26, width, MIST)
        spare = (tall - sum(map(_height, tables))) // max(1, len(tables))
        top, drawn = _TOP + spare // 2, []
        for table in tables:
            _draw_table(canvas, table, left, top, width)
            drawn.append((table, top + (_height(table) - _GAP) // 2))
            top += _height(table) + spare
        if place and columns[place - 1].stage != stage:
            _join(canvas, before, drawn, left)
        before, left = drawn, left + width + _GUTTER
    for line, (key, number) in enumerate(notes):
        note = canvas.texts(f"picture-{key}", count=number)
        canvas.write(note, MIDDLE, _TOP + tall + 18 + 32 * line, 25, WIDTH - 40, MIST)
    return canvas.png()


def _height(table: BracketTable) -> int:
    return _SEAT * len(table) + 2 * _PADDING + _GAP


def _latest(rounds: Sequence[BracketRound]) -> list[Column]:
    """Columns for the last round, and for each round before it that fits whole."""
    columns: list[Column] = []
    for stage in reversed(range(len(rounds))):
        own = [Column(stage, [])]
        for table in rounds[stage].tables:
            if sum(map(_height, (*own[-1].tables, table))) > _TALLEST:
                own.append(Column(stage, []))
            own[-1].tables.append(table)
        if columns and len(columns) + len(own) > _COLUMNS:
            break
        columns = own[:_COLUMNS] + columns
    return columns


def _draw_table(canvas: Canvas, table: BracketTable, left: int, top: int, width: int) -> None:
    canvas.panel(left, top, width, _height(table) - _GAP, FELT_DARK, 8)
    decided = any(seat.through for seat in table)
    for place, (name, score, through, withdrawn, played_off) in enumerate(table):
        y = top + _PADDING + _SEAT * place + _SEAT // 2
        ink = GOLD if through else MIST if decided else PAPER
        if through:
            canvas.stamp(icon(pointer, 16), left + 14, y, GOLD)
        score += "*" * played_off
        used = canvas.write(score, left + width - 10, y, 25, 80, ink, "right")
        name = player_name(name, place + 1, canvas.texts)
        long = canvas.write(name, left + 27, y, 25, width - used - 46, ink, "left")
        if withdrawn:
            canvas.fill(ink, (left + 25, y, left + 29 + int(long), y + 2))


def _join(
    canvas: Canvas,
    before: Sequence[tuple[BracketTable, int]],
    after: Sequence[tuple[BracketTable, int]],
    left: int,
) -> None:
    """Draw lines to where each table's players went, unless lines would meet and mislead."""
    names = Counter(seat.name for table, _ in after for seat in table)
    seated = {seat.name: y for table, y in after for seat in table if names[seat.name] == 1}
    paths = sorted(
        {
            (y, seated[s.name])
            for table, y in before
            for s in table
            if s.through and s.name in seated
        }
    )
    spans = [
        (min(ends), max(ends))
        for _, goal in after
        if (ends := [y for path in paths if path[1] == goal for y in path])
    ]
    if any(upper[1] >= lower[0] for upper, lower in pairwise(spans)):
        return
    bend = left - _GUTTER // 2
    for start, end in paths:
        canvas.fill(MIST, (left - _GUTTER, start - 1, bend, start + 1))
        canvas.fill(MIST, (bend - 1, min(start, end) - 1, bend + 1, max(start, end) + 1))
        canvas.fill(MIST, (bend, end - 1, left, end + 1))
