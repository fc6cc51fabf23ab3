"""What a player can do: sign up, check in and withdraw."""

from dataclasses import replace

from data.tournaments.tournament import Event, Person, Phase
from engine.errors import Refusal

MOST_WAITING = 256


def join(event: Event, user_id: int, name: str) -> Event:
    require_open(event)
    if event.mark(user_id) in event.barred:
        raise Refusal("entry-disqualified")
    known = event.person(user_id)
    if event.phase.is_running:
        return _join_late(event, known or Person(event.serial + 1, user_id, name))
    checking_in = event.phase is Phase.CHECK_IN
    if known and checking_in:
        return event.with_person(known._replace(name=name, checked_in=True))
    if known:
        raise Refusal("entry-twice")
    if len(event.waiting) >= MOST_WAITING:
        raise Refusal("tourney-waiting-list-full")
    return _adding(event, Person(event.serial + 1, user_id, name, checking_in))


def check_in(event: Event, user_id: int, name: str) -> Event:
    """Whoever has not signed up yet does so by checking in."""
    require_open(event)
    if event.phase is not Phase.CHECK_IN:
        raise Refusal("tourney-no-check-in")
    return join(event, user_id, name)


def withdraw(event: Event, user_id: int) -> Event:
    person = entered(event, user_id)
    if event.phase.is_before:
        return _without(event, person)
    after = event.with_cup(event.cup.withdraw(person.number))
    if person.quit_in == len(event.rounds):
        # Going in and out again is not news.
        return after
    after = after.with_person(person._replace(quit_in=len(event.rounds)))
    return after.calling("withdrew", [person])


def entered(event: Event, user_id: int) -> Person:
    """The person, if they are signed up or still playing."""
    require_open(event)
    person = event.person(user_id)
    if person is None or (event.phase.is_running and person.number not in event.cup.active):
        raise Refusal("tourney-not-entered")
    return person


def takes_late_entries(event: Event) -> bool:
    try:
        _join_late(event, Person(event.serial + 1, None, ""))
    except Refusal:
        return False
    return event.phase.is_running


def telling_of_places(before: Event, after: Event) -> Event:
    """Tell those who were waiting and now have a place, and those who have lost theirs."""
    waited = {person.number for person in before.waiting}
    promoted = (one for one in after.placed if one.number in waited)
    demoted = (one for one in after.waiting if one.number not in waited)
    return after.calling("promoted", promoted).calling("demoted", demoted)


def require_open(event: Event) -> None:
    if event.phase.is_over:
        raise Refusal("tourney-over")


def require_running(event: Event) -> None:
    require_open(event)
    if event.phase.is_before:
        raise Refusal("tourney-not-started")


def _join_late(event: Event, person: Person) -> Event:
    cup = event.cup.enter(person.number)
    if len(cup.active) > event.setup.places:
        raise Refusal("tourney-full", most=event.setup.places)
    event = event.with_cup(cup)
    return event if person.number in event.by_number else _adding(event, person)


def _adding(event: Event, person: Person) -> Event:
    return replace(event, people=(*event.people, person), serial=person.number)


def _without(event: Event, person: Person) -> Event:
    people = tuple(other for other in event.people if other.number != person.number)
    return telling_of_places(event, replace(event, people=people))
