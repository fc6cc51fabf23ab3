"""A puzzle: the bout between two open hands."""

from cogs.pictures.bout import BoutPainter
from cogs.pictures.canvas import Canvas
from cogs.pictures.felt import GAP, TABLE_WIDTH
from cogs.pictures.hand import held_cards, in_order
from cogs.pictures.look import Look, Sitter
from cogs.pictures.png import png_of
from cogs.pictures.spread import Fan
from engine.bout import BoutView
from engine.cards import Hand, suit_of


def draw_puzzle(view: BoutView, other: Hand, sitters: tuple[Sitter, ...], look: Look) -> bytes:
    """From seat 0, with the `other` hand face up across the table."""
    painter = BoutPainter[BoutView]()
    table = painter.table(view, painter.seats(view, sitters, look), look)
    if view.result:
        return table.png()
    fan = Fan.of(in_order(other, view, look.order), suit_of)
    across = Canvas(GAP + fan.height, look, TABLE_WIDTH)
    fan.lay(across, GAP, view.trump)
    return png_of(across.image, table.image, held_cards(view, look, new=0).image)
