"""Smooth shapes: drawn several times too large, then shrunk into a sprite."""

import re
from collections.abc import Iterable, Sequence
from copy import copy
from functools import lru_cache
from itertools import pairwise
from math import ceil, cos, radians, sin
from typing import NamedTuple, TypeAlias

from PIL import Image, ImageDraw

from cogs.drawing.palette import FELT, Colour, indexed

Point: TypeAlias = tuple[float, float]
Points: TypeAlias = tuple[Point, ...]
Paint: TypeAlias = Colour | tuple[int, int, int, int]

_CURVE_STEPS = 10
_SOLID = [255 * (alpha >= 80) for alpha in range(256)]


class Sprite(NamedTuple):
    """A finished drawing, at a byte a pixel and a mask. Sprites are shared: never draw on one."""

    colours: Image.Image
    mask: Image.Image

    @classmethod
    def of(cls, image: Image.Image) -> "Sprite":
        """Palette indexes do not blend, so a soft edge is blended with felt beforehand."""
        on_felt = Image.new("RGB", image.size, FELT)
        on_felt.paste(image, mask=image)
        return cls(indexed(on_felt), image.getchannel("A").point(_SOLID, "1"))


class Same:
    """An image as a cache key, equal only to itself. Pillow's images are not hashable."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image

    def __hash__(self) -> int:
        return id(self.image)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.image is self.image


@lru_cache(maxsize=256)
def trace(path: str) -> Points:
    """The points along an SVG path of absolute M, L, Q and C commands."""
    points: list[complex] = []
    for command, text in re.findall(r"([MLQC])([^MLQC]+)", path):
        numbers = [float(number) for number in text.split()]
        controls = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if command in "ML":
            points += controls
            continue
        controls.insert(0, points[-1])
        for step in range(1, _CURVE_STEPS + 1):
            level, share = controls, step / _CURVE_STEPS
            while len(level) > 1:
                level = [a + (b - a) * share for a, b in pairwise(level)]
            points += level
    return tuple((point.real, point.imag) for point in points)


def mirrored(half: str) -> Points:
    """A symmetric outline, from the path of its right half."""
    points = trace(half)
    return (*points, *((-x, y) for x, y in reversed(points)))


def polar(radius: float, degrees: float) -> Point:
    """The point at a bearing: 0 is up, and 90 is right."""
    return radius * sin(radians(degrees)), -radius * cos(radians(degrees))


def star(points: int, outer: float, inner: float) -> Points:
    return tuple(polar(inner if n % 2 else outer, 180 * n / points) for n in range(2 * points))


class Pen:
    """Draws on a clear sheet of `width` by `height` pixels."""

    def __init__(self, width: float, height: float, fineness: int = 3) -> None:
        self._fineness = fineness
        self._sheet = Image.new("RGBA", (ceil(width) * fineness, ceil(height) * fineness))
        self._draw = ImageDraw.Draw(self._sheet)
        self._origin = 0j
        self._unit = complex(fineness)
        self._mirror = 1

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> "Pen":
        """A pen on the same sheet with its origin here, scaled, and turned clockwise."""
        pen = copy(self)
        pen._origin = self._origin + complex(x * self._mirror, y) * self._unit
        angle = radians(turn * self._mirror)
        pen._unit = self._unit * scale * complex(cos(angle), sin(angle))
        return pen

    def both_sides(self) -> tuple["Pen", "Pen"]:
        """This pen and its mirror image."""
        other = copy(self)
        other._mirror = -self._mirror
        return self, other

    def shape(self, outline: str | Sequence[Point], paint: Paint) -> None:
        self._draw.polygon(self._placed(outline), paint)

    def line(self, path: str | Sequence[Point], paint: Paint, width: float) -> None:
        points = trace(path) if isinstance(path, str) else path
        self._draw.line(self._placed(points), paint, max(1, round(width * abs(self._unit))))
        # Round ends and joints; Pillow's own joints leave cracks.
        self.dots(points, width / 2, paint)

    def dot(self, x: float, y: float, radius: float, paint: Paint) -> None:
        self.dots(((x, y),), radius, paint)

    def dots(self, centres: Iterable[Point], radius: float, paint: Paint) -> None:
        reach = max(0, radius * abs(self._unit) - 0.5)
        for x, y in self._placed(centres):
            self._draw.ellipse((x - reach, y - reach, x + reach, y + reach), paint)

    def box(
        self, x: float, y: float, width: float, height: float, radius: float, paint: Paint
    ) -> None:
        """A rectangle with round corners, from its top left."""
        left, right = x + radius, x + width - radius
        top, bottom = y + radius, y + height - radius
        corners = ((right, top), (right, bottom), (left, bottom), (left, top))
        outline = [
            (centre_x + dx, centre_y + dy)
            for quarter, (centre_x, centre_y) in enumerate(corners)
            for dx, dy in (polar(radius, 90 * quarter + step) for step in range(0, 91, 15))
        ]
        self.shape(outline, paint)

    def image(self) -> Image.Image:
        return self._sheet.reduce(self._fineness)

    def sprite(self) -> Sprite:
        return Sprite.of(self.image())

    def _placed(self, points: str | Iterable[Point]) -> list[Point]:
        origin, unit, mirror = self._origin, self._unit, self._mirror
        given = trace(points) if isinstance(points, str) else points
        spots = (origin + complex(x * mirror, y) * unit for x, y in given)
        return [(spot.real, spot.imag) for spot in spots]
