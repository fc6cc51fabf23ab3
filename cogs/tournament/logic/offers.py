"""A place that comes free is offered to the next best, who is seated only if they take it."""

from dataclasses import replace

from cogs.tournament.logic import entries, progress
from data.tournaments.tournament import Event, Phase
from engine.errors import Refusal
from engine.tournament import heirs

LEAST_ANSWER_SECONDS = 180


def tend(event: Event, now: float) -> Event:
    """Ask new heirs, and end the wait for them when all have answered or the time is up."""
    if event.phase is not Phase.BREAK or event.closed or event.deadline is None:
        return event
    offers, silent = event.offers, _unanswered(event)
    if unasked := sorted(silent.difference(offers.asked)):
        wait = max(LEAST_ANSWER_SECONDS, event.setup.speed.seconds)
        until = max(event.deadline, (event.paused_at or now) + wait)
        added = offers.added_seconds + until - event.deadline
        offers = offers._replace(asked=(*offers.asked, *unasked), added_seconds=added)
        asking = replace(event, offers=offers, deadline=until, wound_at=now)
        kind = "offer" if event.paused_at is None else "offer-paused"
        return asking.calling(kind, map(event.by_number.__getitem__, unasked), moment=until)
    if not silent and offers.added_seconds:
        until = event.deadline - offers.added_seconds
        return replace(event, offers=offers._replace(added_seconds=0.0), deadline=until)
    if silent and progress.wants_pairing(event, now):
        return _lapse(event, silent)
    return event


def answer(event: Event, user_id: int, *, takes: bool) -> Event:
    entries.require_open(event)
    person = event.person(user_id)
    if person is None or not is_offered(event, person.number):
        raise Refusal("tourney-no-offer")
    if not takes:
        return event.with_cup(event.cup.retire(person.number))
    return replace(event, offers=event.offers._replace(taken=(*event.offers.taken, person.number)))


def is_offered(event: Event, entrant: int) -> bool:
    return event.phase is Phase.BREAK and entrant in _unanswered(event)


def _unanswered(event: Event) -> frozenset[int]:
    return heirs(event.cup).difference(event.offers.taken)


def _lapse(event: Event, silent: frozenset[int]) -> Event:
    """The places stay empty, since asking one absent player after another could take hours."""
    cup = event.cup
    for entrant in set(cup.available) - (event.contenders - silent):
        cup = cup.retire(entrant)
    passed = map(event.by_number.__getitem__, sorted(silent))
    return event.with_cup(cup).calling("offer-lapsed", passed)
