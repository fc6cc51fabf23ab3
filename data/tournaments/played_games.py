"""The stored games that were played in tournaments."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from data.db.database import Connection, Database
from data.scores import rebuild
from data.tables.fixture import Fixture
from engine.tournament.rounds import GameResult

MOST_TROPHIES = 5


class VoidedTrophy(NamedTuple):
    """A trophy from a tournament in which a game of its holder has been voided."""

    tournament_id: int
    title: str
    user_id: int
    place: int


async def note_correction(connection: Connection, game: Fixture, result: GameResult) -> None:
    """Take the game out of the ratings, or put it back if `result` is how it was played."""
    rows = await connection.execute_fetchall(
        "SELECT id, guild_id, rank, forfeit FROM games CROSS JOIN results ON game_id = id"
        " WHERE fixture IS NOT NULL AND fixture GLOB ? AND outcome != 'void' ORDER BY seat",
        (f"{game.tournament}.{game.round}.{game.match}.{game.game}.*",),
    )
    # A game that was forfeited unplayed, or that a moderator ended, was never stored.
    if seats := list(rows):
        forfeits = frozenset(seat for seat, row in enumerate(seats) if row["forfeit"])
        played = GameResult(tuple(row["rank"] or 1 for row in seats), forfeits)
        changed = await connection.execute_fetchall(
            "UPDATE games SET corrected = :differs WHERE id = :id AND corrected != :differs"
            " RETURNING game, season",
            {"differs": played.marks != result.marks, "id": seats[0]["id"]},
        )
        await rebuild.ask_for_rebuild(connection, seats[0]["guild_id"], changed)


async def voided_trophies(
    database: Database,
    guild_id: int,
    user_ids: Iterable[int | None],
    *,
    game_id: int | None = None,
    void_entry: int | None = None,
) -> list[VoidedTrophy]:
    """Those of these people that one game, or one entry of the log, has put in question."""
    rows = await database.read(
        f"""
        SELECT DISTINCT tournament_id, title, user_id, trophies.place FROM trophies
        JOIN members USING (guild_id, user_id)
        JOIN games ON (games.id = :game OR void_entry = :entry) AND games.game = trophies.game
        JOIN results ON game_id = games.id AND member = members.id
        WHERE trophies.guild_id = :guild AND user_id IN (SELECT value FROM json_each(:users))
            AND tournament_id AND in_tournament
            -- A game from before fixtures were stored may be of any tournament that ended later.
            AND ifnull(fixture GLOB tournament_id || '.*', games.ended_at <= awarded_at)
        ORDER BY trophies.place, awarded_at DESC LIMIT {MOST_TROPHIES}
        """,
        {"guild": guild_id, "users": json.dumps([*user_ids]), "game": game_id, "entry": void_entry},
    )
    return [VoidedTrophy(*row) for row in rows]
