"""A table as it is stored: who sits there, on what terms, and the game so far."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator

from data.dates import DAY
from data.scores.results import Receipt
from data.tables.no_server import NO_SERVER
from data.tables.rematch import Rematch
from engine.ai import Level
from engine.bout.rules import TAKE
from engine.cards import Card, Hand
from engine.game import OptionValue
from engine.games import GAMES, AnyGame
from engine.pairs import in_pairs
from engine.playthrough import Playthrough, replay
from engine.record import parse_record
from engine.scoring import Mover, Score, decisions

IDLE_SECONDS = DAY
HURRIED_SECONDS = 10
ARENA_REST_SECONDS = 10
"""From the end of a game in an arena until its players may be seated again."""

StoredPlay = Annotated[
    Playthrough,
    PlainValidator(lambda text: replay(parse_record(text))),
    PlainSerializer(lambda play: play.record.to_json(), return_type=str),
]
"""A game is stored as its record, and read by replaying it."""


class Speed(StrEnum):
    FAST = "fast"
    NORMAL = "normal"
    RELAXED = "relaxed"
    SLOW = "slow"

    @property
    def seconds(self) -> int:
        return {Speed.FAST: 30, Speed.NORMAL: 90, Speed.RELAXED: 600, Speed.SLOW: 12 * 3600}[self]

    @property
    def is_watched(self) -> bool:
        """Whether people keep looking at their screens between moves."""
        return self in (Speed.FAST, Speed.NORMAL)

    @property
    def lobby_seconds(self) -> int:
        """The least that a lobby waits, whatever the operator has set."""
        return {Speed.RELAXED: 3600, Speed.SLOW: 48 * 3600}.get(self, 0)


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    CLOSED = "closed"
    """Over without a result."""


class Closure(StrEnum):
    CANCELLED = "cancelled"
    DECLINED = "declined"
    """Nobody who was invited wanted to play."""
    EXPIRED = "expired"
    IDLE = "idle"
    ABORTED = "aborted"
    MODERATOR = "moderator"
    TOURNAMENT = "tournament"
    """Its tournament was cancelled, or no longer needs it."""
    SERVER_GONE = "server-gone"
    NO_SHOW = "no-show"
    """A player did not come to their game in an arena."""


class ArenaStage(StrEnum):
    SEATING = "seating"
    CLOSING = "closing"
    """Its games still score, but no more are dealt."""
    OVER = "over"


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"
    """The stand-in has the seat until they come back."""
    LEFT = "left"
    """The stand-in has the seat for good."""
    EXCUSED = "excused"
    """They left with nothing to lose."""


@dataclass(frozen=True)
class Terms:
    game: str
    rules: dict[str, OptionValue]
    """Every house rule of the game, and those of its arrangements that are unusual."""
    speed: Speed = Speed.NORMAL
    rated: bool = True
    size: int | None = None
    """The most seats at one table, if fewer than the game allows."""
    fixture: str | None = None
    """Names a tournament's game. No two tables ever have the same."""
    title: str | None = None
    """The tournament's name, as its organiser typed it."""
    foul_limit: int | None = None
    """A seat's foul of this number forfeits the game, instead of having it dealt again."""
    rated_beside_computer: bool = False
    """A computer that only makes up the game's number leaves it rated between the people."""
    arena: ArenaStage | None = None
    """How far its arena has got. Such a table has no public message."""


