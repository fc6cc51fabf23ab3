"""Games to draw, and ways to look at what was drawn."""

from io import BytesIO
from random import Random

from PIL import Image, ImageChops

from cogs.drawing.look import Sitter
from cogs.drawing.palette import index_of
from cogs.drawing.png import png_of
from cogs.games.painters import PAINTERS
from cogs.games.turn_picture import draw_seat_view
from engine.cards import hand_of, parse_card
from engine.playthrough import Playthrough


def cards(text):
    return tuple(map(parse_card, text.split()))


def hand(text):
    return hand_of(cards(text))


def sitters(count):
    return tuple(Sitter(f"Guest {seat}") for seat in range(count))


def played(header):
    """Every position of a random game in which a winning hand is always thrown."""
    lot = Random(header.seed)
    positions = [Playthrough.begin(header)]
    while legal := positions[-1].legal:
        throws = [move for move in legal if move.verb == "throw"]
        positions.append(positions[-1].play(lot.choice(throws or legal)))
    return positions


def opened(png):
    """The picture, which must be a landscape PNG."""
    image = Image.open(BytesIO(png), formats=["PNG"])
    image.load()
    assert image.width > image.height
    return image


def changed(one, other):
    """The box around all that differs between two pictures, or None."""
    return ImageChops.difference(opened(one).convert("RGB"), opened(other).convert("RGB")).getbbox()


def pixels(png, colour):
    counts = opened(png).convert("RGB").getcolors()
    return sum(count for count, found in counts if found == colour)


def box_of(png, colour):
    """The box around all pixels of a colour, or None."""
    wanted = index_of(colour)
    return opened(png).point(lambda index: index == wanted).getbbox()


def draw_hand(view, look, new=0):
    """The part of a player's picture that lies under the table."""
    sitters = tuple(Sitter(str(seat)) for seat in range(len(view.counts)))
    painter = PAINTERS[view.game]
    table = painter.table(view, painter.seats(view, sitters, look), look).image
    whole = Image.open(BytesIO(draw_seat_view(view, sitters, look, new)))
    return png_of(whole.crop((0, min(table.height, whole.height - 1), *whole.size)))
