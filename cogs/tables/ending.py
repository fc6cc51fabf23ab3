"""The one way in which every game ends."""

from dataclasses import replace

from cogs.tables import turns
from cogs.tables.luck import Luck
from data.database import Connection
from data.results import FinishedGame, Player, record_game
from data.tables import Presence, Seat, Status, Table, VoidGame
from engine.game import Outcome
from engine.scoring import Mover, decisions, is_out, mostly_stood_in, score, score_by_forfeit

FIRST_MOVES = 3
"""Whoever forfeits before making this many moves gave the game up at its start."""


def finish_off_if_deserted(table: Table) -> Table:
    """With no person left playing, nobody is kept waiting for the computers."""
    if table.status is Status.PLAYING and not _somebody_plays(table):
        while table.turn is not None:
            table = turns.play_as_medium(table)
    return table


async def conclude(connection: Connection, table: Table, now: float, luck: Luck) -> Table:
    """If the last move ended the game, store it, and score the table or deal again."""
    play = table.play
    if table.status is not Status.PLAYING or play is None or play.result is None:
        return table
    seats = tuple(
        replace(seat, decided=seat.decided + decisions(play, table.movers, number))
        for number, seat in enumerate(table.seats)
    )
    forfeits = {number for number, seat in enumerate(seats) if _forfeits(seat)}
    scores = score(play, forfeits)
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
        given_up_early=any(seats[n].decided.count(Mover.PERSON) < FIRST_MOVES for n in forfeits),
        ended_at=now,
        beside_computer=table.is_rated,
    )
    receipt = await record_game(connection, finished)

    if play.result.outcome is Outcome.VOID:
        culprit = play.steps[-1].seat
        fouls = table.seats[culprit].fouls + 1
        table = turns.with_seat(replace(table, seats=seats), culprit, fouls=fouls)
        if table.terms.foul_limit is None or fouls < table.terms.foul_limit:
            voided = replace(table, void=VoidGame(play, table.shout), shout=None)
            return turns.deal(voided, play.header.dealer, luck.seed())
        scores = score_by_forfeit(len(table.seats), {*forfeits, culprit})
    return replace(table, status=Status.FINISHED, scores=scores, receipt=receipt)


def _somebody_plays(table: Table) -> bool:
    play = turns.game_of(table)
    return any(
        seat.user_id is not None and seat.presence is Presence.HERE and not is_out(play, number)
        for number, seat in enumerate(table.seats)
    )


def _forfeits(seat: Seat) -> bool:
    if seat.presence is Presence.HERE:
        return mostly_stood_in(seat.decided)
    return seat.presence is not Presence.EXCUSED
