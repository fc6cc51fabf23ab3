"""Tournaments in the database."""

import asyncio
import logging
import secrets
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from cachetools import LRUCache
from pydantic import TypeAdapter

from data.db.database import Connection, Database, Row, remember
from data.db.documents import read_whole, why_unreadable
from data.tournaments.tournament import REDRAW, Event, Phase, without_emoji

log = logging.getLogger(__name__)

CACHED = 64

_ADAPTER = TypeAdapter(Event)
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


class EventStore:
    """Caches events, and uses a cached one only while its revision matches the stored one."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._copies: LRUCache[int, tuple[int, Event]] = LRUCache(CACHED)

    async def find(self, event_id: int, within: Connection | None = None) -> Event | None:
        """As committed, or as it is `within` a transaction. None if it is gone or unreadable."""

        async def read(sql: str) -> Row | None:
            fetch = within.execute_fetchall if within else self._database.read
            return next(iter(await fetch(sql, (event_id,))), None)

        row, copy = await read(_REVISION), self._copies.get(event_id)
        if row and copy and copy[0] == row["revision"]:
            return copy[1]
        self._copies.pop(event_id, None)
        if row and (row := await read(_DOCUMENT)) and (event := _event(row)):
            self._copies[event_id] = row["revision"], event
            return event
        return None

    async def save(self, connection: Connection, before: Event | None, event: Event) -> Event:
        """Write an event, and give a new one its id."""
        revision, event = await _write(connection, before, event)
        self._copies[event.id] = revision, event
        return event

    async def live(self, guild_id: int | None = None) -> list[Event]:
        """Every event not yet filed. One that cannot be read is set aside, with its row intact."""
        query = "SELECT id FROM tournaments WHERE state = 'live' AND guild_id = ifnull(?, guild_id)"
        events = []
        for (event_id,) in await self._database.read(query, (guild_id,)):
            if event := await self.find(event_id):
                events.append(event)
            else:
                aside = "UPDATE tournaments SET state = 'unreadable' WHERE id = ?"
                await self._database.write(aside, (event_id,))
        return events

    async def store_final_results(self) -> None:
        """Of the tournaments that finished before those were stored."""
        if await self._database.recall("final-results"):
            return
        query = "SELECT id FROM tournaments WHERE phase = 'finished' AND state != 'unreadable'"
        for (event_id,) in await self._database.read(query):
            if (event := await self.find(event_id)) and not event.final:
                final = await asyncio.to_thread(event.with_final_result)
                async with self._database.transaction() as connection:
                    # Any other write meanwhile has stored it already.
                    if await self.find(event_id, connection) == event:
                        await self.save(connection, event, final)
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

    async def finished_editions(self, event: Event) -> list[int]:
        """The ids of those in this event's series, the latest first."""
        rows = await self._database.read(
            "SELECT id FROM tournaments WHERE guild_id = :guild AND phase = 'finished'"
            f" AND id >= :first AND ifnull({_field('series.first_id')}, id) = :first"
            " ORDER BY id DESC",
            {
                "guild": event.guild_id,
                "first": (event.series and event.series.first_id) or event.id,
            },
        )
        return [event_id for (event_id,) in rows]


async def count_open(connection: Connection, guild_id: int) -> int:
    query = (
        "SELECT count(*) FROM tournaments"
        " WHERE guild_id = ? AND state = 'live' AND ended_at IS NULL"
    )
    ((count,),) = await connection.execute_fetchall(query, (guild_id,))
    return int(count)


async def has_open_rerun(connection: Connection, guild_id: int, event_id: int) -> bool:
    query = (
        "SELECT 1 FROM tournaments WHERE guild_id = ? AND state = 'live' AND ended_at IS NULL"
        f" AND {_field('rerun_of')} = ?"
    )
    return bool(await connection.execute_fetchall(query, (guild_id, event_id)))


async def latest_champion(database: Database, guild_id: int, game: str) -> int | None:
    """Who won the server's last tournament of this game. None if they are deleted."""
    rows = await database.read(
        "SELECT user_id FROM trophies WHERE guild_id = :guild AND place = 1 AND tournament_id ="
        " (SELECT id FROM tournaments WHERE guild_id = :guild AND game = :game"
        " AND phase = 'finished' ORDER BY ended_at DESC, id DESC LIMIT 1)",
        {"guild": guild_id, "game": game},
    )
    return int(rows[0][0]) if rows else None


