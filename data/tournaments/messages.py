"""What a tournament has yet to say in Discord, and what it has posted there."""

from dataclasses import dataclass, field
from typing import NamedTuple

from data.tournaments.participant import Participant

ADVERTISEMENTS = {"sign-up": "join", "last-call": "check-in"}
"""The kinds of announcement that are for the whole server, with the button of each."""
REDRAW = "redraw"
"""In the outbox, the order to redraw the messages that a tournament has left behind."""


class Announcement(NamedTuple):
    serial: int
    kind: str
    """Its text is `announce-<kind>`."""
    people: tuple[Participant, ...] = ()
    round: int | None = None
    match: int = 0
    game: int = 0
    """These three count from 0."""
    moment: float | None = None

    def without(self, user_id: int) -> "Announcement":
        people = (one.nameless if one.user_id == user_id else one for one in self.people)
        return self._replace(people=tuple(people))


class FinalMessage(NamedTuple):
    """A message that names players and outlasts its tournament: the live message, or a podium."""

    channel_id: int
    message_id: int
    is_podium: bool


class Advertisement(NamedTuple):
    """A posted announcement of the sign-up or the check-in to the whole server."""

    channel_id: int
    message_id: int
    kind: str
    role_id: int | None


class CalendarEntry(NamedTuple):
    """A tournament's place among its server's Discord events."""

    id: int | None = None
    """None while it is unknown whether Discord made it, and 0 once somebody deleted it there."""
    digest: str = ""
    """A hash of the details that Discord was last sent."""
    starts_at: float = 0.0


@dataclass(frozen=True)
class TournamentMessages:
    threads: dict[int, int] = field(default_factory=dict)
    """By match number, the thread that every round uses."""
    podium_due: float | None = None
    """When a podium that Discord refused is tried again."""
    outbox: tuple[Announcement, ...] = ()
    advertised_at: float | None = None
    """When the server was last told of its sign-up or its check-in."""
    advertisements: tuple[Advertisement, ...] = ()
    calendar_entry: CalendarEntry | None = None
    final: tuple[FinalMessage, ...] = ()
