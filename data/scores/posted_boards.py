"""Boards that moderators have posted: in each server, one for each game."""

from typing import NamedTuple

from data.db.database import Database
from data.scores.boards import Board, Measure
from data.scores.ratings import ALL_TIME


class PostedBoard(NamedTuple):
    board: Board
    channel_id: int


async def load(database: Database) -> list[PostedBoard]:
    rows = await database.read("SELECT * FROM posted_boards")
    return [
        PostedBoard(Board(guild, game, Measure(measure), ALL_TIME if all_time else None), channel)
        for guild, game, channel, measure, all_time in rows
    ]


async def save(database: Database, posted: PostedBoard) -> None:
    board = posted.board
    await database.write(
        "INSERT OR REPLACE INTO posted_boards VALUES (?, ?, ?, ?, ?)",
        (board.guild, board.game, posted.channel_id, board.measure, board.period == ALL_TIME),
    )


async def delete(database: Database, guild_id: int, game: str) -> None:
    query = "DELETE FROM posted_boards WHERE guild_id = ? AND game = ?"
    await database.write(query, (guild_id, game))
