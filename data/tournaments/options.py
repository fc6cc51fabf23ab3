"""What an organiser chooses for a tournament, and for the editions of a series."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from data.tables.table import Speed, Terms
from data.tournaments.repeat import Repeat
from engine.game import OptionValue
from engine.games import GAMES
from engine.tournament.plan import Format, Plan

NAME_LENGTH = 60
NUMBERED_LENGTH = NAME_LENGTH + 10
"""A name with an edition's number after it."""
CHECK_IN_SECONDS = 15 * 60
"""The shortest check-in, which is that of the quicker speeds."""
LONGEST_CHECK_IN_SECONDS = 12 * 3600
SHORTEST_MINUTES = 5
USUAL_MINUTES = 60
USUAL_ARENA_MINUTES = {Speed.RELAXED: 6 * 60, Speed.SLOW: 14 * 24 * 60}
"""At these speeds an hour is too short for a game."""
CLOSING_SECONDS = 120
SERVER_EMOJI = re.compile(r"<a?:(\w{2,32}):\d{15,20}>", re.ASCII)


def without_emoji(name: str) -> str:
    """A name for pictures and labels, where Discord would show a server's emoji as its code."""
    return " ".join((SERVER_EMOJI.sub(" ", name).strip() or SERVER_EMOJI.sub(r"\1 ", name)).split())


@dataclass(frozen=True)
class TournamentOptions:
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
    zone: str | None = None
    """The time zone that the start named, if it did."""
    length_minutes: int | None = None
    has_usual_length: bool = False
    """Whether an hour is its default. Not for those stored before there was a length."""

    def plan(self, seed: str = "", legacy: bool = False) -> Plan:
        game, choices = GAMES[self.game], (self.table_size, self.rounds, self.final, self.games)
        return Plan(
            self.format, game.seats_for(self.rules), *choices, seed, game.most_beaten, legacy
        )

    @property
    def places(self) -> int:
        return self.players or self.plan().most_entrants

    @property
    def fitted_minutes(self) -> int | None:
        """The length that its rounds, games and time cap are chosen for, if there is one."""
        is_open = not self.games or (self.format is Format.SWISS and not self.rounds)
        is_usual = self.has_usual_length and is_open and self.speed in (Speed.FAST, Speed.NORMAL)
        return self.length_minutes or (USUAL_MINUTES if is_usual else None)

    @property
    def arena_minutes(self) -> int:
        return self.length_minutes or USUAL_ARENA_MINUTES.get(self.speed, USUAL_MINUTES)

    @property
    def closing_seconds(self) -> int:
        """How long before its end an arena stops seating."""
        return min(max(CLOSING_SECONDS, self.speed.seconds), 60 * self.arena_minutes // 5)

    @property
    def terms(self) -> Terms:
        return Terms(self.game, self.rules, self.speed, title=without_emoji(self.name))

    @property
    def check_in_seconds(self) -> int:
        """Six clocks, so that people who play slowly may also answer slowly. An arena has none."""
        if self.format is Format.ARENA:
            return 0
        return min(max(6 * self.speed.seconds, CHECK_IN_SECONDS), LONGEST_CHECK_IN_SECONDS)


class Fit(NamedTuple):
    """What was chosen at the start, for the length and for the field that turned up."""

    rounds: int | None
    games: int | None
    cap_minutes: int
    title_play_off: bool

    def applied_to(self, plan: Plan) -> Plan:
        return replace(
            plan, rounds=self.rounds, games=self.games, title_play_off=self.title_play_off
        )


@dataclass(frozen=True)
class Series:
    """What an edition of a recurring tournament hands on to the next."""

    repeat: Repeat
    zone: str
    setup: TournamentOptions
    """For the editions to come. Their dates are counted from its start."""
    date: float | None = None
    """The date that this edition was made for, even if it was moved since."""
    edition: int = 1
    first_id: int | None = None
    """The first edition's id, which stands for the series. None in that edition itself."""
    next_id: int | None = None
    unentered: int = 0
    """How many editions in a row nobody has entered."""
    stopped: bool = False
