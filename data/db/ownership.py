"""A database belongs to one Discord application. Another would take its servers for gone."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from data.db.database import Database, remember
from data.db.file import naming, noted, read_only

DMS_TRIED = 5


class Owner(NamedTuple):
    """What a database can tell of the bot that it belongs to."""

    application_id: int | None
    """None until the first login, and in a database from before schema 8."""
    dm_channels: tuple[int, ...]
    """A few of the bot's DMs, which no other bot can see."""
    servers: frozenset[int]
    """Those that the bot was last known to be in."""


def owner_of(path: Path) -> Owner:
    """It reads a database of any schema, and changes nothing."""
    with naming(path), closing(read_only(path)) as connection:
        application = noted(connection, "application")
        dms = connection.execute(
            "SELECT json_extract(document, '$.dm_channel_id') AS dm FROM preferences"
            f" WHERE json_valid(document) AND dm LIMIT {DMS_TRIED}"
        )
        servers = connection.execute("SELECT guild_id FROM guilds WHERE left_at IS NULL")
        return Owner(
            int(application) if application else None,
            tuple(dm for (dm,) in dms),
            frozenset(server for (server,) in servers),
        )


async def note_owner(database: Database, application_id: int) -> None:
    if await database.recall("application") is None:
        async with database.transaction() as connection:
            await remember(connection, "application", str(application_id))


async def hand_over(database: Database, application_id: int) -> None:
    """A bot can use neither another's DMs nor its messages, so they are opened and sent anew."""
    async with database.transaction() as connection:
        await remember(connection, "application", str(application_id))
        await connection.execute("DELETE FROM messages")
        await connection.execute(
            "UPDATE preferences SET document = json_remove(document, '$.dm_channel_id')"
            " WHERE json_valid(document)"
        )
