"""Words as masks: made legible in the one font there is, and fitted to their box."""

import re
import unicodedata
from functools import lru_cache
from importlib.resources import files

from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont

from data.text.texts import Texts

_FONT = str(files("cogs.drawing") / "font" / "Roboto-Bold.ttf")
_NO_GLYPH = "\U0010ffff"
_LONGEST = 120
"""More characters than any box holds."""

_ANY_ROOM = 1000
_SMALLEST = 0.8
_NARROWEST = 0.85
"""A long text is first set smaller, then narrower, and only then cut short."""


@lru_cache(maxsize=48)
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)


def _glyph(sign: str) -> bytes:
    sheet = Image.new("L", (32, 32))
    ImageDraw.Draw(sheet).text((8, 4), sign, 255, _font(16))
    return sheet.tobytes()


@lru_cache(maxsize=4096)
def _spelled(sign: str) -> str:
    if sign.isspace():
        return " "
    kind = unicodedata.category(sign)
    if kind[0] == "C":
        return ""
    # Marks left over after composing would pile up outside the line, even where the font has them.
    if kind[0] != "M" and (glyph := _glyph(sign)) != _glyph(_NO_GLYPH) and any(glyph):
        return sign
    spelling = anyascii(sign)
    is_picture = kind in ("So", "Sk", "Me") or (len(spelling) > 2 and spelling[0] == ":")
    return "" if is_picture else spelling


def legible(text: str) -> str:
    """The text on one line, with emoji dropped and scripts the font lacks in Latin letters."""
    composed = unicodedata.normalize("NFC", text[:_LONGEST])
    return " ".join("".join(map(_spelled, composed)).split())


@lru_cache(maxsize=2048)
def player_name(name: str, number: int, texts: Texts) -> str:
    """A name made of emoji alone is spelled out, and one with nothing to see becomes a number."""
    return (
        legible(name)
        or legible(re.sub("[:_]", " ", anyascii(name[:_LONGEST])))
        or texts("picture-player", number=number)
    )


def lettering(text: str, size: int, room: int) -> Image.Image:
    """A mask at most `room` wide, whose middle row is the middle of a capital letter."""
    # Most words fit, and then one mask serves whatever the room.
    natural = _fitted(text, size, _ANY_ROOM)
    return natural if natural.width <= room else _fitted(text, size, room)


@lru_cache(maxsize=1024)
def _fitted(text: str, size: int, room: int) -> Image.Image:
    text = legible(text)
    length = _font(size).getlength(text)
    if length > room:
        size = max(round(size * _SMALLEST), int(size * room / length))
    font = _font(size)
    while len(text) > 1 and font.getlength(text) * _NARROWEST > room:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    left, _, right, _ = font.getbbox(text)
    height = 2 * round(size * 0.66)
    mask = Image.new("L", (max(1, round(right - left)), height))
    baseline = height // 2 + round(size * 0.355)
    ImageDraw.Draw(mask).text((-left, baseline), text, 255, font, "ls")
    return mask.resize((room, height), Image.Resampling.LANCZOS) if mask.width > room else mask


@lru_cache(maxsize=256)
def rank_letters(rank: str, size: int, room: int) -> Image.Image:
    """A card's rank at full height, however narrow that makes it."""
    mask = lettering(rank, size, 4 * size)
    return mask.resize((min(room, mask.width), mask.height), Image.Resampling.LANCZOS)
