"""The addresses of the controls on boards, profiles and past games."""

from cogs.ui.addresses import Address
from data.scores.boards import Measure

EVERY_GAME = "all"
OPEN_SEASON = "now"
OWN_PAGE = "me"


class BoardPage(Address, handler="board"):
    game: str
    measure: Measure
    period: str
    """A number, or `OPEN_SEASON`."""
    page: str
    """From 0, or `OWN_PAGE`."""
    control: str = ""
    """The field that a select changes, or a word that sets two buttons apart."""


class ShareBoard(BoardPage, handler="share-board"):
    pass


class ProfileOf(Address, handler="profile"):
    """The select of a profile's game."""

    user_id: int


class ShareProfile(Address, handler="share-profile"):
    user_id: int
    game: str


class _InHistory(Address):
    game: str
    """A game's name, or `EVERY_GAME`."""
    user_id: int
    page: int


class HistoryPage(_InHistory, handler="history"):
    control: str | None = None


class PastMove(_InHistory, handler="past"):
    """A select gives the first field that is missing: the game's number, or the move."""

    number: int | None = None
    move: int | None = None
    control: str | None = None


class DownloadRecord(Address, handler="record"):
    number: int


class VoidResult(Address, handler="void"):
    number: int
    action: str | None = None
    """Either "void" or "restore". With none, it asks first."""


class EndSeason(Address, handler="end-season"):
    number: int
