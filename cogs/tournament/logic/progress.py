"""What happens by itself: check-in, the start, rounds, breaks, the time cap and the finish."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from cogs.core.limits import next_wait
from cogs.tournament.logic.duration import usual_cap
from data.dates import DAY
from data.tournaments.tournament import CORRECTION_SECONDS, Event, Offers, Person, Phase, Setup
from engine.rating import FIRST_RATING
from engine.tournament import Format, Kind, Round, Tournament, estimate, heirs, next_round
from engine.tournament.knockout import prospects

UNSTARTED_SECONDS = 30 * DAY
"""How long after its last edit an event waits for a start by hand."""
PAUSE_SECONDS = 14 * DAY
"""How long a paused event waits to be resumed."""
PODIUM_SECONDS = 7 * DAY
"""How long after the finish a refused podium is still tried."""
UNSHOWN_SECONDS = 60
"""Downtime that moves a deadline by less, or by under a fiftieth of the wait, edits no message."""
LAST_CALL_SECONDS = 3600
"""The server hears of check-in only if it last heard of the event this much earlier."""
_SLACK_SECONDS = 0.01
"""A timer may ring this much before the wall clock gets there."""


class Pairing(NamedTuple):
    cup: Tournament
    """What it was made for. It is void once that has changed."""
    round: Round | None
    expected_rounds: int
    cap_seconds: float


def pair(cup: Tournament, setup: Setup) -> Pairing:
    """Slow: call it off the event loop."""
    round_ = next_round(cup)
    cap = 60 * (setup.cap_minutes or usual_cap(setup, round_)) if round_ else 0
    return Pairing(cup, round_, estimate(cup.plan, len(cup.starters)).rounds, cap)


def alarm(event: Event) -> float | None:
    """When the next thing happens, if nobody does anything."""
    starts_at = event.setup.starts_at
    if event.ended_at is not None:
        # The outbox is emptied only while the event is live.
        if event.filed or event.outbox:
            return None
        return event.podium_due or event.ended_at + CORRECTION_SECONDS
    if event.phase.is_running:
        return event.deadline if event.paused_at is None else event.paused_until
    if starts_at is None:
        return event.wound_at + UNSTARTED_SECONDS
    return starts_at - event.setup.check_in_seconds if event.phase is Phase.SIGN_UP else starts_at


def is_due(event: Event, now: float) -> bool:
    moment = alarm(event)
    return moment is not None and moment <= now + _SLACK_SECONDS


def wants_pairing(event: Event, now: float) -> bool:
    if event.phase is Phase.ROUND:
        return event.cup.between_rounds
    rested = event.paused_at is None and is_due(event, now)
    return event.phase is Phase.BREAK and (event.closed or rested)


def ring(event: Event, now: float, ratings: Mapping[int, int]) -> Event:
    """Do what the alarm was set for, unless that is pairing. `ratings` seed a start."""
    if not is_due(event, now) or wants_pairing(event, now):
        return event
    if event.podium_due:
        return replace(event, podium_due=None).announcing("podium")
    if event.phase.is_over:
        return replace(event, filed=True)
    if event.paused_at is not None:
        return end(event, Phase.CANCELLED, now).announcing("never-resumed")
    if event.phase is Phase.ROUND:
        return replace(event, hurried=True, deadline=None).announcing("hurried")
    if event.setup.starts_at is None:
        return end(event, Phase.CALLED_OFF, now).announcing("never-started")
    if event.phase is Phase.SIGN_UP:
        opened = replace(event, phase=Phase.CHECK_IN)
        if event.advertised_at is not None and now - event.advertised_at >= LAST_CALL_SECONDS:
            opened = replace(opened, advertised_at=now).announcing("last-call")
        return opened.calling("check-in", event.people, moment=event.setup.starts_at)
    if len(starters(event)) < event.cup.plan.seats[0]:
        return end(event, Phase.CALLED_OFF, now).announcing("too-few")
    return start(event, now, ratings)


def starters(event: Event) -> tuple[Person, ...]:
    """Who would play if it started now."""
    asked = event.phase is Phase.CHECK_IN
    return tuple(one for one in event.people if one.checked_in or not asked)[: event.setup.places]


def start(event: Event, now: float, ratings: Mapping[int, int]) -> Event:
    """The first round follows a break of no length. Equal ratings keep the order of signing up."""
    field = starters(event)
    seeding = sorted(field, key=lambda person: -ratings.get(person.user_id or 0, FIRST_RATING))
    others = [person for person in event.people if person not in field]
    silent = [one for one in others if event.phase is Phase.CHECK_IN and not one.checked_in]
    started = replace(
        event, phase=Phase.BREAK, people=field, legacy=False, deadline=now, wound_at=now
    )
    return (
        started.with_cup(Tournament.begin(event.cup.plan, (one.number for one in seeding)))
        .calling("dropped", silent)
        .calling("no-place", (person for person in others if person not in silent))
    )


def go_on(event: Event, now: float, pairing: Pairing) -> Event:
    """End a round, begin the next or finish."""
    if event.cup != pairing.cup or not wants_pairing(event, now):
        return event
    no_shows = [event.by_number[one] for one in event.no_shows if one not in event.cup.active]
    event = replace(event, no_shows=(), sittings={}, hurried=False).calling("no-show", no_shows)
    if pairing.round is None:
        return end(event.with_cup(event.cup.close()), Phase.FINISHED, now).announcing("podium")
    if event.phase is Phase.ROUND:
        going_on = () if pairing.round.kind is Kind.PLAY_OFF else _runners_up(event)
        return _break(event, now).calling("runners-up", going_on)
    number = len(event.rounds)
    begun = replace(
        event.with_cup(event.cup.with_round(pairing.round)),
        phase=Phase.ROUND,
        offers=event.offers if pairing.round.kind is Kind.PLAY_OFF else Offers(),
        expected_rounds=pairing.expected_rounds,
        deadline=now + pairing.cap_seconds,
        wound_at=now,
    )
    byes = [event.by_number[entrant] for entrant in pairing.round.byes]
    return begun.announcing("round", round=number).calling("bye", byes)


def end(event: Event, how: Phase, now: float) -> Event:
    return replace(
        event,
        phase=how,
        ended_at=now,
        deadline=None,
        paused_at=None,
        paused_until=None,
        sittings={},
        barred=(),
    )


def advertise(event: Event, now: float) -> Event:
    """Tell the server of the sign-up, once."""
    if event.advertised_at is not None or not event.phase.is_before:
        return event
    return replace(event, advertised_at=now).announcing("sign-up")


def podium_refused(event: Event, now: float) -> Event:
    """Each wait is as long as all before it, since Discord bans a host for too many refusals."""
    waited = now - (event.ended_at or now)
    wait = next_wait(waited / 2, first=60, longest=PODIUM_SECONDS)
    return replace(event, podium_due=now + wait if waited < PODIUM_SECONDS else None)


def give_back(event: Event, since: float, now: float) -> Event:
    """Downtime counts against neither check-in, a round's time cap, a break nor a pause."""
    since, starts_at = max(since, event.wound_at), event.setup.starts_at
    if event.paused_at is not None:
        # Version 0.1 paused without a limit, which so begins now.
        until = event.paused_until or since + PAUSE_SECONDS
        later = now + max(0.0, until - since)
        return replace(_delaying(event, until, later, now), paused_until=later)
    if event.phase.is_running and event.deadline is not None:
        later = now + max(0.0, event.deadline - since)
        return replace(_delaying(event, event.deadline, later, now), deadline=later)
    if not event.phase.is_before or starts_at is None:
        return event
    later = now + min(max(0.0, starts_at - since), event.setup.check_in_seconds)
    if later <= starts_at:
        return event
    event = replace(
        _delaying(event, starts_at, later, now), setup=replace(event.setup, starts_at=later)
    )
    noticeable = event.phase is Phase.CHECK_IN and event.delayed is None
    return event.announcing("postponed", moment=later) if noticeable else event


