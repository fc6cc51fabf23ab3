"""Which results can still be corrected, and what a correction does to the rounds after it."""

from dataclasses import replace

from cogs.tournament.logic import entries
from cogs.tournament.logic.fixtures import match_of
from data.tables.fixture import Fixture
from data.tournaments.tournament import CORRECTION_SECONDS, Event, Phase
from engine.errors import Refusal
from engine.tournament import Format, GameResult, Kind, Match, Tournament, next_round
from engine.tournament.pairing import rounds_to_come


def correct(event: Event, now: float, game: Fixture, result: GameResult) -> Event:
    require_correctable(event, now)
    looking_back = _reaches_back(event) and game.round == len(event.rounds) - 2
    before = replace(event.cup, rounds=event.rounds[:-1]) if looking_back else event.cup
    cup = before.correct(game.round, game.match, game.game, result)
    match = match_of(event, game)
    _require_possible(match, result)
    for entrant in match.entrants:
        # Whoever turned down a place may now have earned one.
        cup = cup.retire(entrant, event.by_number[entrant].user_id is None)
    asked = tuple(one for one in event.offers.asked if one not in match.entrants)
    after = replace(event, offers=event.offers._replace(asked=asked)).announcing(
        "corrected", round=game.round, match=game.match, game=game.game
    )
    for seat in match.results[game.game].forfeits - result.forfeits:
        if (excused := match.seats[seat]) is not None:
            after = after.noting(excused, came=True)
    if not looking_back:
        return with_new_podium(event, after.with_cup(cup))
    if _due_next(before) == _due_next(cup):
        return after.with_cup(replace(cup, rounds=(*cup.rounds, event.rounds[-1])))
    return _taking_back(after, cup, now)


def correctable(event: Event, now: float) -> list[Fixture]:
    """The games of the latest round or, after the finish, of the last with its play-offs."""
    require_correctable(event, now)
    first = max(0, len(event.rounds) - 1 - _reaches_back(event))
    while event.phase is Phase.FINISHED and first and event.rounds[first].kind is Kind.PLAY_OFF:
        first -= 1
    return [
        Fixture(event.id, number, place, game)
        for number, round_ in enumerate(event.rounds[first:], first)
        for place, match in enumerate(round_.matches)
        for game in range(len(match.results))
    ]


def require_correctable(event: Event, now: float) -> None:
    if event.phase is not Phase.FINISHED:
        entries.require_running(event)
    elif event.filed or now > (event.ended_at or 0) + CORRECTION_SECONDS:
        raise Refusal("tourney-results-stand")


def with_new_podium(before: Event, after: Event) -> Event:
    return after if after.podium == before.podium else after.announcing("podium")


def _reaches_back(event: Event) -> bool:
    """With no break in which to correct a round, that is done during the next."""
    return event.phase is Phase.ROUND and not event.setup.break_minutes


def _require_possible(match: Match, result: GameResult) -> None:
    """Those who did not forfeit all draw, or as many lose as do in a game that is played out."""
    ranks = [rank for seat, rank in enumerate(result.ranks) if seat not in result.forfeits]
    losers = sum(rank > min(ranks) for rank in ranks)
    if losers and match.most_beaten:
        due = min(match.most_beaten, len(ranks) - 1)
        if losers != due:
            raise Refusal("correction-impossible", winners=len(ranks) - due, losers=due)


def _due_next(cup: Tournament) -> object:
    """Who plays next and for what, where results decide that."""
    by_results = cup.plan.format is Format.KNOCKOUT or not rounds_to_come(cup)
    round_ = next_round(replace(cup, closed=False)) if by_results else None
    return round_ and (round_.prize, set(round_.entrants))


def _taking_back(event: Event, cup: Tournament, now: float) -> Event:
    """The round in play seats the wrong people. Until it has a result, it can be seated again."""
    if any(match.results for match in event.rounds[-1].matches):
        raise Refusal("correction-next-round-scored")
    return replace(
        event.with_cup(cup),
        phase=Phase.BREAK,
        reseatings=event.reseatings + 1,
        sittings={},
        hurried=False,
        deadline=event.paused_at or now,
        wound_at=now,
        outbox=tuple(told for told in event.outbox if told.round != len(cup.rounds)),
    ).announcing("reseated")
