"""A place that comes free is offered to the next best, who is seated only if they take it."""

from cogs.tournament.logic import entries, progress
from data.tournaments.tournament import Phase, Tournament
from engine.errors import Refusal
from engine.tournament import heirs

LEAST_ANSWER_SECONDS = 180


def tend(tournament: Tournament, now: float) -> Tournament:
    """Ask new heirs, and end the wait for them when all have answered or the time is up."""
    if (
        tournament.phase is not Phase.BREAK
        or tournament.closed
        or tournament.clock.deadline is None
    ):
        return tournament
    offers, silent = tournament.current.offers, _unanswered(tournament)
    if unasked := sorted(silent.difference(offers.asked)):
        wait = max(LEAST_ANSWER_SECONDS, tournament.setup.speed.seconds)
        until = max(tournament.clock.deadline, (tournament.clock.paused_at or now) + wait)
        added = offers.added_seconds + until - tournament.clock.deadline
        offers = offers._replace(asked=(*offers.asked, *unasked), added_seconds=added)
        asking = tournament.with_current(offers=offers).with_clock(deadline=until, set_at=now)
        kind = "offer" if tournament.clock.paused_at is None else "offer-paused"
        return asking.mentioning(kind, map(tournament.by_number.__getitem__, unasked), moment=until)
    if not silent and offers.added_seconds:
        until = tournament.clock.deadline - offers.added_seconds
        return tournament.with_current(offers=offers._replace(added_seconds=0.0)).with_clock(
            deadline=until
        )
    if silent and progress.wants_pairing(tournament, now):
        return _lapse(tournament, silent)
    return tournament


def answer(tournament: Tournament, user_id: int, *, takes: bool) -> Tournament:
    entries.require_open(tournament)
    person = tournament.person(user_id)
    if person is None or not is_offered(tournament, person.number):
        raise Refusal("tournament-no-offer")
    if not takes:
        return tournament.with_scoresheet(tournament.scoresheet.retire(person.number))
    return tournament.with_current(
        offers=tournament.current.offers._replace(
            taken=(*tournament.current.offers.taken, person.number)
        )
    )


def is_offered(tournament: Tournament, entrant: int) -> bool:
    return tournament.phase is Phase.BREAK and entrant in _unanswered(tournament)


def _unanswered(tournament: Tournament) -> frozenset[int]:
    return heirs(tournament.scoresheet).difference(tournament.current.offers.taken)


def _lapse(tournament: Tournament, silent: frozenset[int]) -> Tournament:
    """The places stay empty, since asking one absent player after another could take hours."""
    scoresheet = tournament.scoresheet
    for entrant in set(scoresheet.available) - (tournament.contenders - silent):
        scoresheet = scoresheet.retire(entrant)
    passed = map(tournament.by_number.__getitem__, sorted(silent))
    return tournament.with_scoresheet(scoresheet).mentioning("offer-lapsed", passed)
