"""What a player can do: sign up, check in, pause in an arena, and withdraw."""

from dataclasses import replace

from cogs.tournament.logic import arena
from data.tournaments.participant import Participant
from data.tournaments.tournament import Phase, Tournament
from engine.errors import Refusal

MOST_WAITING = 256


def join(tournament: Tournament, user_id: int, name: str) -> Tournament:
    require_open(tournament)
    if tournament.fingerprint(user_id) in tournament.barred:
        raise Refusal("entry-disqualified")
    known = tournament.person(user_id)
    if tournament.phase.is_running:
        enter = _join_arena if tournament.is_arena else _join_late
        return enter(tournament, known or Participant(tournament.serial + 1, user_id, name))
    checking_in = tournament.phase is Phase.CHECK_IN
    if known and checking_in:
        return tournament.with_person(known._replace(name=name, checked_in=True))
    if known:
        raise Refusal("entry-twice")
    if len(tournament.waiting) >= MOST_WAITING:
        raise Refusal("tournament-waiting-list-full")
    return _adding(tournament, Participant(tournament.serial + 1, user_id, name, checking_in))


def check_in(tournament: Tournament, user_id: int, name: str) -> Tournament:
    """Whoever has not signed up yet does so by checking in."""
    require_open(tournament)
    if tournament.phase is not Phase.CHECK_IN:
        raise Refusal("tournament-no-check-in")
    return join(tournament, user_id, name)


def pause(tournament: Tournament, user_id: int) -> Tournament:
    """They finish any game that they have, and `join` brings them back."""
    require_running(tournament)
    if not tournament.is_arena:
        raise Refusal("stale")
    return arena.set_paused(tournament, entered(tournament, user_id).number, paused=True)


def withdraw(tournament: Tournament, user_id: int) -> Tournament:
    person = entered(tournament, user_id)
    if tournament.phase.is_before:
        return _without(tournament, person)
    after = tournament.with_scoresheet(tournament.scoresheet.withdraw(person.number))
    if tournament.is_arena or person.quit_in == len(tournament.rounds):
        # Going in and out again is not news, and in an arena people come and go all the time.
        return after
    after = after.with_person(person._replace(quit_in=len(tournament.rounds)))
    return after.mentioning("withdrew", [person])


def entered(tournament: Tournament, user_id: int) -> Participant:
    """The person, if they are signed up or still playing."""
    require_open(tournament)
    person = tournament.person(user_id)
    if person is None or (
        tournament.phase.is_running and person.number not in tournament.scoresheet.active
    ):
        raise Refusal("tournament-not-entered")
    return person


def takes_late_entries(tournament: Tournament) -> bool:
    try:
        _join_late(tournament, Participant(tournament.serial + 1, None, ""))
    except Refusal:
        return False
    return tournament.phase.is_running


def telling_of_places(before: Tournament, after: Tournament) -> Tournament:
    """Tell those who were waiting and now have a place, and those who have lost theirs."""
    waited = {person.number for person in before.waiting}
    promoted = (one for one in after.placed if one.number in waited)
    demoted = (one for one in after.waiting if one.number not in waited)
    return after.mentioning("promoted", promoted).mentioning("demoted", demoted)


def require_open(tournament: Tournament) -> None:
    if tournament.phase.is_over:
        raise Refusal("tournament-over")


def require_running(tournament: Tournament) -> None:
    require_open(tournament)
    if tournament.phase.is_before:
        raise Refusal("tournament-not-started")


def _join_late(tournament: Tournament, person: Participant) -> Tournament:
    scoresheet = tournament.scoresheet.enter(person.number)
    if len(scoresheet.active) > tournament.setup.places:
        raise Refusal("tournament-full", most=tournament.setup.places)
    tournament = tournament.with_scoresheet(scoresheet)
    return tournament if person.number in tournament.by_number else _adding(tournament, person)


def _join_arena(tournament: Tournament, person: Participant) -> Tournament:
    if tournament.arena.closing:
        raise Refusal("arena-closing")
    has_paused = person.number in tournament.arena.paused
    if not (has_paused and person.number in tournament.scoresheet.active):
        tournament = _join_late(tournament, person)
    # Unlike those who signed up before the start, they are known to be here.
    tournament = tournament.with_person(person._replace(checked_in=True))
    return arena.set_paused(tournament, person.number, paused=False)


def _adding(tournament: Tournament, person: Participant) -> Tournament:
    return replace(tournament, people=(*tournament.people, person), serial=person.number)


def _without(tournament: Tournament, person: Participant) -> Tournament:
    people = tuple(other for other in tournament.people if other.number != person.number)
    return telling_of_places(tournament, replace(tournament, people=people))
