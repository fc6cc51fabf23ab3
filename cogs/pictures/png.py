"""Palette images as PNG files. Pillow's encoder takes five times as long over the same pixels."""

import struct
import zlib

from isal import isal_zlib
from PIL import Image

from cogs.pictures.palette import PALETTE

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_DEPTH, _INDEXED = 8, 3
_NO_FILTER = b"\0"


def png_of(*images: Image.Image) -> bytes:
    """Images of one width, each under the last."""
    width, height = images[0].width, sum(image.height for image in images)
    packer = isal_zlib.compressobj(2)
    packed: list[bytes] = []
    for image in images:
        # Each row begins with its filter, and the zero that pads one row serves the next.
        rows = memoryview(image.tobytes("raw", "P", width + 1))[:-1]
        packed += packer.compress(_NO_FILTER), packer.compress(rows)
    size = _chunk(b"IHDR", struct.pack(">IIBBxxx", width, height, _DEPTH, _INDEXED))
    return b"".join((_SIGNATURE, size, _COLOURS, _pixels(b"".join(packed) + packer.flush())))


def squeezed(png: bytes) -> bytes:
    """A file of `png_of`, a quarter smaller for three times the cost of drawing it."""
    head, colours, rest = png.partition(_COLOURS)
    if not colours:
        return png
    rows = isal_zlib.decompressobj().decompress(rest[8:])
    return head + colours + _pixels(zlib.compress(rows, 6))


def _pixels(packed: bytes) -> bytes:
    return _chunk(b"IDAT", packed) + _chunk(b"IEND", b"")


def _chunk(kind: bytes, body: bytes) -> bytes:
    return (
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", isal_zlib.crc32(kind + body))
    )


_COLOURS = _chunk(b"PLTE", PALETTE)
