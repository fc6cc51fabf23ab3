"""A tournament as a server holds it: its terms, its people, and how far it has got."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from data.dates import DAY
from data.tournaments.messages import Announcement, TournamentMessages
from data.tournaments.options import Fit, Series, TournamentOptions, without_emoji
from data.tournaments.participant import Participant
from data.tournaments.running import ArenaState, CurrentRound, TournamentClock
from engine.tournament.pairing import contenders
from engine.tournament.plan import Format
from engine.tournament.ranking import Placement, standings
from engine.tournament.rounds import Round
from engine.tournament.scoresheet import Entrant, Scoresheet

CORRECTION_SECONDS = DAY
NAMED_AT_ONCE = 50
"""Mentions in one announcement, of 22 characters each."""


class Phase(StrEnum):
    SIGN_UP = "sign-up"
    CHECK_IN = "check-in"
    ROUND = "round"
    """Also an arena, from its start to its end."""
    BREAK = "break"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    CALLED_OFF = "called-off"
    """Too few came, nobody started it, or an organiser skipped this edition."""

    @property
    def is_before(self) -> bool:
        return self in (Phase.SIGN_UP, Phase.CHECK_IN)

    @property
    def is_running(self) -> bool:
        return self in (Phase.ROUND, Phase.BREAK)

    @property
    def is_over(self) -> bool:
        return not (self.is_before or self.is_running)


class FinalResult(NamedTuple):
    """How a tournament ended, by the rules of its day."""

    standings: tuple[Placement, ...]
    podium: tuple[int, ...]
    """The people's numbers."""


