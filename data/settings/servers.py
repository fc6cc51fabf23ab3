"""What each server's moderators have chosen."""

from dataclasses import dataclass, field
from enum import StrEnum

from data.db.database import Database
from data.db.documents import Documents
from data.scores.season_calendar import Calendar
from data.tables.table import Speed
from engine.game import OptionValue
from engine.games import GAMES


class Achievement(StrEnum):
    CHAMPION = "champion"
    LEADER = "leader"
    RATING = "rating"


@dataclass(frozen=True)
class Reward:
    """A role, and what earns it at one game."""

    role_id: int
    game: str
    achievement: Achievement
    rating: int = 0
    """The least all-time rating, for `Achievement.RATING`."""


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
    announce_channel: int | None = None
    """Where tournaments are announced."""
    announce_role: int | None = None
    """Whom those announcements ping."""
    scheduled_events: bool = False
    """Whether a scheduled tournament appears among the server's Discord events."""
    puzzle_channel: int | None = None
    """Where the daily puzzle is posted."""
    rewards: tuple[Reward, ...] = ()

    def house_rules(self, game: str) -> dict[str, OptionValue]:
        """The value of every house rule of a game, as it is usually played here."""
        return GAMES[game].house_rules_from(self.rules.get(game, {}))


def server_store(database: Database) -> Documents[Server]:
    return Documents(database, Server, "servers", "guild_id")
