"""Palette images as PNG files. Pillow's encoder takes five times as long over the same pixels.

A file is made of strips that are compressed apart, so one that has not changed is not done again.
"""

import struct
from typing import NamedTuple

from isal import isal_zlib
from PIL import Image

from cogs.drawing.palette import PALETTE

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_DEPTH, _INDEXED = 8, 3
_NO_FILTER = b"\0"
_BARE = -15
"""Asks for a deflate stream with no header or checksum, which can follow another."""
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x9c", b"\x03\x00"
_ADLER = 65521


class Strip(NamedTuple):
    """Whole rows of a picture, compressed."""

    width: int
    height: int
    chunk: bytes
    adler: int

    @classmethod
    def of(cls, image: Image.Image) -> "Strip":
        # Each row begins with its filter, and the zero that pads one row serves the next.
        rows = memoryview(image.tobytes("raw", "P", image.width + 1))[:-1]
        packer = isal_zlib.compressobj(2, wbits=_BARE)
        packed = packer.compress(_NO_FILTER) + packer.compress(rows)
        chunk = _chunk(b"IDAT", packed + packer.flush(isal_zlib.Z_SYNC_FLUSH))
        return cls(*image.size, chunk, isal_zlib.adler32(rows, isal_zlib.adler32(_NO_FILTER)))


def png_of(*parts: Image.Image | Strip) -> bytes:
    """Images of one width, each under the last."""
    strips = [part if isinstance(part, Strip) else Strip.of(part) for part in parts]
    width, height = strips[0].width, sum(strip.height for strip in strips)
    size = _chunk(b"IHDR", struct.pack(">IIBBxxx", width, height, _DEPTH, _INDEXED))
    last = _chunk(b"IDAT", _LAST_BLOCK + struct.pack(">I", _adler_of(strips)))
    return b"".join((_SIGNATURE, size, _START, *(strip.chunk for strip in strips), last, _END))


def _adler_of(strips: list[Strip]) -> int:
    """The checksum of all their rows, from each one's own: Adler-32 is two running sums."""
    low, high = 1, 0
    for width, height, _, adler in strips:
        high += (adler >> 16) + (low - 1) * (width + 1) * height
        low += (adler & 0xFFFF) - 1
    return high % _ADLER << 16 | low % _ADLER


def _chunk(kind: bytes, body: bytes) -> bytes:
    return (
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", isal_zlib.crc32(kind + body))
    )


_START = _chunk(b"PLTE", PALETTE) + _chunk(b"IDAT", _ZLIB_HEADER)
_END = _chunk(b"IEND", b"")
