"""The sheet that a picture is put together on, from sprites and words."""

from functools import lru_cache
from typing import Literal, cast

from PIL import Image

from cogs.drawing.lettering import lettering
from cogs.drawing.look import Look
from cogs.drawing.palette import COLOURS, FELT, FELT_DARK, GOLD, PAPER, Colour, index_of, mix, sheet
from cogs.drawing.pen import Pen, Same, Sprite
from cogs.drawing.png import png_of
from data.text.texts import texts_for

WIDTH = 840
"""Of charts and standings. A phone shows it at about a third of that, so words are 24 or larger."""
MIDDLE = WIDTH // 2
TITLE_HEIGHT = 72

_SMALL_PANEL = 20_000
"""Up to so many pixels, a panel is kept as one sprite."""
_SHADES = 3
"""Steps from the ground to the ink at a smooth edge. More only make the file larger."""
_SHADE_OF = bytes(round(_SHADES * cover / 255) for cover in range(256))


class Canvas:
    """Its pixels are indexes into the palette, so a finished picture needs no converting."""

    def __init__(self, ground: Image.Image | int, look: Look, width: int = WIDTH) -> None:
        """Begin from a copy of a backdrop, or from bare felt of a given height."""
        self.look = look
        self.texts = texts_for(look.language)
        self.image = sheet(width, ground, FELT) if isinstance(ground, int) else ground.copy()

    @classmethod
    def titled(cls, height: int, title: str, look: Look, room: int = WIDTH - 48) -> "Canvas":
        canvas = cls(height, look)
        canvas.fill(FELT_DARK, (0, 0, WIDTH, TITLE_HEIGHT))
        canvas.fill(GOLD, (0, TITLE_HEIGHT - 3, WIDTH, TITLE_HEIGHT))
        canvas.write(title, 24, TITLE_HEIGHT // 2 - 1, 38, room, GOLD, "left")
        return canvas

    def fill(self, colour: Colour, box: tuple[int, int, int, int]) -> None:
        """Paint a rectangle, given by its left, top, right and bottom."""
        self.image.paste(index_of(colour), box)

    def put(self, sprite: Sprite, x: float, y: float, seen: int | None = None) -> None:
        """Lay a sprite with its middle at a point: all of it, or `seen` pixels from its left."""
        colours, mask = sprite.colours, sprite.mask
        width, height = mask.size
        left, top = round(x) - width // 2, round(y) - height // 2
        if seen and seen < width:
            strip = 0, 0, seen, height
            colours, mask = colours.crop(strip), mask.crop(strip)
        self.image.paste(colours, (left, top), mask)

    def stamp(self, mask: Image.Image, x: float, y: float, colour: Colour) -> None:
        """Paint through a mask with its middle at a point. Masks are shared: never draw on one."""
        self.put(_inked(Same(mask), colour, self._colour_at(x, y)), x, y)

    def write(
        self,
        text: str,
        x: float,
        y: float,
        size: int,
        room: float,
        colour: Colour = PAPER,
        align: Literal["left", "middle", "right"] = "middle",
    ) -> int:
        """Write a line no wider than `room`, and return its width."""
        mask = lettering(text, size, max(1, int(room)))
        shift = {"left": mask.width // 2, "middle": 0, "right": mask.width // 2 - mask.width}[align]
        self.stamp(mask, x + shift, y, colour)
        return mask.width

    def panel(
        self, x: float, y: float, width: int, height: int, colour: Colour, radius: int
    ) -> None:
        """A rectangle with round corners, from its top left."""
        left, top = round(x), round(y)
        radius = min(radius, width // 2, height // 2)
        if width * height <= _SMALL_PANEL:
            x, y = left + width // 2, top + height // 2
            self.put(_panel(width, height, radius, colour, self._colour_at(left, top)), x, y)
        else:
            self._paint_panel(left, top, width, height, colour, radius)

    def tag(
        self,
        text: str,
        x: float,
        y: float,
        size: int,
        room: int,
        ground: Colour,
        ink: Colour = PAPER,
    ) -> None:
        """Words on a pill no wider than `room`, with its middle at a point."""
        self.put(_tag(text, size, room, ground, ink, self._colour_at(x, y)), x, y)

    def png(self) -> bytes:
        return png_of(self.image)

    def sprite(self) -> Sprite:
        """The whole canvas as a sprite, to be cached and laid on bare felt."""
        return Sprite(self.image, _solid(self.image.size))

    def _colour_at(self, x: float, y: float) -> Colour:
        """What a smooth edge near a point has to blend with."""
        width, height = self.image.size
        point = min(max(round(x), 0), width - 1), min(max(round(y), 0), height - 1)
        return COLOURS[cast(int, self.image.getpixel(point))]

    def _paint_panel(
        self, left: int, top: int, width: int, height: int, colour: Colour, radius: int
    ) -> None:
        right, bottom = left + width - radius, top + height - radius
        corners = ((left, top), (right, top), (left, bottom), (right, bottom))
        for (x, y), mask in zip(corners, _corners(radius), strict=True) if radius else ():
            self.stamp(mask, x + radius // 2, y + radius // 2, colour)
        self.fill(colour, (left + radius, top, right, top + height))
        self.fill(colour, (left, top + radius, left + width, bottom))


@lru_cache(maxsize=512)
def _inked(mask: Same, ink: Colour, ground: Colour) -> Sprite:
    shades, size = mask.image.tobytes().translate(_SHADE_OF), mask.image.size
    colours = Image.frombytes("P", size, shades.translate(_ramp(ground, ink)))
    return Sprite(colours, Image.frombytes("1", size, shades, "raw", "1;8"))


@lru_cache(maxsize=256)
def _panel(width: int, height: int, radius: int, colour: Colour, ground: Colour) -> Sprite:
    pen = Pen(width, height, 2)
    pen.box(0, 0, width, height, radius, PAPER)
    return _inked.__wrapped__(Same(pen.image().getchannel("A")), colour, ground)


@lru_cache(maxsize=256)
def _tag(text: str, size: int, room: int, colour: Colour, ink: Colour, ground: Colour) -> Sprite:
    height, padding = round(size * 1.36), round(size * 0.6)
    words = lettering(text, size, room - padding // 2)
    width = max(height, min(room, words.width + 2 * padding))
    pill = _panel(width, height, height // 2, colour, ground)
    canvas = Canvas(pill.colours, Look())
    canvas.stamp(words, width // 2, height // 2, ink)
    return Sprite(canvas.image, pill.mask)


@lru_cache(maxsize=64)
def _solid(size: tuple[int, int]) -> Image.Image:
    return Image.new("1", size, 1)


@lru_cache(maxsize=512)
def _ramp(ground: Colour, ink: Colour) -> bytes:
    steps = (mix(ground, ink, shade / _SHADES) for shade in range(_SHADES + 1))
    return bytes(map(index_of, steps)).ljust(256)


@lru_cache(maxsize=64)
def _corners(radius: int) -> tuple[Image.Image, ...]:
    pen = Pen(2 * radius, 2 * radius, 4)
    pen.dot(radius, radius, radius, PAPER)
    disc = pen.image().getchannel("A")
    return tuple(
        disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)
    )
