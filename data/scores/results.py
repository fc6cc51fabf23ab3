"""Finished games: the source of truth for everything on a leaderboard."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from data.db.database import Connection
from data.scores import meetings, ratings, seasons
from data.scores.ratings import ALL_TIME, Rated, RatedGame
from data.tables.no_server import NO_SERVER
from engine.game import Outcome
from engine.pairs import in_pairs, opponents_of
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
    """Whether the table was opened as a rated one."""
    in_tournament: bool
    given_up_early: bool
    """Somebody forfeited who had stopped playing within their first moves."""
    ended_at: float
    beside_computer: bool = False
    """Whether its people are rated against each other although a computer had a seat."""
    series: int | None = None
    """For a rematch, the table at which its series began."""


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
    """One for each seat, if the game was rated. A computer has None."""
    note: str | None = None
    """The key of a text on why the changes are smaller than usual."""


async def record_game(connection: Connection, game: FinishedGame) -> Receipt:
    """Store a game and rate it, inside the transaction of its last move."""
    guild_id, name, unrated = game.guild_id, game.record.header.game, _why_unrated(game)
    season = None if unrated else await seasons.enter(connection, guild_id, game.ended_at)
    circumstances = (season, game.in_tournament, game.given_up_early)
    row = (guild_id, name, game.table_id, game.deal, game.outcome, unrated, *circumstances)
    members = await _enrol(connection, guild_id, game.players)
    people = [member for member in members if member is not None]
    pairs = in_pairs(game.record.header.options)
    ((game_id, had_choice),) = await connection.execute_fetchall(
        "INSERT INTO games (guild_id, game, table_id, deal, outcome, unrated, season,"
        " in_tournament, given_up_early, ended_at, edition, pairs, series, fixture, had_choice)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,"
        " (SELECT fixture FROM tables WHERE id = ?), EXISTS (SELECT 1 FROM members"
        f" WHERE guild_id = ? AND user_id IS NOT NULL AND id NOT IN ({ratings.marks(people)})))"
        " RETURNING id, had_choice",
        (
            *row,
            game.ended_at,
            meetings.EDITION,
            pairs,
            game.series,
            game.table_id,
            guild_id,
            *people,
        ),
    )
    await connection.execute(
        "INSERT INTO records VALUES (?, ?, ?)", (game_id, game.record.to_json(), game.movers)
    )
    await connection.executemany(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (game_id, seat, members[seat], player.level, game.ended_at, *player.score)
            for seat, player in enumerate(game.players)
        ],
    )
    if game.outcome is Outcome.VOID or guild_id == NO_SERVER:
        return Receipt(game_id, unrated)

    if not unrated:
        seated = {
            seat: (player.user_id, member)
            for seat, (player, member) in enumerate(zip(game.players, members, strict=True))
            if player.user_id and member
        }
        await meetings.note_reunions(connection, guild_id, name, game_id, seated, game.ended_at)
    scores = tuple(player.score for player in game.players)
    entry = RatedGame(
        game_id, name, *circumstances, members, scores, meetings.EDITION, had_choice, pairs
    )
    ledger = await ratings.live_ledger(connection, guild_id, name)
    rated = await ratings.add_game(connection, ledger, entry)
    return Receipt(game_id, unrated) if unrated else _receipt(entry, rated)


def score_from(columns: Sequence[Any]) -> Score:
    place, scored_place, rank, *flags = columns
    return Score(place, scored_place, rank, *map(bool, flags))


def _why_unrated(game: FinishedGame) -> str | None:
    if game.outcome is Outcome.VOID:
        return "foul"
    people = sum(player.user_id is not None for player in game.players)
    if people < (2 if game.beside_computer else len(game.players)):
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


def _receipt(entry: RatedGame, rated: Rated) -> Receipt:
    def change(member: int) -> RatingChange:
        before = rated.before.get((ALL_TIME, member), Standing())
        after = rated.after.get((ALL_TIME, member), before)
        return RatingChange(before.rating, after.rating, after.provisional)

    changes = tuple(None if member is None else change(member) for member in entry.members)
    contest, seats = rated.contest, [seat for seat, each in enumerate(changes) if each]
    rivals = len(opponents_of(0)) if contest.pairs else len(seats) - 1
    note = None
    if entry.given_up_early:
        note = "rating-given-up"
    elif any(len(contest.opponents(seat)) < rivals for seat in seats):
        note = "rating-forfeited-again"
    elif any(contest.weight(seat) < 1 for seat in seats):
        note = "rating-faded"
    elif contest.computers:
        note = "rating-beside-computer"
    return Receipt(entry.game_id, None, changes, note)
