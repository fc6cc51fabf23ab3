"""A tournament's table of results, and its podium."""

from itertools import zip_longest
from random import Random

from cogs.drawing.canvas import MIDDLE, TITLE_HEIGHT, WIDTH, Canvas
from cogs.drawing.lettering import lettering, player_name
from cogs.drawing.look import Look
from cogs.drawing.ornaments import flower
from cogs.drawing.palette import (
    AMBER,
    BRONZE,
    BROWN,
    FELT_DARK,
    FELT_LIGHT,
    GOLD,
    INK,
    MIST,
    PAPER,
    RED,
    SILVER,
    STEEL,
    Colour,
)
from cogs.drawing.pen import Pen, mirrored

METALS = ((GOLD, AMBER), (SILVER, STEEL), (BRONZE, BROWN))
_MEDALS = {str(place): metal for place, (metal, _) in enumerate(METALS, 1)}
_MOST_ROWS = 16
_NAME_LEFT = 84
_FIGURES_ROOM = 480
_PODIUM_HEIGHT = 500


def draw_standings(
    title: str, headings: tuple[str, ...], rows: tuple[tuple[str, ...], ...], look: Look
) -> bytes:
    """Each row is a rank, a name and then figures, under one heading each."""
    shown, more = rows[:_MOST_ROWS], len(rows) - _MOST_ROWS
    pitch, size = (48, 31) if len(shown) <= 10 else (35, 27)
    first = TITLE_HEIGHT + 44
    foot = first + pitch * len(shown)
    canvas = Canvas.titled(foot + (48 if more > 0 else 14), title, look)

    columns = list(zip_longest(headings, *shown, fillvalue=""))[2:]
    room = min(170, _FIGURES_ROOM // max(1, len(columns)))
    widths = [
        max(lettering(text, 27, room - 20).width for text in column) + 30 for column in columns
    ]
    edges = [WIDTH - 26 - sum(widths[place + 1 :]) for place in range(len(widths))]
    name_room = WIDTH - 26 - sum(widths) - _NAME_LEFT

    def write_row(row: tuple[str, ...], y: float, size: int, ink: Colour) -> None:
        rank, name, *figures = (*row, "", "")
        if medal := _MEDALS.get(rank.strip("=.")):
            canvas.tag(rank, 44, y, size - 5, 60, medal, INK)
        else:
            canvas.write(rank, 44, y, size, 60, MIST)
        canvas.write(name, _NAME_LEFT, y, size, name_room, ink, "left")
        for figure, edge, width in zip(figures, edges, widths, strict=False):
            canvas.write(figure, edge, y, size, width - 14, ink, "right")

    write_row(headings, first - 22, 24, MIST)
    for place, row in enumerate(shown):
        top = first + place * pitch
        if place % 2 == 0:
            canvas.panel(10, top, WIDTH - 20, pitch, FELT_LIGHT, 8)
        name = player_name(row[1], place + 1, canvas.texts)
        write_row((row[0], name, *row[2:]), top + pitch // 2, size, PAPER)
    if more > 0:
        canvas.write(
            canvas.texts("picture-more-players", count=more), MIDDLE, foot + 24, 26, 780, MIST
        )
    return canvas.png()


def draw_podium(title: str, names: tuple[str, ...], look: Look) -> bytes:
    """The first three names, or fewer, each with a samovar for a cup."""
    canvas = Canvas.titled(_PODIUM_HEIGHT, title, look)
    names = names[:3]
    centre = MIDDLE + (134 if len(names) == 2 else 0)
    steps = [(centre, 310), (centre - 268, 350), (centre + 268, 376)][: len(names)]
    pen = Pen(WIDTH, _PODIUM_HEIGHT, 2)
    lot = Random(0)
    for _ in range(46):
        scrap = pen.at(lot.uniform(10, WIDTH - 10), lot.uniform(90, 330), 1, lot.uniform(0, 180))
        scrap.box(-6, -3, 12, 6, 1, lot.choice((GOLD, RED, PAPER, MIST)))
    for place, (x, top) in enumerate(steps):
        pen.box(x - 130, top, 260, _PODIUM_HEIGHT, 14, FELT_DARK)
        samovar(pen.at(x, top, 1.6 if place else 2.1), *METALS[place])
    canvas.put(pen.sprite(), MIDDLE, _PODIUM_HEIGHT // 2)
    for place, ((x, top), name) in enumerate(zip(steps, names, strict=True), 1):
        canvas.write(player_name(name, place, canvas.texts), x, top + 36, 38, 240)
        y = (top + 60 + _PODIUM_HEIGHT) / 2
        canvas.write(str(place), x, y, (96, 68, 52)[place - 1], 100, _MEDALS[str(place)])
    return canvas.png()


def samovar(pen: Pen, metal: Colour, shade: Colour) -> None:
    """About 105 high, standing on the origin."""
    for side in pen.both_sides():
        side.line("M 24 -64 C 42 -72 42 -48 25 -50", shade, 3.6)
        side.line("M 12 -7 L 18 -2", shade, 4)
    pen.shape(mirrored("M 0 -24 L 7 -24 Q 6 -12 17 -10 L 17 -6 L 0 -6"), shade)
    pen.shape(mirrored("M 0 -68 L 24 -68 C 34 -46 26 -24 8 -21 L 0 -21"), metal)
    pen.shape(mirrored("M 0 -84 L 12 -84 L 9 -77 Q 20 -75 22 -69 L 0 -69"), metal)
    pen.box(-26, -71, 52, 5, 2.5, shade)
    pen.line("M -20 -60 Q -23 -48 -18 -38", PAPER, 2.2)
    flower(pen.at(0, -51), 10, RED, PAPER)
    pen.line("M 16 -30 L 33 -30 Q 39 -30 39 -23", shade, 4)
    pen.line("M 30 -30 L 30 -35", shade, 2.4)
    pen.dot(30, -36, 2.6, metal)
    pen.shape("M 31 -11 L 47 -11 Q 47 0 39 0 Q 31 0 31 -11", PAPER)
    pen.dot(39, -6, 2, RED)

    pen.line("M 7 -90 Q 14 -90 16 -97", PAPER, 2.8)
    pen.line("M -8 -97 C -18 -99 -17 -88 -8 -88", PAPER, 1.8)
    pen.box(-10, -100, 20, 16, 7, PAPER)
    pen.dot(0, -101.5, 2, RED)
    flower(pen.at(0, -92), 5, RED, GOLD)