@dataclass(frozen=True)
class Seat:
    user_id: int | None
    """None for a computer."""
    name: str = ""
    level: Level | None = None
    presence: Presence = Presence.HERE
    expiries: int = 0
    """How many times in a row their clock has run out."""
    fouls: int = 0
    decided: str = ""
    """Who made its decisions in this table's void games, which still count towards a forfeit."""
    wants_abort: bool = False
    gone_at: int | None = None
    """The table's stamp when they left or first let the clock run out, unless they moved since."""
    pausing: bool = False
    """They have asked their arena for no game after this one."""
    unconfirmed: bool = False
    """They signed up for an arena before its start, and have not been seen since."""
    username: str = ""
    """Tells apart two people of one name."""
    agreed_to: int | None = None
    """In a lobby, the digest of the terms that they last accepted. None means the present ones."""
    side: int | None = None
    """In a lobby for pairs, the side that they have chosen."""
    invitation: int = 0
    """Which of a lobby's invitations names them. 0 is the one that it opened with."""
    keeps_trumps: bool = False
    """A copy of their preference not to be asked to throw in trumps while there is a stock."""
    chose_at: int | None = None
    """The moves in this deal when they last chose a card or Done, unless they have moved since."""
    absence_untold: bool = False
    """Their time to throw in ran out. Others are not told, since it shows that they held a card."""

    @property
    def is_absent(self) -> bool:
        """Whether its person has gone, or let their last clock run out."""
        return self.expiries > 0 or self.presence in (Presence.AWAY, Presence.LEFT)

    @property
    def attends(self) -> bool:
        """Whether a person still belongs to this seat, if only to come back to it."""
        return self.user_id is not None and self.presence in (Presence.HERE, Presence.AWAY)

    @property
    def seems_present(self) -> bool:
        """Whether the others take a person to be playing their own seat."""
        return self.attends and (self.presence is Presence.HERE or self.absence_untold)


@dataclass(frozen=True)
class VoidGame:
    """The foul that made the present deal necessary."""

    play: StoredPlay
    shout: str | None


@dataclass(frozen=True)
class Lobby:
    """What matters only until the deal."""

    host_id: int | None = None
    removed: tuple[int, ...] = ()
    """People whom the host removed from the lobby."""
    invited: tuple[Seat, ...] = ()
    """The lobby's seats for people who were invited and have not answered."""
    level: Level = Level.MEDIUM
    """The level of the computers that the lobby has yet to seat."""
    declined: tuple[Seat, ...] = ()
    declines: int = 0
    """How many there have been, also by people who have since joined after all."""
    invitations: int = 0
    """How often the host has invited people since it opened."""
    changes: int = 0
    """How often the host has changed its terms."""
    waits_for_start: bool = False
    """It may not be the table that was planned, so the last to accept does not set off the deal."""
    overdue: bool = False
    """Those who have yet to answer have had their time, and the game may start without them."""
    anyone_starts: bool = False
    """The host could have started, and has kept the others waiting."""


@dataclass(frozen=True)
class TableClock:
    """The one deadline that a table has at a time."""

    deadline: float | None = None
    """When the lobby expires, the mover's clock runs out, or a table with no clock closes."""
    set_at: float = 0.0
    """When the deadline was set. Only outages after that are given back."""
    paused_with: float | None = None
    """While it is paused, the seconds left on the clock."""
    hurried: bool = False
    """Its tournament round is past its time cap."""


@dataclass(frozen=True)
class ThrowerChoices:
    """What one thrower has decided, perhaps before it is their turn."""

    chosen: tuple[Card, ...] = ()
    """The cards to add as soon as the rules allow, in this order."""
    declined: Hand = 0
    missed: tuple[Card, ...] = ()
    """Chosen cards that found no room. Their screen says so until their next decision."""


@dataclass(frozen=True)
class Pending:
    """What players have chosen that is no move yet."""

    taps: tuple[str, ...] = ()
    """The mover's taps so far, in a move that takes several."""
    call_taps: int = 0
    """The most taps that they have reached in Jumma's call. Each further one adds time."""
    throwers: dict[int, ThrowerChoices] = field(default_factory=dict)
    """By seat."""
    passing: tuple[int, ...] = ()
    """The seats that passed for a whole bout with the button that 0.2.0 had for it."""


