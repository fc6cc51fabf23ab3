"""What a running tournament keeps besides its results: its clock, and the state of its round."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Offers(NamedTuple):
    """The places that came free after the latest round."""

    asked: tuple[int, ...] = ()
    taken: tuple[int, ...] = ()
    added_seconds: float = 0.0
    """How much longer the break was made for their answers."""


class MatchState(NamedTuple):
    """What a match carries from one game to the next."""

    channel_id: int | None = None
    fouls: tuple[int, ...] = ()
    expiries: tuple[int, ...] = ()
    """Like the fouls, a count for each seat, once a game has been played."""
    away: tuple[int, ...] = ()
    """The seats that a stand-in had at the end of the last game."""
    replays: int = 0
    came: tuple[int, ...] = ()
    """The seats that made a move themselves, or that a moderator gave a game to."""


@dataclass(frozen=True)
class TournamentClock:
    deadline: float | None = None
    """When the round reaches its time cap, or the break or the arena ends."""
    set_at: float = 0.0
    """When the deadline or the start was set. Earlier downtime is not given back."""
    delayed: tuple[float, float] | None = None
    """A deadline that brief downtime has moved, and the earlier time that messages still show."""
    paused_at: float | None = None
    paused_until: float | None = None
    """When it is cancelled if nobody resumes it."""
    hurried: bool = False
    """The round has reached its time cap, so its tables play on a short clock."""


@dataclass(frozen=True)
class CurrentRound:
    matches: dict[int, MatchState] = field(default_factory=dict)
    """By the match's number, or in an arena by the game's."""
    no_shows: tuple[int, ...] = ()
    """Withdrawn during the latest round, and told so at its end."""
    offers: Offers = field(default_factory=Offers)


@dataclass(frozen=True)
class ArenaState:
    paused: tuple[int, ...] = ()
    """The players who are not to be seated, once any game that they have is over."""
    ready_at: dict[int, float] = field(default_factory=dict)
    """For each free player, from when they may be seated."""
    closing: bool = False
    """The end is so near that nobody is seated any more."""
