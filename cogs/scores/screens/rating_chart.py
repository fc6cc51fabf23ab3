"""A rating over a player's games."""

from collections.abc import Sequence
from itertools import count
from math import ceil, floor

from cogs.drawing.canvas import MIDDLE, WIDTH, Canvas
from cogs.drawing.look import Look
from cogs.drawing.palette import FELT_DARK, FELT_LIGHT, GOLD, INK, MIST, PAPER
from cogs.drawing.pen import Pen

_HEIGHT = 440
_LEFT, _RIGHT, _TOP, _BOTTOM = 96, WIDTH - 30, 100, 380
_MOST_POINTS = 240
_MOST_DOTS = 30


def draw_chart(ratings: tuple[float, ...], title: str, look: Look) -> bytes:
    """`ratings` has at least two: the one before any game, and then one after each game."""
    canvas = Canvas.titled(_HEIGHT, title, look, WIDTH - 190)
    levels = _levels(min(ratings), max(ratings))

    def height(rating: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (rating - levels[0]) / (levels[-1] - levels[0])

    def across(game: int) -> float:
        return _LEFT + (_RIGHT - _LEFT) * (game / (len(ratings) - 1))

    points = [(across(game), height(ratings[game])) for game in _games_to_plot(ratings)]
    pen = Pen(WIDTH, _HEIGHT, 2)
    pen.shape([(points[0][0], _BOTTOM), *points, (points[-1][0], _BOTTOM)], FELT_LIGHT)
    for level in levels:
        pen.line(((_LEFT, height(level)), (_RIGHT, height(level))), FELT_DARK, 2)
        canvas.write(str(level), _LEFT - 14, height(level), 26, _LEFT - 20, MIST, "right")
    pen.line(points, GOLD, 5 if len(points) < 100 else 3)
    if len(points) <= _MOST_DOTS:
        pen.dots(points, 6, GOLD)
    pen.dot(*points[-1], 11, PAPER)
    pen.dot(*points[-1], 6, GOLD)
    canvas.put(pen.sprite(), MIDDLE, _HEIGHT // 2)
    for game in {0, (len(ratings) - 1) // 2, len(ratings) - 1}:
        canvas.write(str(game), min(across(game), WIDTH - 44), _BOTTOM + 32, 26, 80, MIST)
    canvas.tag(str(round(ratings[-1])), WIDTH - 86, 35, 34, 140, GOLD, INK)
    return canvas.png()


def _levels(lowest: float, highest: float) -> range:
    """Up to six round figures that span the ratings."""
    steps = (digit * 10**power for power in count(1) for digit in (1, 2, 5))
    step = next(step for step in steps if 4 * step > highest - lowest + 2)
    return range(floor((lowest - 1) / step) * step, ceil((highest + 1) / step) * step + 1, step)


def _games_to_plot(ratings: Sequence[float]) -> list[int]:
    """The first, the last, and each stretch's best and worst."""
    stretch = ceil(2 * len(ratings) / _MOST_POINTS)
    games = {0, len(ratings) - 1}
    for start in range(0, len(ratings), stretch):
        part = range(start, min(start + stretch, len(ratings)))
        games |= {min(part, key=ratings.__getitem__), max(part, key=ratings.__getitem__)}
    return sorted(games)