@dataclass(frozen=True)
class Table:
    guild_id: int
    home_id: int
    """Where its thread opens, and where it goes if that is lost. The same people can see both."""
    channel_id: int
    """Where its message is: the home channel or a thread."""
    terms: Terms
    seats: tuple[Seat, ...]
    id: int = 0
    """0 until it is stored."""
    split_from: int | None = None
    wants_thread: bool = False
    open_to_all: bool = False
    """Whether every member could see it when it was opened. It may then move anywhere."""
    status: Status = Status.LOBBY
    closure: Closure | None = None
    rematch: Rematch | None = None

    play: StoredPlay | None = None
    movers: str = ""
    """Who made each move of this deal, as `Mover` letters."""
    deal: int = 0
    stamp: int = 0
    """Moves made over all deals."""
    untold_passes: int | None = None
    """None until the next told move, since buttons that a release posted count every pass."""
    timed_out: int | None = None
    """The seat whose clock ran out, until a person moves."""
    looking: int | None = None
    """The person whose tap was the latest event here. They need no message about what follows."""
    shout: str | None = None
    void: VoidGame | None = None
    scores: tuple[Score, ...] = ()
    receipt: Receipt | None = None

    touched_at: float = 0.0
    only_watching: bool = False
    """No person has a decision left, so the rest of the game may be skipped."""
    lobby: Lobby = Lobby()
    clock: TableClock = TableClock()
    pending: Pending = field(default_factory=Pending)

    def with_lobby(self, **changes: Any) -> "Table":
        return replace(self, lobby=replace(self.lobby, **changes))

    def with_clock(self, **changes: Any) -> "Table":
        return replace(self, clock=replace(self.clock, **changes))

    def with_pending(self, **changes: Any) -> "Table":
        return replace(self, pending=replace(self.pending, **changes))

    @property
    def game(self) -> AnyGame:
        return GAMES[self.terms.game]

    @property
    def size(self) -> int:
        return self.terms.size or self.game.seats_for(self.terms.rules)[-1]

    @property
    def in_pairs(self) -> bool:
        return in_pairs(self.terms.rules)

    @property
    def series(self) -> int:
        return self.rematch.series if self.rematch else self.id

    @property
    def is_private(self) -> bool:
        """One person's game against computers, which has no server, channel or public message."""
        return self.guild_id == NO_SERVER

    @property
    def is_over(self) -> bool:
        return self.status in (Status.FINISHED, Status.CLOSED)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat.user_id for seat in self.seats if seat.user_id is not None)

    @property
    def turn(self) -> int | None:
        return self.play.turn if self.play and self.status is Status.PLAYING else None

    @property
    def button_stamp(self) -> int:
        """What a button carries, so that a stale one is known. It gives no pass away."""
        return self.stamp - (self.untold_passes or 0)

    @property
    def awaited(self) -> int | None:
        """The person whose move it is, unless it is made for them."""
        if self.play is None or self.turn is None:
            return None
        if len(self.play.legal) == 1 and not (self.play.legal == (TAKE,) and self._takes_by_tap):
            return None
        mover = self.seats[self.turn]
        return mover.user_id if mover.presence is Presence.HERE else None

    @property
    def _takes_by_tap(self) -> bool:
        """An automatic take would show anyone watching that the defender could not beat."""
        return self.terms.speed.is_watched and sum(seat.attends for seat in self.seats) > 1

    @property
    def has_clock(self) -> bool:
        return len(self.people) > 1 or self.terms.fixture is not None

    @property
    def clock_seconds(self) -> int:
        if not self.has_clock:
            return IDLE_SECONDS
        return HURRIED_SECONDS if self.clock.hurried else self.terms.speed.seconds

    @property
    def counts_in_tournament(self) -> bool:
        return self.terms.fixture is not None and self.terms.arena is not ArenaStage.OVER

    @property
    def is_rated(self) -> bool:
        if not self.terms.rated or len(self.people) == len(self.seats):
            return self.terms.rated
        makes_up_the_number = len(self.people) > 1 and len(self.seats) == self.game.seats[0]
        return self.terms.rated_beside_computer and makes_up_the_number

    @property
    def gives_hints(self) -> bool:
        return not self.is_rated and self.terms.fixture is None

    @property
    def can_abort(self) -> bool:
        """Not once somebody has left, since an abort would undo their forfeit or their win."""
        gone = any(seat.user_id is not None and not seat.attends for seat in self.seats)
        return self.terms.fixture is None and not gone

    @property
    def stood_in(self) -> dict[int, str]:
        """Who made the decisions of each seat for which a stand-in has made any."""
        if Mover.STAND_IN not in self.movers + "".join(seat.decided for seat in self.seats):
            return {}
        decided = {seat: self.decided_for(seat) for seat in range(len(self.seats))}
        return {seat: movers for seat, movers in decided.items() if Mover.STAND_IN in movers}

    def decided_for(self, seat: int) -> str:
        """Who made each of a seat's decisions at this table, as `Mover` letters."""
        now = decisions(self.play, self.movers, seat) if self.play else ""
        return self.seats[seat].decided + now

    def seat_of(self, user_id: int) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def is_attended_by(self, user_id: int) -> bool:
        return not self.is_over and any(s.user_id == user_id and s.attends for s in self.seats)
