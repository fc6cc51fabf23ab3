"""Pairs of players whose rated games look arranged. A moderator judges them."""

from typing import NamedTuple

from data.db.database import Database
from data.scores.meetings import OPPOSED
from data.scores.members import Member

LISTED = 4
GAMES_SEARCHED = 5000
"""A server's latest, outside tournaments."""
FORFEITS = 3
ONE_SIDED_GAMES = 5
ONE_SIDED_SHARE = 0.8

_PAIRS = f"""
    WITH recent AS (
        SELECT id, game, pairs FROM games
        WHERE guild_id = :guild AND season AND NOT in_tournament AND NOT voided
        ORDER BY id DESC LIMIT {GAMES_SEARCHED}
    ), played AS (
        SELECT member, count(*) AS games FROM recent CROSS JOIN results ON game_id = id
        GROUP BY member
    ), rivals AS (
        SELECT own.member AS gainer, other.member AS giver, count(*) AS games,
            sum(own.rank < other.rank) AS wins, sum(other.forfeit AND NOT own.forfeit) AS forfeits,
            ifnull(sum(rating_after - rating_before), 0) AS gain
        FROM recent CROSS JOIN results AS own ON own.game_id = recent.id
        CROSS JOIN results AS other ON other.game_id = recent.id AND other.member != own.member
            AND {OPPOSED.format("own", "other")}
        LEFT JOIN ledgers ON guild_id = :guild AND ledgers.game = recent.game AND live
        LEFT JOIN rating_steps AS steps
            ON (ledger, steps.member, steps.game_id) = (ledgers.id, own.member, recent.id)
        GROUP BY gainer, giver HAVING wins >= {min(FORFEITS, ONE_SIDED_GAMES)}
    )
    SELECT gainer, first.user_id, first.name, giver, second.user_id, second.name,
        rivals.games, wins, forfeits, gain, played.games
    FROM rivals JOIN played ON played.member = giver
    JOIN members AS first ON first.id = gainer JOIN members AS second ON second.id = giver
    WHERE first.user_id AND (forfeits >= {FORFEITS} OR (
        rivals.games >= {ONE_SIDED_GAMES} AND wins >= {ONE_SIDED_SHARE} * rivals.games
        AND rivals.games >= {ONE_SIDED_SHARE} * played.games
    ))
    ORDER BY forfeits + wins DESC, gain DESC, gainer, giver LIMIT {LISTED}
"""


class Suspects(NamedTuple):
    gainer: Member
    giver: Member
    games: int
    wins: int
    forfeits: int
    gain: int
    """What these games did to the gainer's all-time ratings."""
    givers_games: int
    """Against anyone."""


async def suspicious_pairs(database: Database, guild_id: int) -> list[Suspects]:
    """One keeps forfeiting to the other, or keeps losing to them and hardly plays anyone else."""
    async with database.snapshot() as connection:
        rows = await connection.execute_fetchall(_PAIRS, {"guild": guild_id})
    return [Suspects(Member(*row[:3]), Member(*row[3:6]), *row[6:]) for row in rows]
