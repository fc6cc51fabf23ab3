"""What each server's moderators have chosen."""

from dataclasses import dataclass, field

from data.database import Database
from data.documents import Documents
from data.season_calendar import Calendar
from data.tables import Speed
from engine.game import OptionValue


@dataclass(frozen=True)
class Server(Calendar):
    channels: tuple[int, ...] = ()
    """Where tables may open, threads included. Empty allows every channel."""
    rules: dict[str, dict[str, OptionValue]] = field(default_factory=dict)
    """Default house rules, by game."""
    speed: Speed = Speed.NORMAL
    language: str | None = None
    """Of public messages. None follows the server's Discord language."""
    organiser_role: int | None = None


def server_store(database: Database) -> Documents[Server]:
    return Documents(database, Server, "servers", "guild_id")
