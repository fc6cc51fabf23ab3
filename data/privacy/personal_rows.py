"""Tables whose rows simply belong to a person: they are exported, and go with a deletion."""

from data.db.database import Connection

OWNERS = {
    "alerts": ("user_id",),
    "challenges": ("caller_id", "called_id"),
    "practice_puzzles": ("user_id",),
    "puzzle_attempts": ("user_id",),
    "puzzle_players": ("user_id",),
}
"""Each table's columns that hold a user's id."""


async def export(connection: Connection, user_id: int) -> dict[str, list[dict[str, object]]]:
    """Ids are text, and those of other people are left out."""
    found = {}
    for table, owners in OWNERS.items():
        rows = await connection.execute_fetchall(f"SELECT * {_theirs(table)}", (user_id,))
        found[table] = [
            {
                name: str(value) if name.endswith("_id") and value is not None else value
                for name, value in dict(row).items()
                if name not in owners or value == user_id
            }
            for row in rows
        ]
    return found


async def forget_person(connection: Connection, user_id: int) -> None:
    for table in OWNERS:
        await connection.execute(f"DELETE {_theirs(table)}", (user_id,))


def _theirs(table: str) -> str:
    return f"FROM {table} WHERE ? IN ({', '.join(OWNERS[table])})"
