"""Tournaments in the database."""

import asyncio
import logging
import secrets
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from cachetools import LRUCache
from pydantic import TypeAdapter

from data.db.database import Connection, Database, SqlRow, remember
from data.db.documents import read_whole, why_unreadable
from data.tournaments.messages import REDRAW
from data.tournaments.options import without_emoji
from data.tournaments.tournament import Phase, Tournament

log = logging.getLogger(__name__)

CACHED = 64

_ADAPTER = TypeAdapter(Tournament)
_REVISION = "SELECT revision FROM tournaments WHERE id = ? AND state != 'unreadable'"
_DOCUMENT = "SELECT id, revision, document FROM tournaments WHERE id = ?"
_OF_PERSON = (
    "SELECT id, document FROM tournament_people JOIN tournaments ON id = tournament_id"
    " WHERE user_id = ?"
)


class Listing(NamedTuple):
    id: int
    name: str
    game: str
    phase: Phase
    players: int
    ended_at: float | None
    home_id: int = 0
    channel_id: int = 0
    entered: bool = False
    """Whether the person who asks is one of its people."""


class TournamentStore:
    """Caches tournaments, and uses a cached one only while its revision matches the stored one."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._copies: LRUCache[int, tuple[int, Tournament]] = LRUCache(CACHED)

    async def find(self, tournament_id: int, within: Connection | None = None) -> Tournament | None:
        """As committed, or as it is `within` a transaction. None if it is gone or unreadable."""

        async def read(sql: str) -> SqlRow | None:
            fetch = within.execute_fetchall if within else self._database.read
            return next(iter(await fetch(sql, (tournament_id,))), None)

        row, copy = await read(_REVISION), self._copies.get(tournament_id)
        if row and copy and copy[0] == row["revision"]:
            return copy[1]
        self._copies.pop(tournament_id, None)
        if row and (row := await read(_DOCUMENT)) and (tournament := _tournament(row)):
            self._copies[tournament_id] = row["revision"], tournament
            return tournament
        return None

    async def save(
        self, connection: Connection, before: Tournament | None, tournament: Tournament
    ) -> Tournament:
        """Write a tournament, and give a new one its id."""
        revision, tournament = await _write(connection, before, tournament)
        self._copies[tournament.id] = revision, tournament
        return tournament

    async def live(self, guild_id: int | None = None) -> list[Tournament]:
        """Those not yet filed. One that cannot be read is set aside, with its row intact."""
        query = "SELECT id FROM tournaments WHERE state = 'live' AND guild_id = ifnull(?, guild_id)"
        tournaments = []
        for (tournament_id,) in await self._database.read(query, (guild_id,)):
            if tournament := await self.find(tournament_id):
                tournaments.append(tournament)
            else:
                aside = "UPDATE tournaments SET state = 'unreadable' WHERE id = ?"
                await self._database.write(aside, (tournament_id,))
        return tournaments

    async def store_final_results(self) -> None:
        """Once: fix the standings of tournaments that an older version finished."""
        if await self._database.recall("final-results"):
            return
        query = "SELECT id FROM tournaments WHERE phase = 'finished' AND state != 'unreadable'"
        for (tournament_id,) in await self._database.read(query):
            if (tournament := await self.find(tournament_id)) and not tournament.final:
                final = await asyncio.to_thread(tournament.with_final_result)
                async with self._database.transaction() as connection:
                    # Any other write meanwhile has stored it already.
                    if await self.find(tournament_id, connection) == tournament:
                        await self.save(connection, tournament, final)
        async with self._database.transaction() as connection:
            await remember(connection, "final-results", "stored")

    async def listed(self, guild_id: int, user_id: int, most: int = -1) -> list[Listing]:
        """Those still open, and then the others, each newest first."""
        rows = await self._database.read(
            "SELECT id, name, game, phase, players, ended_at,"
            " json_extract(document, '$.home_id'), json_extract(document, '$.channel_id'),"
            " id IN (SELECT tournament_id FROM tournament_people WHERE user_id = ?)"
            " FROM tournaments WHERE guild_id = ? AND state != 'unreadable'"
            " AND json_valid(document) ORDER BY ended_at DESC NULLS FIRST, id DESC LIMIT ?",
            (user_id, guild_id, most),
        )
        return [
            Listing(*row)._replace(name=without_emoji(row["name"]), phase=Phase(row["phase"]))
            for row in rows
        ]

    async def finished_editions(self, tournament: Tournament) -> list[int]:
        """The ids of those in this tournament's series, the latest first."""
        rows = await self._database.read(
            "SELECT id FROM tournaments WHERE guild_id = :guild AND phase = 'finished'"
            f" AND id >= :first AND ifnull({_field('series.first_id')}, id) = :first"
            " ORDER BY id DESC",
            {
                "guild": tournament.guild_id,
                "first": (tournament.series and tournament.series.first_id) or tournament.id,
            },
        )
        return [tournament_id for (tournament_id,) in rows]


async def count_open(connection: Connection, guild_id: int) -> int:
    query = (
        "SELECT count(*) FROM tournaments"
        " WHERE guild_id = ? AND state = 'live' AND ended_at IS NULL"
    )
    ((count,),) = await connection.execute_fetchall(query, (guild_id,))
    return int(count)


async def has_open_rerun(connection: Connection, guild_id: int, tournament_id: int) -> bool:
    query = (
        "SELECT 1 FROM tournaments WHERE guild_id = ? AND state = 'live' AND ended_at IS NULL"
        f" AND {_field('rerun_of')} = ?"
    )
    return bool(await connection.execute_fetchall(query, (guild_id, tournament_id)))