async def counting_on(database: Database, user_id: int) -> Event | None:
    """A tournament that still counts on this person, who should withdraw first."""
    rows = await database.read(f"{_OF_PERSON} AND state = 'live'", (user_id,))
    for event in filter(None, map(_event, rows)):
        if (person := event.person(user_id)) and event.needs(person):
            return event
    return None


async def export_person(connection: Connection, user_id: int) -> list[dict[str, object]]:
    rows = await connection.execute_fetchall(f"{_OF_PERSON} ORDER BY id", (user_id,))
    # A large tournament takes long to read, and between two of them the games go on.
    entries = [await asyncio.to_thread(_entry, row, user_id) for row in rows]
    return list(filter(None, entries))


def _entry(row: Row, user_id: int) -> dict[str, object] | None:
    event = _event(row)
    person = event.person(user_id) if event else None
    if event is None or person is None:
        return None
    own = next((row for row in event.standings if row.entrant.id == person.number), None)
    return {
        "server_id": str(event.guild_id),
        "tournament": event.title,
        "game": event.setup.game,
        "status": event.phase.value,
        "ended_at": event.ended_at,
        "name": person.name,
        "place": own.place if own else None,
        "points": own.points if own else None,
        "withdrawn": bool(own and own.entrant.left is not None),
        "disqualified": bool(own and own.entrant.disqualified),
    }


async def forget_person(connection: Connection, user_id: int) -> None:
    """Leave a nameless entrant in their place, so that the standings stay as they are."""
    for row in await connection.execute_fetchall(_OF_PERSON, (user_id,)):
        event = _event(row)
        if event is None:
            await connection.execute("DELETE FROM tournaments WHERE id = ?", (row["id"],))
            continue
        await _write(connection, event, _without(event, user_id))


async def forget_server(connection: Connection, guild_id: int) -> None:
    await connection.execute("DELETE FROM tournaments WHERE guild_id = ?", (guild_id,))


async def _write(connection: Connection, before: Event | None, event: Event) -> tuple[int, Event]:
    revision, event = secrets.randbits(63), event.with_final_result()
    cursor = await connection.execute(
        "INSERT INTO tournaments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE"
        " SET (state, revision, name, game, phase, players, ended_at, document)"
        " = (excluded.state, excluded.revision, excluded.name, excluded.game, excluded.phase,"
        " excluded.players, excluded.ended_at, excluded.document)",
        (
            event.id or None,
            event.guild_id,
            "filed" if event.filed and not event.outbox else "live",
            revision,
            event.title,
            event.setup.game,
            event.phase,
            len(event.people),
            event.ended_at,
            _ADAPTER.dump_json(event, exclude={"id"}).decode(),
        ),
    )
    if not event.id:
        assert cursor.lastrowid is not None
        event = replace(event, id=cursor.lastrowid)
    were, are = _user_ids(before), _user_ids(event)
    for sql, users in (
        ("INSERT INTO tournament_people VALUES (?, ?)", are - were),
        ("DELETE FROM tournament_people WHERE user_id = ? AND tournament_id = ?", were - are),
    ):
        if users:
            await connection.executemany(sql, [(user_id, event.id) for user_id in users])
    return revision, event


def _without(event: Event, user_id: int) -> Event:
    event = replace(event, outbox=tuple(told.without(user_id) for told in event.outbox))
    person = event.person(user_id)
    if person is None or not event.entrants:
        return replace(event, people=tuple(one for one in event.people if one != person))
    if event.phase.is_running:
        leave = event.cup.withdraw if event.needs(person) else event.cup.retire
        event = event.with_cup(leave(person.number))
    # What is still on its way may have been drawn with their name, and becomes a keepsake.
    if event.keepsakes or (event.phase.is_over and event.outbox):
        event = event.announcing(REDRAW)
    return event.with_person(person.nameless)


def _field(path: str) -> str:
    """SQL for a field of the document. A damaged one has none, and fails no query."""
    return f"CASE WHEN json_valid(document) THEN json_extract(document, '$.{path}') END"


def _user_ids(event: Event | None) -> set[int]:
    if event is None:
        return set()
    named = chain(event.people, *(told.people for told in event.outbox))
    return {person.user_id for person in named if person.user_id}


def _event(row: Row) -> Event | None:
    try:
        return replace(read_whole(_ADAPTER, row["document"]), id=row["id"])
    except ValueError as error:
        log.error("tournament %d: unreadable (%s)", row["id"], why_unreadable(error))
        return None
