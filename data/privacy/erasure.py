"""Deleting all that is stored about a person, or about a server that has removed the bot."""

import json
from collections.abc import Iterable
from dataclasses import replace

from data import roles
from data.dates import DAY
from data.db import scrubbing
from data.db.database import Connection, Database
from data.messages import postings
from data.messages.keys import Key, ServerKey, TableKey, TournamentKey
from data.moderation import bars, moderation_log
from data.privacy import deletions, personal_rows
from data.scores import meetings, ratings, trophies
from data.scores.rebuild import delete_in_steps
from data.tables import invitations
from data.tables.no_server import NO_SERVER
from data.tables.rematch import Rematch
from data.tables.table import Table
from data.tournaments import announcements, tournament_store

GRACE_DAYS = 30

_BULKY = ("games", "members")
_SMALL = (
    "seasons",
    "trophies",
    "bars",
    "left_off",
    "moderation_log",
    "role_holders",
    "alerts",
    "puzzle_players",
    "guilds",
)


async def tables_naming(connection: Connection, user_id: int) -> list[int]:
    """This reads every stored table, so use a snapshot while games go on, not a transaction."""
    query = "SELECT id FROM tables WHERE instr(document, ?)"
    return [number for (number,) in await connection.execute_fetchall(query, (str(user_id),))]


async def forget_person(
    connection: Connection, user_id: int, now: float, tables: Iterable[int]
) -> list[str]:
    """Their seats stay in past games, nameless, so that nothing changes for the others.

    Of `tables`, those that are over go whole. Returns the keys of the messages that were theirs.
    """
    places = await connection.execute_fetchall(
        "SELECT ledgers.id, members.id FROM members JOIN ledgers USING (guild_id)"
        " WHERE user_id = ? AND live",
        (user_id,),
    )
    await _forget_private_games(connection, user_id)
    await _blank_members(connection, user_id)
    for ledger, member in places:
        await ratings.remove_members(connection, ledger, [member])
    await trophies.forget_person(connection, user_id)
    await connection.executemany(
        "DELETE FROM tables WHERE id = ? AND state != 'live'", [(number,) for number in tables]
    )
    await tournament_store.forget_person(connection, user_id)
    await announcements.forget_person(connection, user_id)
    await invitations.forget_sender(connection, user_id)
    await personal_rows.forget_person(connection, user_id)
    await roles.forget_person(connection, user_id)
    await bars.forget_person(connection, user_id)
    await moderation_log.forget_person(connection, user_id)
    await meetings.drop_old_marks(connection, now)
    keys = await _forget_messages(connection, user_id)
    await connection.execute("DELETE FROM preferences WHERE user_id = ?", (user_id,))
    await deletions.note(connection, {deletions.mark_of(user_id): now})
    await connection.execute(scrubbing.ASK)
    return keys


def without_traces(table: Table, user_id: int) -> Table:
    """A table can name someone who has no seat: a former host or player, or one who was invited."""
    if table.lobby.host_id == user_id and user_id not in table.people:
        table = table.with_lobby(host_id=None)
    if user_id in table.lobby.removed:
        table = table.with_lobby(
            removed=tuple(other for other in table.lobby.removed if other != user_id)
        )
    invited, declined = table.lobby.invited, table.lobby.declined
    if any(seat.user_id == user_id for seat in invited + declined):
        table = table.with_lobby(
            invited=tuple(seat for seat in invited if seat.user_id != user_id),
            declined=tuple(seat for seat in declined if seat.user_id != user_id),
            waits_for_start=True,
        )
    if table.rematch and (rematch := _rematch_without(table.rematch, user_id)) != table.rematch:
        table = replace(table, rematch=rematch)
    return table


def _rematch_without(rematch: Rematch, user_id: int) -> Rematch:
    """Their place in the last game stays, as one that nobody can come back to."""

    def without(counts: dict[int, int] | None) -> dict[int, int] | None:
        return counts and {player: n for player, n in counts.items() if player != user_id}

    score = rematch.score
    return replace(
        rematch,
        people=tuple(0 if other == user_id else other for other in rematch.people),
        score=replace(score, fools=without(score.fools), wins=without(score.wins)),
    )


async def _forget_messages(connection: Connection, user_id: int) -> list[str]:
    """Those that are kept up to date for them, and any other in their DM."""
    rows = await connection.execute_fetchall(
        "SELECT key, channel_id IS (SELECT json_extract(document, '$.dm_channel_id')"
        " FROM preferences WHERE user_id = :user AND json_valid(document)) AS in_dm"
        " FROM messages WHERE in_dm OR instr(key, :user)",
        {"user": user_id},
    )
    keys = [
        text for text, in_dm in rows if in_dm or ((key := Key.read(text)) and key.names(user_id))
    ]
    await postings.delete(connection, keys)
    return keys


