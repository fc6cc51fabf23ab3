"""A person in one server. Results name only this, so it outlasts the deletion of their data."""

from typing import NamedTuple

from data.db.database import Database


class Member(NamedTuple):
    id: int
    user_id: int | None
    """None, with an empty name, once they have had their data deleted."""
    name: str


async def by_user(database: Database, guild_id: int, user_id: int) -> Member | None:
    """None if they have finished no game in this server."""
    query = "SELECT id, user_id, name FROM members WHERE guild_id = ? AND user_id = ?"
    return next((Member(*row) for row in await database.read(query, (guild_id, user_id))), None)


async def by_id(database: Database, guild_id: int, member_id: int) -> Member | None:
    query = "SELECT id, user_id, name FROM members WHERE guild_id = ? AND id = ?"
    return next((Member(*row) for row in await database.read(query, (guild_id, member_id))), None)


async def name_of(database: Database, guild_id: int, user_id: int) -> str | None:
    """The name by which a person was last seen in this server, if they have played there."""
    member = await by_user(database, guild_id, user_id)
    return member.name if member else None


async def rename(database: Database, guild_id: int, user_id: int, name: str) -> bool:
    """Store the present name of someone who has played here. Says whether it changed."""
    member = await by_user(database, guild_id, user_id)
    if member is None or member.name == name:
        return False
    query = "UPDATE members SET name = ? WHERE id = ? AND user_id IS NOT NULL"
    await database.write(query, (name, member.id))
    return True
