"""A tournament's posted announcements that name people, kept so that a name can be taken out."""

from collections.abc import Iterable
from typing import NamedTuple

from pydantic import TypeAdapter

from data.db.database import Connection, Database
from data.tournaments.messages import Announcement

_ADAPTER = TypeAdapter(Announcement)


class Posted(NamedTuple):
    message_id: int
    channel_id: int
    tournament_id: int
    told: Announcement
    outdated: int = 0
    """How many names have been deleted since its message was last written."""


async def keep(connection: Connection, posted: Posted, named: Iterable[int]) -> None:
    await connection.execute(
        "INSERT OR IGNORE INTO announcements VALUES (?, ?, ?, ?, ?)",
        (*posted[:3], posted.outdated, _ADAPTER.dump_json(posted.told).decode()),
    )
    await connection.executemany(
        "INSERT OR IGNORE INTO announcement_people VALUES (?, ?)",
        [(user_id, posted.message_id) for user_id in named],
    )


async def outdated(database: Database) -> list[Posted]:
    rows = await database.read(
        "SELECT message_id, channel_id, tournament_id, document, outdated FROM announcements"
        " WHERE outdated"
    )
    return [Posted(*row)._replace(told=_ADAPTER.validate_json(row["document"])) for row in rows]


async def note_rewritten(database: Database, posted: Posted) -> None:
    query = "UPDATE announcements SET outdated = outdated - ? WHERE message_id = ?"
    await database.write(query, (posted.outdated, posted.message_id))


async def forget_person(connection: Connection, user_id: int) -> None:
    theirs = "FROM announcement_people WHERE user_id = ?"
    for message_id, document in await connection.execute_fetchall(
        f"SELECT message_id, document FROM announcements WHERE message_id IN"
        f" (SELECT message_id {theirs})",
        (user_id,),
    ):
        told = _ADAPTER.validate_json(document).without(user_id)
        await connection.execute(
            "UPDATE announcements SET outdated = outdated + 1, document = ? WHERE message_id = ?",
            (_ADAPTER.dump_json(told).decode(), message_id),
        )
    await connection.execute(f"DELETE {theirs}", (user_id,))