async def _forget_private_games(connection: Connection, user_id: int) -> None:
    """Nobody else has a part in them."""
    whose = {"guild": NO_SERVER, "user": user_id}
    games = f"SELECT game_id FROM results WHERE member = {ratings.MEMBER}"
    await connection.execute(f"DELETE FROM games WHERE id IN ({games})", whose)
    await connection.execute(f"DELETE FROM members WHERE id = {ratings.MEMBER}", whose)


async def _blank_members(connection: Connection, user_id: int) -> None:
    """Leave only a hash of their id, which `meetings` needs for a week after their last game."""
    query = "SELECT id, guild_id FROM members WHERE user_id = ?"
    found = await connection.execute_fetchall(query, (user_id,))
    await connection.executemany(
        "UPDATE members SET user_id = NULL, name = '', mark = ?,"
        " marked_at = (SELECT ifnull(max(ended_at), 0) FROM results WHERE member = members.id),"
        " gone_in = (SELECT max(number) FROM seasons WHERE guild_id = members.guild_id)"
        " WHERE id = ?",
        [(bars.mark_of(guild_id, user_id), member) for member, guild_id in found],
    )


async def servers_of(database: Database, user_id: int) -> list[int]:
    rows = await database.read(
        "SELECT guild_id FROM members WHERE user_id = :user UNION SELECT guild_id"
        " FROM tournament_people JOIN tournaments ON id = tournament_id WHERE user_id = :user",
        {"user": user_id},
    )
    return [guild_id for (guild_id,) in rows if guild_id != NO_SERVER]


async def note_arrival(database: Database, guild_id: int) -> None:
    await database.write(
        "INSERT INTO guilds (guild_id) VALUES (?)"
        " ON CONFLICT (guild_id) DO UPDATE SET left_at = NULL",
        (guild_id,),
    )


async def note_servers(database: Database, present: Iterable[int], now: float) -> None:
    """`present` is every server that the bot is in. For any other, `GRACE_DAYS` begin."""
    given = {"present": json.dumps(list(present)), "now": now}
    here = "SELECT value FROM json_each(:present)"
    async with database.transaction() as connection:
        for sql in (
            f"INSERT OR IGNORE INTO guilds (guild_id) {here}",
            f"UPDATE guilds SET left_at = NULL WHERE left_at AND guild_id IN ({here})",
            f"UPDATE guilds SET left_at = :now WHERE left_at IS NULL AND guild_id NOT IN ({here})",
        ):
            await connection.execute(sql, given)


async def servers_due(database: Database, now: float) -> list[int]:
    rows = await database.read(
        "SELECT guild_id FROM guilds WHERE erasing OR left_at <= ?",
        (now - GRACE_DAYS * DAY,),
    )
    return [guild_id for (guild_id,) in rows]


async def messages_of(database: Database, guild_id: int) -> list[str]:
    """The keys of a server's messages."""

    async def ids(subject: str) -> set[int]:
        rows = await database.read(f"SELECT id FROM {subject} WHERE guild_id = ?", (guild_id,))
        return {number for (number,) in rows}

    tables, tournaments = await ids("tables"), await ids("tournaments")
    return [
        str(key)
        for key in map(Key.read, await postings.load(database))
        if (isinstance(key, TableKey) and key.table in tables)
        or (isinstance(key, TournamentKey) and key.tournament in tournaments)
        or (isinstance(key, ServerKey) and key.guild == guild_id)
    ]


async def forget_server(database: Database, guild_id: int) -> None:
    """In steps, which no table waits long for. `rebuild.sweep` then takes its ledgers.

    If it is cut short, the server stays due and the next call goes on from there.
    """
    whose = (guild_id,)
    async with database.transaction() as connection:
        begin = "UPDATE guilds SET erasing = 1 WHERE guild_id = ? AND NOT erasing"
        if (await connection.execute(begin, whose)).rowcount:
            for table in ("tables", "tournaments"):
                await connection.execute(f"DELETE FROM {table} WHERE guild_id = ?", whose)
    for table in _BULKY:
        await delete_in_steps(database, table, "id", "guild_id", guild_id)
    # The bot may be back by now. No half of a game played meanwhile may be left behind.
    async with database.transaction() as connection:
        await connection.execute("UPDATE ledgers SET live = 0 WHERE guild_id = ?", whose)
        for table in (*_BULKY, *_SMALL):
            await connection.execute(f"DELETE FROM {table} WHERE guild_id = ?", whose)
        await connection.execute(scrubbing.ASK)
