"""A place that comes free is offered to the next best, who is seated only if they take it."""

from cogs.tournament.logic import entries, progress
from data.tournaments.tournament import Phase, Tournament
from engine.errors import Refusal
from engine.tournament.pairing import heirs

LEAST_ANSWER_SECONDS = 180


def advance(tournament: Tournament, now: float) -> Tournament:
    """Offer free places to the next best, and stop waiting once all answer or the time is up."""
    deadline = tournament.clock.deadline
    if tournament.phase is not Phase.BREAK or tournament.closed or deadline is None:
        return tournament
    offers, silent = tournament.current.offers, _unanswered(tournament)
    if unasked := sorted(silent.difference(offers.asked)):
        wait = max(LEAST_ANSWER_SECONDS, tournament.setup.speed.seconds)
        until = max(deadline, (tournament.clock.paused_at or now) + wait)
        added = offers.added_seconds + until - deadline
        asking = tournament.with_offers(asked=(*offers.asked, *unasked), added_seconds=added)
        asking = asking.with_clock(deadline=until, set_at=now)
        kind = "offer-paused" if tournament.is_paused else "offer"
        return asking.mentioning(kind, map(tournament.by_number.__getitem__, unasked), moment=until)
    if not silent and offers.added_seconds:
        until = deadline - offers.added_seconds
        return tournament.with_offers(added_seconds=0.0).with_clock(deadline=until)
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
    return tournament.with_offers(taken=(*tournament.current.offers.taken, person.number))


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
