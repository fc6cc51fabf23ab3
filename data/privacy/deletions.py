"""Who has deleted their data and when, by a hash of their id. A restore deletes them again."""

from hashlib import sha256

from data.db.database import Connection, Database


def mark_of(user_id: int) -> str:
    return sha256(f"deleted {user_id}".encode()).hexdigest()[:32]


async def note(connection: Connection, deleted_at: dict[str, float]) -> None:
    """`deleted_at` has the time of each deletion, by `mark_of` the person."""
    await connection.executemany(
        "INSERT INTO deletions VALUES (?, ?)"
        " ON CONFLICT (mark) DO UPDATE SET at = max(at, excluded.at)",
        deleted_at.items(),
    )


async def last_of(database: Database, user_id: int) -> float | None:
    rows = await database.read("SELECT at FROM deletions WHERE mark = ?", (mark_of(user_id),))
    return float(rows[0][0]) if rows else None
