"""What a picture depends on besides the game: the reader's preferences, and who sits where."""

from typing import NamedTuple

from data.settings.preferences import HandOrder


class Look(NamedTuple):
    language: str = "en"
    four_colour: bool = False
    order: HandOrder = HandOrder.USUAL


class Sitter(NamedTuple):
    name: str
    """The display name as it is, unescaped."""
    computer: bool = False
    away: bool = False
    """A stand-in is playing."""
