"""What a caller says about a picture, beside the view."""

from typing import NamedTuple

from data.preferences import HandOrder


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


class BracketSeat(NamedTuple):
    name: str
    score: str
    through: bool
    left: bool = False
    """Withdrawn or disqualified."""
    played_off: bool = False
    """A play-off, and not the score, settled whether they went on."""


class BracketRound(NamedTuple):
    title: str
    tables: tuple[tuple[BracketSeat, ...], ...]