def set_back(event: Event, seconds: float) -> Event:
    """The system's clock was set back so far, and a time cap, a break or a pause goes with it."""
    return replace(
        event,
        deadline=event.deadline and event.deadline - seconds,
        paused_at=event.paused_at and event.paused_at - seconds,
        paused_until=event.paused_until and event.paused_until - seconds,
        wound_at=event.wound_at - seconds,
    )


def _delaying(event: Event, moment: float, later: float, now: float) -> Event:
    shown = event.shown(moment)
    slight = later - shown < max(UNSHOWN_SECONDS, (later - now) / 50)
    return replace(event, delayed=(later, shown) if slight else None, wound_at=now)


def _runners_up(event: Event) -> list[Person]:
    """Those who go on in a knockout although they lost their table, and may think they are out."""
    cup = event.cup
    if cup.plan.format is not Format.KNOCKOUT or cup.plan.legacy:
        return []
    lucky = prospects(cup, cup.stages[-1]).runners_up - heirs(cup)
    return [event.by_number[entrant] for entrant in sorted(lucky)]


def _break(event: Event, now: float) -> Event:
    paused = event.paused_at is not None
    until = (event.paused_at or now) + 60 * event.setup.break_minutes
    rest = replace(event, phase=Phase.BREAK, deadline=until, wound_at=now)
    if not (paused or event.setup.break_minutes):
        return rest
    kind = "break-paused" if paused else "break"
    return rest.announcing(kind, round=len(event.rounds) - 1, moment=until)
