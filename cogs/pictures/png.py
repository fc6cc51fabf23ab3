"""Palette images as PNG files. Pillow's encoder takes five times as long over the same pixels."""

import struct

from isal import isal_zlib
from PIL import Image

from cogs.pictures.palette import PALETTE

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_DEPTH, _INDEXED = 8, 3


def png_of(*images: Image.Image) -> bytes:
    """Images of one width, each under the last."""
    width, height = images[0].width, sum(image.height for image in images)
    # Each row begins with its filter. Cropping past the edge pads it with 0, which is none.
    rows = b"".join(image.crop((-1, 0, width, image.height)).tobytes() for image in images)
    return b"".join(
        (
            _SIGNATURE,
            _chunk(b"IHDR", struct.pack(">IIBBxxx", width, height, _DEPTH, _INDEXED)),
            _chunk(b"PLTE", PALETTE),
            _chunk(b"IDAT", isal_zlib.compress(rows, 2)),
            _chunk(b"IEND", b""),
        )
    )


def _chunk(kind: bytes, body: bytes) -> bytes:
    return (
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", isal_zlib.crc32(kind + body))
    )
