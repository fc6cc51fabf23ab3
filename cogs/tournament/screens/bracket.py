"""A knockout as its picture shows it."""

from collections.abc import Collection

from cogs.tournament.screens.bracket_picture import BracketRound, BracketSeat
from cogs.tournament.screens.naming import bare_name, figure, round_name
from cogs.ui.reader import Reader
from data.tournaments.tournament import Phase, Tournament
from engine.tournament.points import match_points
from engine.tournament.ranking import through
from engine.tournament.rounds import Kind
from engine.tournament.scoresheet import Stage


def bracket_of(tournament: Tournament, reader: Reader) -> tuple[BracketRound, ...]:
    winner = {tournament.standings[0].entrant.id} if tournament.phase is Phase.FINISHED else set()
    numbers = (n for n, round_ in enumerate(tournament.rounds) if round_.kind is not Kind.PLAY_OFF)
    stages = zip(
        numbers,
        tournament.scoresheet.stages,
        [*through(tournament.scoresheet), winner],
        strict=False,
    )
    return tuple(
        BracketRound(
            round_name(tournament, number, reader), _tables(tournament, stage, ahead, reader)
        )
        for number, stage, ahead in stages
    )


def _tables(
    tournament: Tournament, stage: Stage, ahead: Collection[int], reader: Reader
) -> tuple[tuple[BracketSeat, ...], ...]:
    """The matches come before the byes, which a large field would otherwise hide them behind."""
    left = {entrant.id for entrant in tournament.entrants if entrant.left is not None}
    played_off = {entrant for play_off in stage.play_offs for entrant in play_off.entrants}

    def seat(entrant: int | None, score: str) -> BracketSeat:
        went_on, name = entrant in ahead, bare_name(tournament, entrant, reader)
        return BracketSeat(
            name, score, went_on, entrant in left and not went_on, entrant in played_off
        )

    matches = (
        tuple(
            seat(entrant, figure(points) if match.results else "")
            for entrant, points in zip(match.seats, match_points(match), strict=True)
        )
        for match in stage.round.matches
    )
    return (*matches, *((seat(one, reader("tournament-bracket-bye")),) for one in stage.round.byes))
