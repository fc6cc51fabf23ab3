"""A leaderboard to show around: its medallists on their steps, and the others below."""

from typing import NamedTuple

from cogs.drawing.canvas import MIDDLE, TITLE_HEIGHT, WIDTH, Canvas
from cogs.drawing.lettering import player_name
from cogs.drawing.look import Look
from cogs.drawing.palette import FELT_DARK, FELT_LIGHT, GOLD, INK, MIST, PAPER
from cogs.drawing.pen import Pen
from cogs.drawing.standings import METALS, samovar

_STAGE_HEIGHT = 366
_STEP_WIDTH = 260
_STEP_TOPS = (176, 204, 220)
_SAMOVAR_SIZES = (1.55, 1.3, 1.15)
_PITCH = 52


class BoardRow(NamedTuple):
    rank: int
    name: str
    score: str
    detail: str
    medal: bool


def draw_board(title: str, period: str, rows: tuple[BoardRow, ...], look: Look) -> bytes:
    """Medallists come first in `rows`. Those who share a place share its metal and its height."""
    on_steps = [row for row in rows[:3] if row.medal]
    others = rows[len(on_steps) :]
    top = TITLE_HEIGHT + (_STAGE_HEIGHT if on_steps else 0) + 12
    canvas = Canvas.titled(top + _PITCH * len(others) + (12 if others else 0), title, look, 430)
    canvas.write(period, WIDTH - 24, TITLE_HEIGHT // 2, 28, 340, MIST, "right")
    if on_steps:
        _stage(canvas, on_steps)
    for number, row in enumerate(others):
        y = top + number * _PITCH + _PITCH // 2
        if number % 2 == 0:
            canvas.panel(14, y - _PITCH // 2, WIDTH - 28, _PITCH, FELT_LIGHT, 10)
        if row.medal:
            canvas.tag(str(row.rank), 56, y, 28, 70, METALS[row.rank - 1][0], INK)
        else:
            canvas.write(str(row.rank), 56, y, 32, 76, MIST)
        canvas.write(player_name(row.name, row.rank, canvas.texts), 104, y, 34, 340, PAPER, "left")
        canvas.write(row.detail, WIDTH - 164, y, 26, 220, MIST, "right")
        canvas.write(row.score, WIDTH - 32, y, 36, 120, GOLD, "right")
    return canvas.png()


def _stage(canvas: Canvas, rows: list[BoardRow]) -> None:
    centre = MIDDLE + (136 if len(rows) == 2 else 0)
    steps = list(zip((centre, centre - 272, centre + 272), rows, strict=False))
    pen = Pen(WIDTH, _STAGE_HEIGHT, 2)
    for x, row in steps:
        top, (metal, shade) = _STEP_TOPS[row.rank - 1], METALS[row.rank - 1]
        pen.box(x - _STEP_WIDTH // 2, top, _STEP_WIDTH, _STAGE_HEIGHT - top, 14, FELT_DARK)
        pen.box(x - _STEP_WIDTH // 2, top, _STEP_WIDTH, 8, 4, metal)
        samovar(pen.at(x, top, _SAMOVAR_SIZES[row.rank - 1]), metal, shade)
    canvas.put(pen.sprite(), MIDDLE, TITLE_HEIGHT + _STAGE_HEIGHT // 2)
    for x, row in steps:
        top, room = TITLE_HEIGHT + _STEP_TOPS[row.rank - 1], _STEP_WIDTH - 20
        pitch = (TITLE_HEIGHT + _STAGE_HEIGHT - top - 8) / 3.2
        name = player_name(row.name, row.rank, canvas.texts)
        canvas.write(name, x, top + 8 + 0.62 * pitch, 38, room)
        size = 54 if row.rank == 1 else 42
        canvas.write(row.score, x, top + 8 + 1.66 * pitch, size, room, METALS[row.rank - 1][0])
        canvas.write(row.detail, x, top + 8 + 2.64 * pitch, 26, room, MIST)
