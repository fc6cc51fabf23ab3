"""How often one person may invite another. Accepting an invitation resets the count."""

from collections.abc import Iterable
from hashlib import sha256

from data.dates import DAY
from data.db.database import Connection, Database

UNANSWERED_A_DAY = 3
PEACE_SECONDS = 3600
"""How long somebody who declined is not invited again by the same person."""

_PAIR = "caller_id = ? AND called_id = ?"


async def next_allowed_at(database: Database, host_id: int, guest_id: int) -> float:
    """The moment from which this person may be invited again. It may be long past."""
    sent = await database.read(
        "SELECT at, declined FROM challenges WHERE caller_id IN (?, ?) AND called_id = ?"
        " ORDER BY at DESC",
        (host_id, alias_of(host_id), guest_id),
    )
    waits = [at + PEACE_SECONDS for at, declined in sent if declined]
    waits += [at + DAY for at, _ in sent[UNANSWERED_A_DAY - 1 :]]
    return float(max(waits, default=0))


async def note_sent(database: Database, host_id: int, guests: Iterable[int], now: float) -> None:
    async with database.transaction() as connection:
        await drop_old(connection, now)
        await connection.executemany(
            "INSERT INTO challenges (caller_id, called_id, at) VALUES (?, ?, ?)",
            [(host_id, guest_id, now) for guest_id in guests],
        )


async def note_accepted(database: Database, host_id: int, guest_id: int) -> None:
    await database.write(f"DELETE FROM challenges WHERE {_PAIR}", (host_id, guest_id))


async def note_declined(database: Database, host_id: int, guest_id: int, now: float) -> None:
    """The wait after a Decline runs from now, and not from the invitation."""
    await database.write(
        "UPDATE challenges SET declined = 1, at = ?"
        f" WHERE rowid = (SELECT max(rowid) FROM challenges WHERE {_PAIR})",
        (now, host_id, guest_id),
    )


def alias_of(user_id: int) -> int:
    """A hash that stands for a sender who has deleted their data. No id is negative."""
    return -int.from_bytes(sha256(f"caller {user_id}".encode()).digest()[:7])


async def forget_sender(connection: Connection, user_id: int) -> None:
    """Their invitations stay under an alias, or deleting one's data would lift the limit."""
    query = "UPDATE challenges SET caller_id = ? WHERE caller_id = ?"
    await connection.execute(query, (alias_of(user_id), user_id))


async def drop_old(connection: Connection, now: float) -> None:
    await connection.execute("DELETE FROM challenges WHERE at < ?", (now - DAY,))
