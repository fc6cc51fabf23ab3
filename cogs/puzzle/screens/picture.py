"""A puzzle: the bout between two open hands."""

from cogs.drawing.canvas import Canvas
from cogs.drawing.felt import GAP, TABLE_WIDTH
from cogs.drawing.look import Look, Sitter
from cogs.drawing.png import png_of
from cogs.drawing.spread import Fan
from cogs.games.bout.picture import BoutPainter
from cogs.games.hand_picture import held_cards, in_order
from engine.bout.view import BoutView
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
