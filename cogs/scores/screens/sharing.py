"""A private screen as it is posted for everyone."""

from cogs.ui.markup import escaped, small
from cogs.ui.parts import Accent, Button, Picture, Screen, rows
from cogs.ui.reader import Reader


def shared_screen(screen: Screen, sharer: str, button: Button | None, reader: Reader) -> Screen:
    """Its words and pictures, with one button at most in place of its controls."""
    shown = (part for part in screen.parts if isinstance(part, str | Picture))
    credit = small(reader("shared-by", name=escaped(sharer)))
    return Screen.of(*shown, credit, *rows([button]), accent=Accent.GOLD)
