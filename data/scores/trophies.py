"""Places on the podium of a tournament or a season."""

from collections.abc import Sequence
from typing import NamedTuple

from data.db.database import Connection, Database
from data.moderation.bars import BARRED_MEMBERS
from data.scores.ratings import LIVE_LEDGER
from data.scores.seasons import Season
from engine.games import GAMES

PODIUM = 3

_BOARD = f"ledger = {LIVE_LEDGER} AND period = :period AND wins AND member NOT IN {BARRED_MEMBERS}"
_BEST = f"""(
    SELECT member, rank() OVER (ORDER BY merit DESC) AS place FROM standings
    WHERE {_BOARD} AND merit >= (SELECT min(merit) FROM
        (SELECT merit FROM standings WHERE {_BOARD} ORDER BY merit DESC LIMIT {PODIUM}))
) CROSS JOIN members ON members.id = member"""


class Trophy(NamedTuple):
    game: str
    place: int
    title: str | None
    """A tournament's name, as its organiser typed it."""
    season: int | None
    awarded_at: float


class Medallist(NamedTuple):
    game: str
    place: int
    user_id: int | None
    """None, with an empty name, once they have had their data deleted."""
    name: str


async def award(
    connection: Connection,
    guild_id: int,
    tournament_id: int,
    title: str,
    game: str,
    podium: Sequence[tuple[int, int]],
    at: float,
) -> None:
    """Give a tournament's trophies in place of any earlier ones. `podium` is (user id, place)."""
    await connection.execute("DELETE FROM trophies WHERE tournament_id = ?", (tournament_id,))
    await connection.executemany(
        "INSERT INTO trophies VALUES (?, ?, ?, ?, ?, ?, ?, NULL)",
        [(guild_id, user_id, game, place, at, tournament_id, title) for user_id, place in podium],
    )


async def crown(connection: Connection, season: Season) -> None:
    """Give the trophies of a season that has ended, in place of any it gave before.

    If they change hands, its podium is due to be announced again.
    """
    where = {"guild": season.guild_id, "period": season.number, "at": season.ends_at}
    given = "FROM trophies WHERE guild_id = :guild AND season = :period"
    places = "game, place, user_id"
    before = await connection.execute_fetchall(f"DELETE {given} RETURNING {places}", where)
    await connection.executemany(
        "INSERT INTO trophies SELECT :guild, user_id, :game, place, :at, NULL, NULL, :period"
        f" FROM {_BEST} WHERE user_id",
        [where | {"game": game} for game in GAMES],
    )
    after = await connection.execute_fetchall(f"SELECT {places} {given}", where)
    if set(map(tuple, before)) != set(map(tuple, after)):
        await connection.execute(
            "UPDATE seasons SET announced = 0, corrections = corrections + 1"
            " WHERE guild_id = :guild AND number = :period AND (announced OR :had_podium)",
            where | {"had_podium": bool(before)},
        )
    # A result that was voided meanwhile leaves the season to be crowned again.
    await connection.execute(
        "UPDATE seasons SET state = 'crowned' WHERE guild_id = :guild AND number = :period"
        " AND NOT EXISTS (SELECT 1 FROM ledgers WHERE guild_id = :guild AND live AND rebuilds_due)",
        where,
    )


async def podiums(database: Database, season: Season) -> list[Medallist]:
    rows = await database.read(
        "SELECT game, place, user_id, name FROM trophies JOIN members USING (guild_id, user_id)"
        " WHERE guild_id = ? AND season = ? ORDER BY game, place, members.id",
        (season.guild_id, season.number),
    )
    # A deleted player has no trophy, but keeps their line on the season's board.
    deleted = f"SELECT :game, place, NULL, '' FROM {_BEST} WHERE user_id IS NULL"
    for game in GAMES:
        where = {"guild": season.guild_id, "period": season.number, "game": game}
        rows += await database.read(deleted, where)
    return sorted((Medallist(*row) for row in rows), key=lambda each: (each.game, each.place))


async def forget_person(connection: Connection, user_id: int) -> None:
    await connection.execute(
        "UPDATE seasons SET outdated = outdated + 1"
        " WHERE (guild_id, number) IN (SELECT guild_id, season FROM trophies WHERE user_id = ?)",
        (user_id,),
    )
    await connection.execute("DELETE FROM trophies WHERE user_id = ?", (user_id,))


async def of_person(database: Database, guild_id: int, user_id: int) -> list[Trophy]:
    """The latest first."""
    rows = await database.read(
        "SELECT game, place, title, season, awarded_at FROM trophies"
        " WHERE user_id = ? AND guild_id = ? ORDER BY awarded_at DESC, game",
        (user_id, guild_id),
    )
    return [Trophy(*row) for row in rows]
