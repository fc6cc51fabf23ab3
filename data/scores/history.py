"""Finished games, read back."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from data.db.database import Database, SqlRow
from data.scores.ratings import JOIN_RATING_STEP, MEMBER, marks
from data.scores.results import SCORE, Player, score_from
from data.tables.no_server import NO_SERVER
from engine.game import Outcome
from engine.record import Record, parse_record

PAGE = 8


@dataclass(frozen=True)
class PastGame:
    id: int
    guild_id: int
    game: str
    outcome: Outcome
    unrated: str | None
    in_tournament: bool
    voided: bool
    """By a moderator."""
    ended_at: float
    players: tuple[Player, ...]
    gains: tuple[int | None, ...]
    """What it did to each seat's all-time rating."""
    corrected: bool = field(default=False, kw_only=True)
    """An organiser has given it another result in its tournament."""
    in_pairs: bool = field(default=False, kw_only=True)


@dataclass(frozen=True)
class StoredGame(PastGame):
    record: Record
    movers: str
    table_id: int = 0


async def load_game(database: Database, game_id: int) -> StoredGame | None:
    """A game of any server: the caller checks who may see it."""
    rows = await database.read(
        "SELECT * FROM games JOIN records ON game_id = id WHERE id = ?", (game_id,)
    )
    if not rows:
        return None
    (past,) = await _with_players(database, rows)
    row = rows[0]
    record = parse_record(row["record"])
    return StoredGame(**vars(past), record=record, movers=row["movers"], table_id=row["table_id"])


async def list_games(
    database: Database, guild_id: int, game: str | None, user_id: int | None, page: int
) -> tuple[list[PastGame], bool]:
    """A page of a server's games or of one player's, latest first, and whether more follow."""
    kind = "AND game = :game" if game else ""
    if user_id:
        query = f"""
            SELECT games.* FROM results CROSS JOIN games ON games.id = game_id
            WHERE member = {MEMBER} {kind}
            ORDER BY results.ended_at DESC, game_id DESC"""
    else:
        query = f"SELECT * FROM games WHERE guild_id = :guild {kind} ORDER BY id DESC"
    rows = await database.read(
        f"{query} LIMIT {PAGE + 1} OFFSET :skipped",
        {"guild": guild_id, "game": game, "user": user_id, "skipped": min(page, 2**32) * PAGE},
    )
    return await _with_players(database, rows[:PAGE]), len(rows) > PAGE


async def latest_game(database: Database, guild_id: int, user_id: int) -> str | None:
    """The name of the game that a person last played, or else that the server did."""
    for player in (user_id,) if guild_id == NO_SERVER else (user_id, None):
        games, _ = await list_games(database, guild_id, None, player, 0)
        if games:
            return games[0].game
    return None


async def _with_players(database: Database, games: Sequence[SqlRow]) -> list[PastGame]:
    ids = [game["id"] for game in games]
    rows = await database.read(
        f"""
        SELECT games.id, user_id, name, level, rating_after - rating_before, {SCORE}
        FROM games JOIN results ON results.game_id = games.id
        LEFT JOIN members ON members.id = results.member {JOIN_RATING_STEP}
        WHERE games.id IN ({marks(ids)}) ORDER BY seat
        """,
        ids,
    )
    players: dict[int, list[Player]] = {game_id: [] for game_id in ids}
    gains: dict[int, list[int | None]] = {game_id: [] for game_id in ids}
    for game_id, user_id, name, level, gain, *score in rows:
        players[game_id].append(Player(user_id, name or "", level, score_from(score)))
        gains[game_id].append(gain)
    return [
        PastGame(
            id=game["id"],
            guild_id=game["guild_id"],
            game=game["game"],
            outcome=Outcome(game["outcome"]),
            unrated=game["unrated"],
            in_tournament=bool(game["in_tournament"]),
            voided=bool(game["voided"]),
            corrected=bool(game["corrected"]),
            in_pairs=bool(game["pairs"]),
            ended_at=game["ended_at"],
            players=tuple(players[game["id"]]),
            gains=tuple(gains[game["id"]]),
        )
        for game in games
    ]
