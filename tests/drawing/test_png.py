import zlib
from random import Random

import pytest
from PIL import Image

from cogs.drawing.palette import COLOURS
from cogs.drawing.png import Strip, png_of
from tests.flows.pictures import opened


def bodies(png, kind):
    at = 8
    while at < len(png):
        size = int.from_bytes(png[at : at + 4])
        chunk, check = png[at + 4 : at + 8 + size], png[at + 8 + size : at + 12 + size]
        assert zlib.crc32(chunk) == int.from_bytes(check)
        if chunk.startswith(kind):
            yield chunk[4:]
        at += 12 + size


@pytest.mark.parametrize("heights", [(1,), (300,), (1, 1, 1), (250, 92, 58), (58, 250, 58)])
def test_strips_join_into_one_stream_that_a_strict_reader_takes(heights):
    lot = Random(sum(heights))
    rows = [[bytes(lot.choices(range(len(COLOURS)), k=32)) * 20 for _ in range(n)] for n in heights]
    first, *rest = (Image.frombytes("P", (640, len(part)), b"".join(part)) for part in rows)
    png = png_of(first, *map(Strip.of, rest))

    lines = [row for part in rows for row in part]
    # Unlike Pillow, zlib insists on the stream's end and its checksum.
    assert zlib.decompress(b"".join(bodies(png, b"IDAT"))) == b"".join(b"\0" + r for r in lines)
    assert opened(png).tobytes() == b"".join(lines)
