"""What an organiser can do. Each is announced."""

from collections.abc import Mapping
from dataclasses import replace

from cogs.tournament.logic import entries, progress
from cogs.tournament.logic.correcting import require_correctable, with_new_podium
from cogs.tournament.logic.entries import require_running
from data.tournaments.tournament import Event, Phase, Setup
from engine.errors import Refusal


def check(setup: Setup) -> Setup:
    """Refuse a set-up that cannot be played."""
    setup.plan().check_entrants(setup.places)
    return setup


def edit(event: Event, setup: Setup, now: float) -> Event:
    require_unstarted(event)
    if check(setup) == event.setup:
        return event
    edited = replace(event, setup=setup, wound_at=now)
    starts_at = setup.starts_at
    if starts_at == event.setup.starts_at:
        edited = edited.announcing("edited") if event.people else edited
    elif starts_at is not None and starts_at - now <= setup.check_in_seconds:
        # Unless it is open already, check-in is about to tell everyone.
        called = event.people if event.phase is Phase.CHECK_IN else ()
        edited = edited.calling("rescheduled", called, moment=starts_at)
    else:
        people = tuple(person._replace(checked_in=False) for person in event.people)
        edited = replace(edited, phase=Phase.SIGN_UP, people=people)
        edited = edited.calling("rescheduled" if starts_at else "by-hand", people, moment=starts_at)
    return entries.telling_of_places(event, edited)


def start(event: Event, now: float, ratings: Mapping[int, int]) -> Event:
    require_unstarted(event)
    count, least = len(progress.starters(event)), event.cup.plan.seats[0]
    if count < least:
        raise Refusal("tourney-too-few", count=count, least=least)
    return progress.start(event.announcing("started"), now, ratings)


def skip_break(event: Event, now: float) -> Event:
    require_running(event)
    if event.paused_at is not None:
        raise Refusal("tourney-paused")
    if event.phase is not Phase.BREAK or progress.is_due(event, now):
        raise Refusal("tourney-no-break")
    return replace(event, deadline=now, wound_at=now).announcing("break-skipped")


def pause(event: Event, now: float) -> Event:
    require_running(event)
    if event.paused_at is not None:
        raise Refusal("tourney-paused")
    until = now + progress.PAUSE_SECONDS
    return replace(event, paused_at=now, paused_until=until, wound_at=now).announcing("paused")


def resume(event: Event, now: float) -> Event:
    require_running(event)
    if event.paused_at is None:
        raise Refusal("tourney-not-paused")
    deadline = event.deadline and event.deadline + now - event.paused_at
    going = replace(event, paused_at=None, paused_until=None, deadline=deadline, wound_at=now)
    return going.announcing("resumed")


def end_early(event: Event, now: float) -> Event:
    require_running(event)
    if event.closed:
        raise Refusal("tourney-ending")
    if not event.rounds:
        raise Refusal("tourney-not-started")
    kind = "last-round" if event.phase is Phase.ROUND else "ended"
    return event.with_cup(event.cup.close()).announcing(kind)


def cancel(event: Event, now: float) -> Event:
    entries.require_open(event)
    return progress.end(event, Phase.CANCELLED, now).announcing("cancelled")


def disqualify(event: Event, now: float, user_id: int) -> Event:
    person = event.person(user_id)
    if not event.phase.is_over:
        event = replace(event, barred=(*event.barred, event.mark(user_id)))
    if event.phase.is_before and person:
        return entries.withdraw(event.calling("removed", [person]), user_id)
    if not event.phase.is_before:
        require_correctable(event, now)
    if person is None:
        raise Refusal("entry-unknown")
    if any(entrant.id == person.number and entrant.disqualified for entrant in event.entrants):
        raise Refusal("tourney-disqualified-twice")
    after = event.with_cup(event.cup.disqualify(person.number))
    return with_new_podium(event, after.calling("disqualified", [person]))


def require_unstarted(event: Event) -> None:
    entries.require_open(event)
    if event.phase.is_running:
        raise Refusal("tourney-started")
