"""The one way in which every game ends."""

from dataclasses import replace

from cogs.core.luck import Luck
from cogs.table.logic import turns
from data.db.database import Connection
from data.scores import series
from data.scores.results import FinishedGame, Player, Receipt, record_game
from data.tables.table import Closure, Presence, Status, Table, VoidGame
from engine.game import Outcome
from engine.scoring import Mover, Score, mostly_stood_in, score, score_by_forfeit

FIRST_MOVES = 3
OPENING_MOVES = 9
OPENING_SHARE = 1 / 3
"""Whoever goes in the opening, before making their first moves, gave the game up at its start."""


def close_on_a_no_show(table: Table) -> Table:
    """In an arena nobody plays against the stand-in of somebody who never came."""
    if table.terms.arena is None or table.status is not Status.PLAYING:
        return table
    for number in (no_shows := _no_shows(table)):
        if table.seats[number].attends:
            table = turns.with_seat(table, number, presence=Presence.AWAY)
    return turns.close(table, Closure.NO_SHOW) if no_shows else table


def finish_off_if_deserted(table: Table) -> Table:
    """With no person left playing, nobody is kept waiting for the computers."""
    if table.status is Status.PLAYING and not _somebody_plays(table):
        while table.turn is not None:
            table = turns.play_as_medium(table)
    return table


async def conclude(connection: Connection, table: Table, now: float, luck: Luck) -> Table:
    """If the last move ended the game, store it, and score the table or deal again."""
    play, numbers = table.play, range(len(table.seats))
    if table.closure is Closure.ABORTED and not table.scores:
        return await _score_absentees(connection, table, now)
    if table.closure is Closure.NO_SHOW and not table.scores:
        return await _score_no_shows(connection, table, now)
    if table.status is not Status.PLAYING or play is None or play.result is None:
        return table
    forfeits = {number for number in numbers if _forfeits(table, number)}
    scores = score(play, forfeits)
    receipt = await _record(connection, table, play.result.outcome, scores, now)

    if play.result.outcome is Outcome.VOID:
        culprit = play.steps[-1].seat
        fouls = table.seats[culprit].fouls + 1
        table = turns.with_seat(table, culprit, fouls=fouls)
        if table.terms.foul_limit is None or fouls < table.terms.foul_limit:
            seats = tuple(replace(table.seats[n], decided=table.decided_for(n)) for n in numbers)
            voided = replace(table, seats=seats, void=VoidGame(play, table.shout), shout=None)
            return turns.deal(voided, play.header.dealer, luck.seed())
        scores = score_by_forfeit(len(table.seats), {*forfeits, culprit})
    if table.rematch:
        so_far = await series.score_of(connection.execute_fetchall, table.series)
        table = replace(table, rematch=replace(table.rematch, score=so_far))
    return replace(table, status=Status.FINISHED, scores=scores, receipt=receipt)


async def _score_absentees(connection: Connection, table: Table, now: float) -> Table:
    """An abort spares only those who agreed to it. For them it is a draw."""
    absent = {n for n, seat in enumerate(table.seats) if seat.attends and not seat.wants_abort}
    if not absent:
        return table
    scores = score_by_forfeit(len(table.seats), absent)
    receipt = await _record(connection, table, Outcome.DRAW, scores, now)
    return replace(table, scores=scores, receipt=receipt)


async def _score_no_shows(connection: Connection, table: Table, now: float) -> Table:
    """An arena has no check-in, so a sign-up that is days old must not cost anyone rating."""
    absent = _no_shows(table)
    table = replace(table, scores=score_by_forfeit(len(table.seats), absent))
    if all(table.seats[number].unconfirmed for number in absent):
        return table
    return replace(table, receipt=await _record(connection, table, Outcome.DRAW, table.scores, now))


def _no_shows(table: Table) -> list[int]:
    absent = (number for number, seat in enumerate(table.seats) if seat.is_absent)
    # A tap on Take shows that they came, also when it was no decision.
    made = zip(table.play.steps if table.play else (), table.movers, strict=True)
    came = {step.seat for step, mover in made if mover == Mover.PERSON}
    return [n for n in absent if n not in came and Mover.PERSON not in table.seats[n].decided]


async def _record(
    connection: Connection, table: Table, outcome: Outcome, scores: tuple[Score, ...], now: float
) -> Receipt:
    assert table.play is not None
    forfeits = (number for number in range(len(table.seats)) if _forfeits(table, number))
    finished = FinishedGame(
        guild_id=table.guild_id,
        table_id=table.id,
        deal=table.deal,
        record=table.play.record,
        movers=table.movers,
        outcome=outcome,
        players=tuple(
            Player(seat.user_id, seat.name, seat.level, share)
            for seat, share in zip(table.seats, scores, strict=True)
        ),
        rated=table.terms.rated,
        in_tournament=table.terms.fixture is not None,
        given_up_early=any(_gave_up_early(table, number) for number in forfeits),
        ended_at=now,
        beside_computer=table.is_rated,
        series=table.rematch.series if table.rematch else None,
    )
    return await record_game(connection, finished)


def _gave_up_early(table: Table, seat: int) -> bool:
    """At a large table a game can be far along before a seat has had much to decide."""
    opening = max(OPENING_MOVES, table.stamp * OPENING_SHARE)
    barely_played = table.decided_for(seat).count(Mover.PERSON) < FIRST_MOVES
    return barely_played and _went_at(table, seat) < opening


def _went_at(table: Table, seat: int) -> int:
    """The stamp at which a player went. If they came back, that of the stand-in's first move."""
    own = table.seats[seat]
    if own.gone_at is not None or Mover.STAND_IN in own.decided:
        return own.gone_at or 0
    assert table.play is not None
    made = zip(table.play.steps, table.movers, strict=True)
    stamped = enumerate(made, table.stamp - len(table.movers))
    return next((n for n, (step, by) in stamped if (step.seat, by) == (seat, Mover.STAND_IN)), 0)


def _somebody_plays(table: Table) -> bool:
    """In pairs, someone who is out still has a stake in the game."""
    play = turns.game_of(table)
    return any(
        table.in_pairs or not play.is_out(number)
        for number, seat in enumerate(table.seats)
        if seat.user_id is not None and seat.presence is Presence.HERE
    )


def _forfeits(table: Table, seat: int) -> bool:
    presence = table.seats[seat].presence
    if presence is Presence.HERE:
        return mostly_stood_in(table.decided_for(seat))
    return presence is not Presence.EXCUSED