async def latest_champion(database: Database, guild_id: int, game: str) -> int | None:
    """Who won the server's last tournament of this game that had a winner, unless deleted."""
    # `final` is stored as a pair: the standings, and then the podium.
    rows = await database.read(
        "SELECT user_id FROM trophies WHERE guild_id = :guild AND place = 1 AND tournament_id ="
        " (SELECT id FROM tournaments WHERE guild_id = :guild AND game = :game"
        f" AND phase = 'finished' AND {_field('final[1]')} IS NOT '[]'"
        " ORDER BY ended_at DESC, id DESC LIMIT 1)",
        {"guild": guild_id, "game": game},
    )
    return int(rows[0][0]) if rows else None


async def counting_on(database: Database, user_id: int) -> Tournament | None:
    """A tournament that still counts on this person, who should withdraw first."""
    rows = await database.read(f"{_OF_PERSON} AND state = 'live'", (user_id,))
    for tournament in filter(None, map(_tournament, rows)):
        if (person := tournament.person(user_id)) and tournament.needs(person):
            return tournament
    return None


async def export_person(connection: Connection, user_id: int) -> list[dict[str, object]]:
    rows = await connection.execute_fetchall(f"{_OF_PERSON} ORDER BY id", (user_id,))
    # A large tournament takes long to read, and between two of them the games go on.
    entries = [await asyncio.to_thread(_entry, row, user_id) for row in rows]
    return list(filter(None, entries))


def _entry(row: SqlRow, user_id: int) -> dict[str, object] | None:
    tournament = _tournament(row)
    if tournament is None or (person := tournament.person(user_id)) is None:
        return None
    own = next((row for row in tournament.standings if row.entrant.id == person.number), None)
    return {
        "server_id": str(tournament.guild_id),
        "tournament": tournament.title,
        "game": tournament.setup.game,
        "status": tournament.phase.value,
        "ended_at": tournament.ended_at,
        "name": person.name,
        "place": own.place if own else None,
        "points": own.points if own else None,
        "withdrawn": bool(own and own.entrant.left is not None),
        "disqualified": bool(own and own.entrant.disqualified),
    }


async def forget_person(connection: Connection, user_id: int) -> None:
    """Leave a nameless entrant in their place, so that the standings stay as they are."""
    for row in await connection.execute_fetchall(_OF_PERSON, (user_id,)):
        if tournament := _tournament(row):
            await _write(connection, tournament, _without(tournament, user_id))
        else:
            await connection.execute("DELETE FROM tournaments WHERE id = ?", (row["id"],))


async def _write(
    connection: Connection, before: Tournament | None, tournament: Tournament
) -> tuple[int, Tournament]:
    revision, tournament = secrets.randbits(63), tournament.with_final_result()
    cursor = await connection.execute(
        "INSERT INTO tournaments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE"
        " SET (state, revision, name, game, phase, players, ended_at, document)"
        " = (excluded.state, excluded.revision, excluded.name, excluded.game, excluded.phase,"
        " excluded.players, excluded.ended_at, excluded.document)",
        (
            tournament.id or None,
            tournament.guild_id,
            "filed" if tournament.filed and not tournament.messages.outbox else "live",
            revision,
            tournament.title,
            tournament.setup.game,
            tournament.phase,
            len(tournament.people),
            tournament.ended_at,
            _ADAPTER.dump_json(tournament, exclude={"id"}).decode(),
        ),
    )
    if not tournament.id:
        assert cursor.lastrowid is not None
        tournament = replace(tournament, id=cursor.lastrowid)
    were, are = _user_ids(before), _user_ids(tournament)
    for sql, users in (
        ("INSERT INTO tournament_people VALUES (?, ?)", are - were),
        ("DELETE FROM tournament_people WHERE user_id = ? AND tournament_id = ?", were - are),
    ):
        if users:
            await connection.executemany(sql, [(user_id, tournament.id) for user_id in users])
    return revision, tournament


def _without(tournament: Tournament, user_id: int) -> Tournament:
    tournament = tournament.with_messages(
        outbox=tuple(told.without(user_id) for told in tournament.messages.outbox)
    )
    person = tournament.person(user_id)
    if person is None or not tournament.entrants:
        return replace(tournament, people=tuple(one for one in tournament.people if one != person))
    if tournament.phase.is_running:
        sheet = tournament.scoresheet
        leave = sheet.withdraw if tournament.needs(person) else sheet.retire
        tournament = tournament.with_scoresheet(leave(person.number))
    # A message that is still being sent may have their name in it, and will be a final one.
    if tournament.messages.final or (tournament.phase.is_over and tournament.messages.outbox):
        tournament = tournament.announcing(REDRAW)
    return tournament.with_person(person.nameless)


def _field(path: str) -> str:
    """SQL for a field of the document. A damaged one has none, and fails no query."""
    return f"CASE WHEN json_valid(document) THEN json_extract(document, '$.{path}') END"


def _user_ids(tournament: Tournament | None) -> set[int]:
    if tournament is None:
        return set()
    named = chain(tournament.people, *(told.people for told in tournament.messages.outbox))
    return {person.user_id for person in named if person.user_id}


def _tournament(row: SqlRow) -> Tournament | None:
    try:
        return replace(read_whole(_ADAPTER, row["document"]), id=row["id"])
    except ValueError as error:
        log.error("tournament %d: unreadable (%s)", row["id"], why_unreadable(error))
        return None
