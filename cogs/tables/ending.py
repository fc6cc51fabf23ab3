"""The one way in which every game ends."""

from dataclasses import replace

from cogs.tables import turns
from data.database import Connection
from data.results import FinishedGame, Player, record_game
from data.tables import Presence, Status, Table, VoidGame
from engine.game import Outcome
from engine.playthrough import Playthrough
from engine.scoring import Mover, is_out, mostly_stood_in, score, score_by_forfeit

FIRST_MOVES = 3
"""Whoever forfeits before making this many moves gave the game up at its start."""


def finish_off_if_deserted(table: Table) -> Table:
    """With no person left playing, nobody is kept waiting for the computers."""
    if table.status is Status.PLAYING and not _somebody_plays(table):
        while table.turn is not None:
            table = turns.play_as_medium(table)
    return table


async def conclude(connection: Connection, table: Table, now: float) -> Table:
    """If the last move ended the game, store it, and score the table or deal again."""
    play = table.play
    if table.status is not Status.PLAYING or play is None or play.result is None:
        return table
    forfeits = _forfeits(table, play)
    scores = score(play, forfeits)
    own_moves = [
        s.seat for s, by in zip(play.steps, table.movers, strict=True) if by == Mover.PERSON
    ]
    finished = FinishedGame(
        guild_id=table.guild_id,
        table_id=table.id,
        deal=table.deal,
        record=play.record,
        movers=table.movers,
        outcome=play.result.outcome,
        players=tuple(
            Player(seat.user_id, seat.name, seat.level, share)
            for seat, share in zip(table.seats, scores, strict=True)
        ),
        rated=table.terms.rated,
        in_tournament=table.terms.fixture is not None,
        given_up_early=any(own_moves.count(seat) < FIRST_MOVES for seat in forfeits),
        ended_at=now,
    )
    receipt = await record_game(connection, finished)

    if play.result.outcome is Outcome.VOID:
        culprit = play.steps[-1].seat
        fouls = table.seats[culprit].fouls + 1
        table = turns.with_seat(table, culprit, fouls=fouls)
        if table.terms.foul_limit is None or fouls < table.terms.foul_limit:
            voided = replace(table, void=VoidGame(play, table.shout), shout=None)
            return turns.deal(voided, play.header.dealer)
        scores = score_by_forfeit(len(table.seats), {*forfeits, culprit})
    return replace(table, status=Status.FINISHED, scores=scores, receipt=receipt)


def _somebody_plays(table: Table) -> bool:
    play = turns.game_of(table)
    return any(
        seat.user_id is not None and seat.presence is Presence.HERE and not is_out(play, number)
        for number, seat in enumerate(table.seats)
    )


def _forfeits(table: Table, play: Playthrough) -> set[int]:
    return {
        number
        for number, seat in enumerate(table.seats)
        if seat.presence in (Presence.AWAY, Presence.LEFT)
        or mostly_stood_in(play, table.movers, number)
    }
