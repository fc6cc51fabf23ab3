"""Games to draw, and ways to look at what was drawn."""

from io import BytesIO
from random import Random

from PIL import Image, ImageChops

from cogs.pictures import Sitter
from cogs.pictures.palette import index_of
from engine.cards import hand_of, parse_card
from engine.game import Header, Start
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


def bout(*hands, moves=()):
    """Durak with hearts for trumps and the first seat to lead."""
    start = Start(tuple(map(hand, hands)), 2, 0)
    game = Playthrough.begin(Header("sunny", len(hands), options={"deck": 52}, start=start))
    for move in moves:
        game = game.play(game.game.parse_move(move))
    return game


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
