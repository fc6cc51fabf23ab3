"""Which results can still be corrected, and what a correction does to the rounds after it."""

from dataclasses import replace

from cogs.tournament.logic import entries
from cogs.tournament.logic.fixtures import match_of
from data.tables.fixture import Fixture
from data.tournaments.messages import REDRAW
from data.tournaments.tournament import CORRECTION_SECONDS, Phase, Tournament
from engine.errors import Refusal
from engine.tournament.pairing import next_round, rounds_to_come
from engine.tournament.plan import Format
from engine.tournament.rounds import GameResult, Kind, Match
from engine.tournament.scoresheet import Scoresheet


def correct(tournament: Tournament, now: float, game: Fixture, result: GameResult) -> Tournament:
    require_correctable(tournament, now)
    looking_back = _reaches_back(tournament) and game.round == len(tournament.rounds) - 2
    before = tournament.scoresheet
    if looking_back:
        before = replace(before, rounds=tournament.rounds[:-1])
    scoresheet = before.correct(game.round, game.match, game.game, result)
    match = match_of(tournament, game)
    if result.marks == match.results[game.game].marks:
        raise Refusal("tournament-same-result")
    _require_possible(match, result)
    for entrant in match.entrants:
        # Whoever turned down a place may now have earned one.
        scoresheet = scoresheet.retire(entrant, tournament.by_number[entrant].user_id is None)
    asked = tuple(one for one in tournament.current.offers.asked if one not in match.entrants)
    after = tournament.with_offers(asked=asked)
    after = after.announcing("corrected", round=game.round, match=game.match, game=game.game)
    for seat in match.results[game.game].forfeits - result.forfeits:
        if (excused := match.seats[seat]) is not None:
            after = after.with_attendance(excused, came=True)
    if not looking_back:
        return with_new_podium(tournament, after.with_scoresheet(scoresheet))
    if _due_next(before) == _due_next(scoresheet):
        return after.with_scoresheet(
            replace(scoresheet, rounds=(*scoresheet.rounds, tournament.rounds[-1]))
        )
    return _taking_back(after, scoresheet, now)


def correctable(tournament: Tournament, now: float) -> list[Fixture]:
    """The games of the latest round or, after the finish, of the last with its play-offs.

    In an arena all of them, the latest first.
    """
    require_correctable(tournament, now)
    if tournament.is_arena:
        played = (number for number, game in enumerate(tournament.rounds) if game.complete)
        return [Fixture(tournament.id, number, 0, 0) for number in played][::-1]
    first = max(0, len(tournament.rounds) - 1 - _reaches_back(tournament))
    while (
        tournament.phase is Phase.FINISHED
        and first
        and tournament.rounds[first].kind is Kind.PLAY_OFF
    ):
        first -= 1
    return [
        Fixture(tournament.id, number, place, game)
        for number, round_ in enumerate(tournament.rounds[first:], first)
        for place, match in enumerate(round_.matches)
        for game in range(len(match.results))
    ]


def require_correctable(tournament: Tournament, now: float) -> None:
    if tournament.phase is not Phase.FINISHED:
        entries.require_running(tournament)
    elif tournament.filed or now > (tournament.ended_at or 0) + CORRECTION_SECONDS:
        raise Refusal("tournament-results-stand")


def with_new_podium(before: Tournament, after: Tournament) -> Tournament:
    """The old podium is redrawn first, so that it is true even if Discord refuses the new one."""
    if after.podium == before.podium:
        return after
    return after.announcing(REDRAW).announcing("podium")


def _reaches_back(tournament: Tournament) -> bool:
    """With no breaks, a round can still be corrected while the next is played."""
    has_breaks = tournament.setup.break_minutes
    return tournament.phase is Phase.ROUND and not (has_breaks or tournament.is_arena)


def _require_possible(match: Match, result: GameResult) -> None:
    """Those who did not forfeit all draw, or as many lose as do in a game that is played out."""
    ranks = [rank for seat, rank in enumerate(result.ranks) if seat not in result.forfeits]
    losers = sum(rank > min(ranks) for rank in ranks)
    if losers and match.most_beaten:
        due = min(match.most_beaten, len(ranks) - 1)
        if losers != due:
            raise Refusal("correction-impossible", winners=len(ranks) - due, losers=due)


def _due_next(scoresheet: Scoresheet) -> object:
    """Who plays next and for what, where results decide that."""
    by_results = scoresheet.plan.format is Format.KNOCKOUT or not rounds_to_come(scoresheet)
    round_ = next_round(replace(scoresheet, closed=False)) if by_results else None
    return round_ and (round_.prize, set(round_.entrants))


def _taking_back(tournament: Tournament, scoresheet: Scoresheet, now: float) -> Tournament:
    """The round in play seats the wrong people. Until it has a result, it can be seated again."""
    if any(match.results for match in tournament.rounds[-1].matches):
        raise Refusal("correction-next-round-scored")
    return (
        replace(
            tournament.with_scoresheet(scoresheet),
            phase=Phase.BREAK,
            reseatings=tournament.reseatings + 1,
        )
        .with_current(matches={})
        .with_clock(hurried=False, deadline=tournament.clock.paused_at or now, set_at=now)
        .with_messages(
            outbox=tuple(
                told for told in tournament.messages.outbox if told.round != len(scoresheet.rounds)
            )
        )
        .announcing("reseated")
    )