@dataclass(frozen=True)
class Tournament:
    guild_id: int
    home_id: int
    """The channel where its tables open their threads."""
    channel_id: int
    """Where its messages are: the home channel or a thread."""
    setup: TournamentOptions
    seed: str
    id: int = 0
    """0 until it is stored."""
    phase: Phase = Phase.SIGN_UP
    people: tuple[Participant, ...] = ()
    """In the order of signing up. Before the start, those beyond the last place are waiting."""
    barred: tuple[str, ...] = ()
    """Until it is over, the `fingerprint` of everyone whom an organiser has put out."""

    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[Round, ...] = ()
    closed: bool = False
    legacy: bool = True
    """See `Plan.legacy`. Starting clears it, so it is set only if version 0.1 started this."""
    fit: Fit | None = None
    """Kept apart from the organiser's choices, so that a rerun is fitted to its own field."""
    expected_rounds: int = 0
    reseatings: int = 0
    """How many rounds a correction has taken back."""

    ended_at: float | None = None
    filed: bool = False
    """Nothing about it can change any more."""

    serial: int = 0
    """The last number given to a person or an announcement."""

    series: Series | None = None
    rerun_of: int | None = None
    final: FinalResult | None = None
    """Stored from the finish on. Only a change of the results or the entrants drops it."""
    clock: TournamentClock = field(default_factory=TournamentClock)
    current: CurrentRound = field(default_factory=CurrentRound)
    arena: ArenaState = field(default_factory=ArenaState)
    messages: TournamentMessages = field(default_factory=TournamentMessages)

    def with_clock(self, **changes: Any) -> "Tournament":
        return replace(self, clock=replace(self.clock, **changes))

    def with_current(self, **changes: Any) -> "Tournament":
        return replace(self, current=replace(self.current, **changes))

    def with_arena(self, **changes: Any) -> "Tournament":
        return replace(self, arena=replace(self.arena, **changes))

    def with_offers(self, **changes: Any) -> "Tournament":
        return self.with_current(offers=self.current.offers._replace(**changes))

    def with_messages(self, **changes: Any) -> "Tournament":
        return replace(self, messages=replace(self.messages, **changes))

    @property
    def name(self) -> str:
        """As the organiser typed it, and with an edition's number."""
        return self._numbered(self.setup.name)

    @property
    def title(self) -> str:
        """The name for pictures, labels, tables and trophies."""
        return self._numbered(without_emoji(self.setup.name))

    def _numbered(self, name: str) -> str:
        return f"{name} #{self.series.edition}" if self.series else name

    @property
    def recurs(self) -> bool:
        return self.series is not None and not self.series.stopped

    @property
    def is_arena(self) -> bool:
        return self.setup.format is Format.ARENA

    @property
    def is_advertised(self) -> bool:
        """Whether the server's announcements should still invite people to join."""
        is_seating = self.is_arena and self.phase.is_running and not self.arena.closing
        return self.phase.is_before or is_seating

    @cached_property
    def arena_games(self) -> tuple[int, ...]:
        """The numbers of an arena's games that have no result."""
        return tuple(number for number, round_ in enumerate(self.rounds) if not round_.complete)

    @cached_property
    def arena_players(self) -> frozenset[int]:
        """Those who sit in one of the `arena_games`."""
        return frozenset(one for game in self.arena_games for one in self.rounds[game].entrants)

    @property
    def is_paused(self) -> bool:
        return self.clock.paused_at is not None

    def shown(self, moment: float) -> float:
        """A deadline or the start as messages tell it, which may be a little early."""
        actual, shown = self.clock.delayed or (moment, moment)
        return shown if actual == moment else moment

    @cached_property
    def scoresheet(self) -> Scoresheet:
        plan = self.setup.plan(self.seed, self.legacy and bool(self.entrants))
        plan = self.fit.applied_to(plan) if self.fit else plan
        return Scoresheet(plan, self.entrants, self.rounds, self.closed)

    def with_scoresheet(self, scoresheet: Scoresheet) -> "Tournament":
        return replace(
            self,
            entrants=scoresheet.entrants,
            rounds=scoresheet.rounds,
            closed=scoresheet.closed,
            final=None,
        )

    def with_final_result(self) -> "Tournament":
        if self.final or self.phase is not Phase.FINISHED:
            return self
        podium = tuple(person.number for person in self.podium)
        return replace(self, final=FinalResult(self.standings, podium))

    @cached_property
    def standings(self) -> tuple[Placement, ...]:
        return self.final.standings if self.final else standings(self.scoresheet)

    @cached_property
    def by_number(self) -> dict[int, Participant]:
        return {person.number: person for person in self.people}

    def person(self, user_id: int) -> Participant | None:
        return next((person for person in self.people if person.user_id == user_id), None)

    def with_person(self, changed: Participant) -> "Tournament":
        people = tuple(changed if one.number == changed.number else one for one in self.people)
        return replace(self, people=people)

    def back_in_sign_up(self) -> "Tournament":
        """Whoever had checked in must do so again."""
        people = tuple(person._replace(checked_in=False) for person in self.people)
        return replace(self, phase=Phase.SIGN_UP, people=people)

    def fingerprint(self, user_id: int) -> str:
        """A hash that recognises a person in this tournament, so that their id need not be kept."""
        return hashlib.sha256(f"{self.seed} {user_id}".encode()).hexdigest()

    def with_attendance(self, number: int, *, came: bool) -> "Tournament":
        """Record whether a player turned up. A later absence never undoes a first appearance."""
        person = self.by_number[number]
        return self if person.came else self.with_person(person._replace(came=came))

    @cached_property
    def _active(self) -> frozenset[int]:
        return frozenset(self.scoresheet.active)

    @cached_property
    def contenders(self) -> frozenset[int]:
        return contenders(self.scoresheet)

    def has_quit(self, number: int) -> bool:
        """Whether they are out of the present round, though they may be back for the next."""
        return number not in self._active or self.by_number[number].quit_in == len(self.rounds)

    @property
    def placed(self) -> tuple[Participant, ...]:
        """Before the start, those who have a place."""
        return self.people[: self.setup.places]

    @property
    def waiting(self) -> tuple[Participant, ...]:
        return self.people[self.setup.places :]

    def announcing(self, kind: str, **facts: Any) -> "Tournament":
        """Add to the outbox, which is stored in the same write as the change that it tells of."""
        told = Announcement(self.serial + 1, kind, **facts)
        return replace(self, serial=told.serial).with_messages(outbox=(*self.messages.outbox, told))

    def mentioning(self, kind: str, people: Iterable[Participant], **facts: Any) -> "Tournament":
        """As many announcements as it takes to name these people: none for nobody."""
        tournament, named = self, tuple(person for person in people if person.user_id)
        for first in range(0, len(named), NAMED_AT_ONCE):
            batch = named[first : first + NAMED_AT_ONCE]
            tournament = tournament.announcing(kind, people=batch, **facts)
        return tournament

    @property
    def podium(self) -> tuple[Participant, ...]:
        """The first three who came, won a game, and were neither disqualified nor barred."""
        if self.phase is not Phase.FINISHED:
            return ()
        if self.final:
            return tuple(self.by_number[number] for number in self.final.podium)
        matches = [match for round_ in self.rounds for match in round_.matches]
        winners = {m.seats[seat] for m in matches for game in m.results for seat in game.winners}
        if self.legacy:
            # Version 0.1 gave its trophies to anyone who had not forfeited every game.
            seated = {one for m in matches for one in m.entrants}
            winners = {one for m in matches for one in m.entrants if one not in m.missed_by}
            winners |= {row.entrant.id for row in self.standings if row.rounds} - seated
        ranked = (
            self.by_number[row.entrant.id]
            for row in self.standings
            if row.entrant.id in winners and not row.entrant.disqualified
        )
        return tuple(one for one in ranked if one.came is not False and not one.barred)[:3]

    def needs(self, person: Participant) -> bool:
        """Whether they are signed up, still in the running, or have a match in play."""
        if not self.phase.is_running:
            return self.phase.is_before
        if self.is_arena:
            is_here = person.number in self._active and person.number not in self.arena.paused
            return is_here or person.number in self.arena_players
        playing = (m for last in self.rounds[-1:] for m in last.matches if not m.complete)
        return person.number in self.contenders or any(person.number in m.seats for m in playing)
