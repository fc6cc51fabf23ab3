"""An arena while it runs: who is free, who has paused, and when the next games are dealt."""

from random import Random

from cogs.tournament.logic.progress import SLACK_SECONDS
from data.tables.table import ARENA_REST_SECONDS, Table
from data.tournaments.tournament import Tournament
from engine.tournament.arena_seating import WAITS, FreePlayer, tables_to_deal
from engine.tournament.rounds import Kind
from engine.tournament.tables import round_for


def advance(tournament: Tournament, now: float) -> Tournament:
    """Seat whoever can be seated, or stop seating when the end is near."""
    if (stops_at := _seating_stops_at(tournament)) is None:
        return tournament
    if stops_at <= now + SLACK_SECONDS:
        return tournament.with_arena(closing=True, ready_at={})
    known, away = tournament.arena.ready_at, {*tournament.arena.paused, *tournament.arena_players}
    ready_at = {one: known.get(one, now) for one in tournament.scoresheet.active if one not in away}
    scoresheet = tournament.scoresheet
    for table in _tables(tournament, ready_at, now + SLACK_SECONDS):
        lots = Random(f"{tournament.seed}:{len(scoresheet.rounds)}")
        scoresheet = scoresheet.with_round(round_for(scoresheet.plan, Kind.REGULAR, [table], lots))
        for entrant in table:
            del ready_at[entrant]
    if scoresheet is tournament.scoresheet and ready_at == known:
        return tournament
    return tournament.with_scoresheet(scoresheet).with_arena(ready_at=ready_at)


def next_look(tournament: Tournament, now: float) -> float | None:
    """When `advance` may next have something to do, if nobody comes, goes or ends a game."""
    if (stops_at := _seating_stops_at(tournament)) is None:
        return None
    moments = (ready + wait for ready in tournament.arena.ready_at.values() for wait in WAITS)
    return min([stops_at, *(moment for moment in moments if moment > now + SLACK_SECONDS)])


def after_a_game(
    tournament: Tournament, seats: tuple[int | None, ...], table: Table, now: float
) -> Tournament:
    """Its players get a moment to see the result, and those who were absent are paused."""
    paused, ready_at = set(tournament.arena.paused), tournament.arena.ready_at.copy()
    for seat, entrant in zip(table.seats, seats, strict=True):
        if entrant is not None:
            ready_at[entrant] = now + ARENA_REST_SECONDS
            if seat.is_absent:
                paused.add(entrant)
    return tournament.with_arena(paused=tuple(sorted(paused)), ready_at=ready_at)


def set_paused(tournament: Tournament, entrant: int, *, paused: bool) -> Tournament:
    others = (one for one in tournament.arena.paused if one != entrant)
    return tournament.with_arena(paused=tuple(sorted([*others, entrant] if paused else others)))


def _seating_stops_at(tournament: Tournament) -> float | None:
    """None unless it is seating players."""
    ends_at = tournament.clock.deadline
    is_on = tournament.is_arena and tournament.phase.is_running and not tournament.is_paused
    if not is_on or tournament.arena.closing or ends_at is None:
        return None
    return ends_at - tournament.setup.closing_seconds


def _tables(tournament: Tournament, ready_at: dict[int, float], now: float) -> list[list[int]]:
    if sum(moment <= now for moment in ready_at.values()) < 2:
        return []
    tables = (round_.entrants for round_ in tournament.rounds)
    last_table = {entrant: table for table in tables for entrant in table}
    free = [
        FreePlayer(one, row.place, now - ready_at[one], frozenset(last_table.get(one, ())) - {one})
        for row in tournament.standings
        if (one := row.entrant.id) in ready_at
    ]
    others = tournament.arena_players.difference(tournament.arena.paused)
    return tables_to_deal(free, tournament.scoresheet.plan.full_table, others_play=bool(others))
