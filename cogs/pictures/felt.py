"""The table top."""

from functools import cache

from PIL import Image

from cogs.pictures.canvas import MIDDLE, Canvas
from cogs.pictures.look import Look
from cogs.pictures.ornaments import flower, sprig
from cogs.pictures.palette import FELT, FELT_LIGHT
from cogs.pictures.pen import Pen

HEIGHT = 540
CENTRE = MIDDLE, HEIGHT // 2

TABLE_WIDTH = 640
"""Of a game's picture. A phone shows it 265 wide, so words are 26 or larger."""
TABLE_MIDDLE = TABLE_WIDTH // 2
GAP = 8
TABLE_ROOM = TABLE_WIDTH - 2 * GAP


@cache
def cloth() -> Image.Image:
    """Felt with a wreath woven into it, as a backdrop for a picture of the full width."""
    canvas = Canvas(HEIGHT, Look())
    # So faint a pattern needs no smoothing, which would only make every file larger.
    pen = Pen(HEIGHT, HEIGHT, 1)
    middle = pen.at(HEIGHT / 2, HEIGHT / 2)
    middle.dot(0, 0, 196, FELT_LIGHT)
    for angle in range(0, 360, 45):
        spoke = middle.at(0, 0, 1, angle)
        flower(spoke.at(0, -222), 14, FELT_LIGHT, FELT)
        for side in spoke.both_sides():
            sprig(side.at(14, -218, 2.1, 10), FELT_LIGHT, FELT_LIGHT)
    canvas.put(pen.sprite(), *CENTRE)
    return canvas.image
