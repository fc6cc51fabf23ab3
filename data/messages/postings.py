"""Where the messages are that the bot keeps up to date."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from data.db.database import Connection, Database


class Posting(NamedTuple):
    channel_id: int
    nonce: int
    after_id: int
    """A message with this id or a lower one is older than the intent to send this one."""
    message_id: int | None = None
    """None while it is unknown whether the send got through."""
    shown: str | None = None
    """A digest of what it shows, or the name of the fault that closed its DM, if known."""


async def load(database: Database) -> dict[str, Posting]:
    rows = await database.read(
        "SELECT key, channel_id, nonce, after_id, message_id, shown FROM messages"
    )
    return {key: Posting(*rest) for key, *rest in rows}


async def save(database: Database, key: str, posting: Posting) -> None:
    await database.write(
        "INSERT OR REPLACE INTO messages VALUES (?, ?, ?, ?, ?, ?)", (key, *posting)
    )


async def mark(connection: Connection, shown: Mapping[str, str | None]) -> None:
    await connection.executemany(
        "UPDATE messages SET shown = ? WHERE key = ?",
        [(digest, key) for key, digest in shown.items()],
    )


async def delete(connection: Connection, keys: Iterable[str]) -> None:
    await connection.executemany("DELETE FROM messages WHERE key = ?", [(key,) for key in keys])
