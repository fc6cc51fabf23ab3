"""All that is stored about one person, as JSON."""

import asyncio
import json
from datetime import UTC, datetime

from data.db.database import Connection, Database, SqlRow
from data.messages.keys import Key
from data.moderation.bars import mark_of
from data.privacy import deletions, personal_rows
from data.scores.ratings import ALL_TIME, CASUAL, JOIN_RATING_STEP, STANDING
from data.scores.results_csv import RESULT, WHEN
from data.tables.invitations import alias_of
from data.tables.no_server import NO_SERVER
from data.tournaments import tournament_store
from engine.rating import Standing

_SERVER = f"CAST(nullif({{}}.guild_id, {NO_SERVER}) AS TEXT) AS server_id"
"""NULL for a private game."""
_OF_PERSON = {
    "names": f"SELECT {_SERVER.format('members')}, name FROM members WHERE user_id = :user",
    "results": f"""
        SELECT {_SERVER.format("games")}, {RESULT} FROM members
        CROSS JOIN results ON results.member = members.id
        CROSS JOIN games ON games.id = results.game_id {JOIN_RATING_STEP}
        WHERE user_id = :user ORDER BY games.id""",
    "trophies": f"""
        SELECT {_SERVER.format("trophies")}, game, place, season, title AS tournament,
            {WHEN.format("awarded_at")} AS awarded_at_utc
        FROM trophies WHERE user_id = :user""",
    "roles": f"""
        SELECT {_SERVER.format("role_holders")}, CAST(role_id AS TEXT) AS role_id, state
        FROM role_holders WHERE user_id = :user""",
    "announcements_naming_you": """
        SELECT CAST(channel_id AS TEXT) AS channel_id, CAST(message_id AS TEXT) AS message_id
        FROM announcement_people JOIN announcements USING (message_id) WHERE user_id = :user""",
    "last_deletion": f"SELECT {WHEN.format('at')} AS at_utc FROM deletions WHERE mark = :mark",
    "challenges_before_it": f"""
        SELECT {WHEN.format("at")} AS at_utc, declined FROM challenges WHERE caller_id = :alias""",
    "moderation_log": f"""
        SELECT {_SERVER.format("moderation_log")}, {WHEN.format("at")} AS at_utc, kind,
            moderator_id IS :user AS done_by_you, iif(user_id = :user, reason, '') AS reason, facts
        FROM moderation_log WHERE :user IN (moderator_id, user_id, other_user_id) ORDER BY id""",
}
_MARKED = {
    "bars": f"""
        SELECT {_SERVER.format("bars")}, mark, {WHEN.format("since")} AS since_utc,
            {WHEN.format("until")} AS until_utc, reason
        FROM bars WHERE user_id = :user OR user_id IS NULL""",
    "hashes_since_a_deletion": f"""
        SELECT {_SERVER.format("members")}, mark, {WHEN.format("marked_at")} AS last_game_at_utc
        FROM members WHERE mark IS NOT NULL""",
}
"""Rows that may know the person only by a hash of their id."""
_STANDINGS = f"""
    SELECT {_SERVER.format("members")}, game, period, {STANDING} FROM members
    CROSS JOIN ledgers ON ledgers.guild_id = members.guild_id AND live
    CROSS JOIN (
        SELECT guild_id, number FROM seasons
        UNION ALL SELECT NULL, {ALL_TIME} UNION ALL SELECT NULL, {CASUAL}
    ) AS periods ON ifnull(periods.guild_id, members.guild_id) = members.guild_id
    CROSS JOIN standings ON (ledger, period, member) = (ledgers.id, number, members.id)
    WHERE user_id = :user
"""
# Only their own seat: the rest of a table is other people's, and holds a live game's seed.
_SEATS = f"""
    SELECT {_SERVER.format("tables")}, tables.id AS number,
        json_extract(document, '$.status') AS status, seats.value AS seat
    FROM tables, (
        SELECT '$.seats' AS list UNION ALL VALUES ('$.lobby.invited'), ('$.lobby.declined')
    ),
        json_each(iif(json_valid(document), document, '{{}}'), list) AS seats
    WHERE instr(document, :user) AND json_extract(seats.value, '$.user_id') = :user
"""


async def everything_about(database: Database, user_id: int, now: float) -> bytes:
    """From every server. Ids are text, since JSON readers round numbers that long."""
    whose = {"user": user_id, "mark": deletions.mark_of(user_id), "alias": alias_of(user_id)}
    async with database.snapshot() as connection:
        fetch = connection.execute_fetchall
        stored = await fetch("SELECT document FROM preferences WHERE user_id = :user", whose)
        found: dict[str, object] = {
            "user_id": str(user_id),
            "exported_at": datetime.fromtimestamp(now, UTC).isoformat(timespec="seconds"),
            "preferences": next((_document(document) for (document,) in stored), None),
            "standings": [_standing(row) for row in await fetch(_STANDINGS, whose)],
            "tournaments": await tournament_store.export_person(connection, user_id),
            "tables": [_seat(row) for row in await fetch(_SEATS, whose)],
        }
        for name, query in _OF_PERSON.items():
            found[name] = list(await fetch(query, whose))
        for name, query in _MARKED.items():
            found[name] = [
                dict(row)
                for row in await fetch(query, whose)
                if row["mark"] == mark_of(int(row["server_id"]), user_id)
            ]
        found["messages"] = await _messages(connection, user_id)
        found |= await personal_rows.export(connection, user_id)
    text = await asyncio.to_thread(json.dumps, found, indent=1, ensure_ascii=False, default=dict)
    return text.encode(errors="replace")


def _seat(row: SqlRow) -> dict[str, object]:
    return dict(row) | {"seat": _document(row["seat"])}


async def _messages(connection: Connection, user_id: int) -> list[dict[str, object]]:
    """Those that are kept up to date for them, such as a hand."""
    rows = await connection.execute_fetchall(
        "SELECT key, CAST(channel_id AS TEXT) AS channel_id, CAST(message_id AS TEXT) AS message_id"
        " FROM messages WHERE instr(key, ?)",
        (str(user_id),),
    )
    return [dict(row) for row in rows if (key := Key.read(row["key"])) and key.names(user_id)]


def _document(text: str) -> dict[str, object]:
    fields = json.loads(text).items()
    return {name: str(value) if name.endswith("_id") and value else value for name, value in fields}


def _standing(row: SqlRow) -> dict[str, object]:
    board = {ALL_TIME: "all time", CASUAL: "casual"}.get(row["period"], f"season {row['period']}")
    rating = None if row["period"] == CASUAL else Standing(*row[3:]).rating
    return dict(row) | {"period": board, "rating": rating}
