"""A tournament as a server holds it: its terms, its people, and how far it has got."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from data.tables import Speed, Terms
from engine.game import OptionValue
from engine.games import GAMES
from engine.tournament import Entrant, Format, Plan, Round, Standing, Tournament, standings

NAME_LENGTH = 60
CORRECTION_SECONDS = 24 * 3600


class Phase(StrEnum):
    SIGN_UP = "sign-up"
    CHECK_IN = "check-in"
    ROUND = "round"
    BREAK = "break"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    CALLED_OFF = "called-off"
    """Too few came, or nobody started it."""

    @property
    def is_before(self) -> bool:
        return self in (Phase.SIGN_UP, Phase.CHECK_IN)

    @property
    def is_running(self) -> bool:
        return self in (Phase.ROUND, Phase.BREAK)

    @property
    def is_over(self) -> bool:
        return not (self.is_before or self.is_running)


@dataclass(frozen=True)
class Setup:
    """What the organiser chose. None leaves a choice to its default."""

    name: str
    game: str
    rules: dict[str, OptionValue]
    speed: Speed = Speed.NORMAL
    format: Format = Format.SWISS
    table_size: int | None = None
    players: int | None = None
    rounds: int | None = None
    final: bool = False
    games: int | None = None
    break_minutes: int = 2
    cap_minutes: int | None = None
    starts_at: float | None = None
    """None for a start by hand."""

    def plan(self, seed: str = "") -> Plan:
        seats = GAMES[self.game].seats
        return Plan(self.format, seats, self.table_size, self.rounds, self.final, self.games, seed)

    @property
    def places(self) -> int:
        return self.players or self.plan().most_entrants

    @property
    def terms(self) -> Terms:
        return Terms(self.game, self.rules, self.speed, title=self.name)


class Person(NamedTuple):
    number: int
    """Their id in the pairings, which so hold nothing personal."""
    user_id: int | None
    """None once they have had their data deleted."""
    name: str
    checked_in: bool = False
    quit_in: int | None = None
    """How many rounds had begun when they last withdrew by choice."""


class Sitting(NamedTuple):
    """What a match carries from one game to the next."""

    channel_id: int | None = None
    fouls: tuple[int, ...] = ()
    expiries: tuple[int, ...] = ()
    away: tuple[int, ...] = ()
    """Seats."""
    replays: int = 0


class Announcement(NamedTuple):
    serial: int
    kind: str
    """Told as `announce-<kind>`."""
    people: tuple[int, ...] = ()
    figures: tuple[int, ...] = ()
    moment: float | None = None


@dataclass(frozen=True)
class Event:
    guild_id: int
    channel_id: int
    setup: Setup
    seed: str
    id: int = 0
    """0 until it is stored."""
    phase: Phase = Phase.SIGN_UP
    people: tuple[Person, ...] = ()
    """In the order of signing up. Before the start, those beyond the last place are waiting."""

    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[Round, ...] = ()
    closed: bool = False
    expected_rounds: int = 0
    sittings: dict[int, Sitting] = field(default_factory=dict)
    """By match of the latest round."""
    no_shows: tuple[int, ...] = ()
    """Withdrawn during the latest round, and told so at its end."""

    deadline: float | None = None
    """When the round reaches its time cap, or the break ends."""
    wound_at: float = 0.0
    """When the deadline or the start was set. Downtime before then is none of its concern."""
    paused_at: float | None = None
    hurried: bool = False
    ended_at: float | None = None
    filed: bool = False
    """Nothing about it can change any more."""

    outbox: tuple[Announcement, ...] = ()
    serial: int = 0
    """The last number given to a person or an announcement."""

    @cached_property
    def cup(self) -> Tournament:
        return Tournament(self.setup.plan(self.seed), self.entrants, self.rounds, self.closed)

    def with_cup(self, cup: Tournament) -> "Event":
        return replace(self, entrants=cup.entrants, rounds=cup.rounds, closed=cup.closed)

    @cached_property
    def standings(self) -> tuple[Standing, ...]:
        return standings(self.cup)

    @cached_property
    def by_number(self) -> dict[int, Person]:
        return {person.number: person for person in self.people}

    def person(self, user_id: int) -> Person | None:
        return next((person for person in self.people if person.user_id == user_id), None)

    @property
    def podium(self) -> tuple[Person, ...]:
        """The first three of a finished event. Nobody places who never came to a game."""
        if self.phase is not Phase.FINISHED:
            return ()
        came = {
            seated
            for round_ in self.rounds
            for match in round_.matches
            for seated in set(match.entrants).difference(match.missed_by)
        }
        leaders = (row.entrant for row in self.standings[:3])
        placed = takewhile(lambda entrant: entrant.id in came and not entrant.disqualified, leaders)
        return tuple(self.by_number[entrant.id] for entrant in placed)

    def needs(self, person: Person) -> bool:
        """Whether they are signed up, may be seated again, or have a match in play."""
        if not self.phase.is_running:
            return self.phase.is_before
        playing = (m for last in self.rounds[-1:] for m in last.matches if not m.complete)
        return person.number in self.cup.active or any(person.number in m.seats for m in playing)
