"""Finished games: the source of truth for everything on a leaderboard."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from data import ratings, seasons
from data.database import Connection
from data.ratings import ALL_TIME, Entry, Posted
from engine.game import Outcome
from engine.rating import Standing
from engine.record import Record
from engine.scoring import Score

SCORE = ", ".join(Score._fields)
"""The columns that `score_from` reads."""


class Player(NamedTuple):
    user_id: int | None
    """None for a computer, which has a level, and for a person who had their data deleted."""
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
    """Store a game and rate it, inside the transaction of its last move."""
    guild_id, name, unrated = game.guild_id, game.record.header.game, _why_unrated(game)
    season = None if unrated else await seasons.enter(connection, guild_id, game.ended_at)
    circumstances = (season, game.in_tournament, game.given_up_early, game.ended_at)
    cursor = await connection.execute(
        "INSERT INTO games (guild_id, game, table_id, deal, outcome, unrated, season,"
        " in_tournament, given_up_early, ended_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (guild_id, name, game.table_id, game.deal, game.outcome, unrated, *circumstances),
    )
    game_id = cursor.lastrowid
    assert game_id is not None
    await connection.execute(
        "INSERT INTO records VALUES (?, ?, ?)", (game_id, game.record.to_json(), game.movers)
    )
    members = await _enrol(connection, guild_id, game.players)
    await connection.executemany(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (game_id, seat, members[seat], player.level, game.ended_at, *player.score)
            for seat, player in enumerate(game.players)
        ],
    )
    if game.outcome is Outcome.VOID:
        return Receipt(game_id, unrated)

    scores = tuple(player.score for player in game.players)
    entry = Entry(game_id, name, *circumstances, members, scores)
    ledger = await ratings.live_ledger(connection, guild_id, name)
    posted = await ratings.post(connection, ledger, entry)
    return Receipt(game_id, unrated) if unrated else _receipt(entry, posted)


def score_from(columns: Sequence[Any]) -> Score:
    place, scored_place, rank, *flags = columns
    return Score(place, scored_place, rank, *map(bool, flags))


def _why_unrated(game: FinishedGame) -> str | None:
    if game.outcome is Outcome.VOID:
        return "foul"
    if any(player.user_id is None for player in game.players):
        return "computer"
    return None if game.rated else "casual"


async def _enrol(
    connection: Connection, guild_id: int, players: Sequence[Player]
) -> tuple[int | None, ...]:
    """Each seat's member, who from now on goes by the name they had at this table."""
    people = {player.user_id: player.name for player in players if player.user_id is not None}
    await connection.executemany(
        "INSERT INTO members (guild_id, user_id, name) VALUES (?, ?, ?)"
        " ON CONFLICT (guild_id, user_id) DO UPDATE SET name = excluded.name"
        " WHERE name != excluded.name",
        [(guild_id, *person) for person in people.items()],
    )
    rows = await connection.execute_fetchall(
        "SELECT user_id, id FROM members"
        f" WHERE guild_id = ? AND user_id IN ({ratings.marks(list(people))})",
        (guild_id, *people),
    )
    members = {row["user_id"]: row["id"] for row in rows}
    return tuple(members.get(player.user_id) for player in players)


def _receipt(entry: Entry, posted: Posted) -> Receipt:
    changes = []
    for member in entry.people:
        before = posted.before.get((ALL_TIME, member), Standing())
        after = posted.after.get((ALL_TIME, member), before)
        changes.append(RatingChange(before.rating, after.rating, after.provisional))
    note = None
    if entry.given_up_early:
        note = "rating-given-up"
    elif any(posted.contest.weight(seat) < 1 for seat in range(len(changes))):
        note = "rating-faded"
    return Receipt(entry.game_id, None, tuple(changes), note)
