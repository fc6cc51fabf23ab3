"""Each game's painter. A new game is a line here."""

from collections.abc import Mapping
from typing import Any

from cogs.drawing.look import Look, Sitter
from cogs.games.durak.picture import DurakPainter
from cogs.games.jumma.picture import JummaPainter
from cogs.games.painter import Painter
from cogs.games.sunny.picture import SunnyPainter
from engine.game import View
from engine.scoring import Score

PAINTERS: Mapping[str, Painter[Any]] = {
    "jumma": JummaPainter(),
    "sunny": SunnyPainter(),
    "durak": DurakPainter(),
}


def draw_table(
    view: View, sitters: tuple[Sitter, ...], look: Look, scores: tuple[Score, ...] = ()
) -> bytes:
    """The table as an onlooker sees it. After a forfeit, `scores` place the crown and the cap."""
    painter = PAINTERS[view.game]
    return painter.table(view, painter.seats(view, sitters, look, scores), look).png()
