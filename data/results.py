"""Finished games: the source of truth for everything on a leaderboard."""

from dataclasses import dataclass
from typing import NamedTuple

from data.database import Connection
from engine.game import Outcome
from engine.record import Record
from engine.scoring import Score


class Player(NamedTuple):
    user_id: int | None
    """None for a computer."""
    name: str
    level: str | None
    score: Score


@dataclass(frozen=True)
class FinishedGame:
    guild_id: int
    table_id: int
    deal: int
    """Which game at its table, from 1. Only a void game is followed by another."""
    record: Record
    movers: str
    outcome: Outcome
    players: tuple[Player, ...]
    rated: bool
    """As the table was opened."""
    in_tournament: bool
    given_up_early: bool
    """Somebody forfeited who had stopped playing within their first moves."""
    ended_at: float


@dataclass(frozen=True)
class RatingChange:
    """A rating as players see it."""

    before: int
    after: int
    provisional: bool


@dataclass(frozen=True)
class Receipt:
    """What the end screen says of a stored game."""

    game_id: int
    unrated: str | None = None
    """Why it counted for no rating, told as `unrated-<why>`."""
    changes: tuple[RatingChange | None, ...] = ()
    """A seat each, if the game was rated."""
    note: str | None = None
    """The key of a text on why the changes are smaller than usual."""


async def record_game(connection: Connection, game: FinishedGame) -> Receipt:
    """Store a game, inside the transaction of its last move."""
    unrated = None if game.rated else "casual"
    if any(player.user_id is None for player in game.players):
        unrated = "computer"
    cursor = await connection.execute(
        "INSERT INTO games (guild_id, game, table_id, deal, outcome, unrated, ended_at, record,"
        " movers) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            game.guild_id,
            game.record.header.game,
            game.table_id,
            game.deal,
            game.outcome,
            unrated,
            game.ended_at,
            game.record.to_json(),
            game.movers,
        ),
    )
    game_id = cursor.lastrowid
    assert game_id is not None
    await connection.executemany(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (game_id, seat, player.user_id, player.level, *player.score)
            for seat, player in enumerate(game.players)
        ],
    )
    return Receipt(game_id, unrated)
