"""What each person has chosen for themselves."""

from dataclasses import dataclass
from enum import StrEnum


class HandOrder(StrEnum):
    USUAL = "usual"
    """The order that suits the game."""
    RANK = "rank"
    SUIT = "suit"
