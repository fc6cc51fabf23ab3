"""What an organiser can do. Each is announced."""

from collections.abc import Mapping
from dataclasses import replace

from cogs.tournament.logic import entries, progress
from cogs.tournament.logic.correcting import require_correctable, with_new_podium
from cogs.tournament.logic.entries import require_running
from data.tournaments.options import SHORTEST_MINUTES, TournamentOptions
from data.tournaments.participant import Participant
from data.tournaments.tournament import Phase, Tournament
from engine.errors import Refusal
from engine.tournament.plan import Format

LONGEST_ARENA = 12
"""Times the usual length at its speed. All its games are stored in one document."""


def check(setup: TournamentOptions) -> TournamentOptions:
    """Refuse a set-up that cannot be played."""
    setup.plan().check_entrants(setup.places)
    if setup.length_minutes and setup.length_minutes < SHORTEST_MINUTES:
        raise Refusal("tournament-too-short", least=SHORTEST_MINUTES)
    longest = LONGEST_ARENA * replace(setup, length_minutes=None).arena_minutes
    if setup.format is Format.ARENA and setup.arena_minutes > longest:
        raise Refusal("arena-too-long", most=longest)
    return setup


def edit(tournament: Tournament, setup: TournamentOptions, now: float) -> Tournament:
    require_unstarted(tournament)
    if check(setup) == tournament.setup:
        return tournament
    edited = replace(tournament, setup=setup).with_clock(set_at=now)
    starts_at = setup.starts_at
    if edited.is_arena:
        edited = edited.back_in_sign_up()
    if starts_at == tournament.setup.starts_at:
        edited = edited.announcing("edited") if tournament.people else edited
    elif starts_at is not None and starts_at - now <= setup.check_in_seconds:
        # Unless it is open already, check-in is about to tell everyone.
        named = tournament.people if tournament.phase is Phase.CHECK_IN else ()
        edited = edited.mentioning("rescheduled", named, moment=starts_at)
    else:
        edited, kind = edited.back_in_sign_up(), "rescheduled" if starts_at else "by-hand"
        edited = edited.mentioning(kind, edited.people, moment=starts_at)
    return entries.telling_of_places(tournament, edited)


def start(tournament: Tournament, now: float, ratings: Mapping[int, int]) -> Tournament:
    require_unstarted(tournament)
    count, least = len(progress.starters(tournament)), tournament.scoresheet.plan.seats[0]
    if count < least and not tournament.is_arena:
        raise Refusal("tournament-too-few", count=count, least=least)
    return progress.start(tournament.announcing("started"), now, ratings)


def skip_break(tournament: Tournament, now: float) -> Tournament:
    require_running(tournament)
    if tournament.is_paused:
        raise Refusal("tournament-paused")
    if tournament.phase is not Phase.BREAK or progress.is_due(tournament, now):
        raise Refusal("tournament-no-break")
    return tournament.with_clock(deadline=now, set_at=now).announcing("break-skipped")


def pause(tournament: Tournament, now: float) -> Tournament:
    require_running(tournament)
    if tournament.is_paused:
        raise Refusal("tournament-paused")
    until = now + progress.PAUSE_SECONDS
    return tournament.with_clock(paused_at=now, paused_until=until, set_at=now).announcing("paused")


def resume(tournament: Tournament, now: float) -> Tournament:
    require_running(tournament)
    clock = tournament.clock
    if clock.paused_at is None:
        raise Refusal("tournament-not-paused")
    deadline = clock.deadline and clock.deadline + now - clock.paused_at
    going = tournament.with_clock(paused_at=None, paused_until=None, deadline=deadline, set_at=now)
    return going.announcing("resumed")


def end_early(tournament: Tournament, now: float) -> Tournament:
    require_running(tournament)
    if tournament.is_arena:
        return progress.end_arena(tournament.announcing("ended"), now)
    if tournament.closed:
        raise Refusal("tournament-ending")
    if not tournament.rounds:
        raise Refusal("tournament-not-started")
    kind = "last-round" if tournament.phase is Phase.ROUND else "ended"
    return tournament.with_scoresheet(tournament.scoresheet.close()).announcing(kind)


def cancel(tournament: Tournament, now: float) -> Tournament:
    entries.require_open(tournament)
    return progress.end(tournament, Phase.CANCELLED, now).announcing("cancelled")


def disqualify(tournament: Tournament, now: float, user_id: int) -> Tournament:
    person = tournament.person(user_id)
    if not tournament.phase.is_over:
        tournament = replace(
            tournament, barred=(*tournament.barred, tournament.fingerprint(user_id))
        )
    if tournament.phase.is_before and person:
        return entries.withdraw(tournament.mentioning("removed", [person]), user_id)
    if not tournament.phase.is_before:
        require_correctable(tournament, now)
    return _rank_last(tournament, person)


def take_trophy(tournament: Tournament, _now: float, user_id: int) -> Tournament:
    """A moderator disqualifies a medallist, however long ago the finish was."""
    if tournament.phase is not Phase.FINISHED:
        raise Refusal("stale")
    return _rank_last(tournament, tournament.person(user_id))


def _rank_last(tournament: Tournament, person: Participant | None) -> Tournament:
    if person is None:
        raise Refusal("entry-unknown")
    if any(entrant.id == person.number and entrant.disqualified for entrant in tournament.entrants):
        raise Refusal("tournament-disqualified-twice")
    after = tournament.with_scoresheet(tournament.scoresheet.disqualify(person.number))
    return with_new_podium(tournament, after.mentioning("disqualified", [person]))


def require_unstarted(tournament: Tournament) -> None:
    entries.require_open(tournament)
    if tournament.phase.is_running:
        raise Refusal("tournament-started")
