"""What each person has chosen for themselves, and how to reach them."""

from dataclasses import dataclass
from enum import StrEnum

from data.db.database import Database
from data.db.documents import Documents


class HandOrder(StrEnum):
    USUAL = "usual"
    """The order that suits the game."""
    RANK = "rank"
    SUIT = "suit"


@dataclass(frozen=True)
class Preferences:
    language: str | None = None
    """None follows their Discord."""
    four_colour: bool = False
    order: HandOrder = HandOrder.USUAL
    nudges: bool = True
    text_only: bool = False

    discord_language: str | None = None
    """As of their last click, for screens that are sent without one."""
    dm_channel_id: int | None = None

    nudge_at_once: bool = False
    """As soon as the turn begins, and not a third of the way through it."""
    challenges: bool = True
    keeps_trumps: bool = False
    """They are not asked to throw in a trump while there is a stock."""


def preference_store(database: Database) -> Documents[Preferences]:
    return Documents(database, Preferences, "preferences", "user_id")
