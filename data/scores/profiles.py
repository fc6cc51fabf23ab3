"""One person's record at one game in one server. Unrated games count here too."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from data.db.database import Database, SqlRow
from data.scores import boards, seasons, trophies
from data.scores.boards import Board, BoardLine
from data.scores.meetings import OPPOSED
from data.scores.ratings import ALL_TIME, LIVE_LEDGER, MEMBER
from data.scores.trophies import Trophy
from data.tables.no_server import NO_SERVER
from engine.ai import Level
from engine.rating import Standing

_OWN_RESULTS = f"""
    results AS own CROSS JOIN games ON games.id = own.game_id
    WHERE own.member = {MEMBER} AND game = :game AND NOT (voided OR corrected)
"""
_COUNTS = f"""iif(
    season IS NULL,
    outcome != 'void' AND (own.forfeit OR NOT given_up_early),
    EXISTS (SELECT 1 FROM rating_steps AS steps
        WHERE (ledger, steps.member, steps.game_id) = ({LIVE_LEDGER}, own.member, own.game_id))
)"""
"""A rated game counts here if it does on the boards."""
_LEVELS = "SELECT group_concat(level) FROM results WHERE game_id = own.game_id"


class Rivalry(NamedTuple):
    """How often the caller ranked above this player, below, and level."""

    ahead: int
    behind: int
    level: int


class LevelRecord(NamedTuple):
    """The games whose strongest computer had this level."""

    level: Level
    games: int
    wins: int


@dataclass(frozen=True)
class Profile:
    game: str
    record: Standing
    """Games, wins and streaks. Its rating means nothing."""
    fools: int
    fouls: int
    forfeits: int
    all_time: BoardLine | None
    season: BoardLine | None
    ratings: tuple[int, ...]
    """After each rated game."""
    trophies: list[Trophy]
    rivalry: Rivalry | None
    """None in one's own profile."""
    by_level: tuple[LevelRecord, ...] = ()
    """Of private games."""


async def load_profile(
    database: Database, guild_id: int, game: str, user_id: int, caller_id: int
) -> Profile:
    whose = {"guild": guild_id, "game": game, "user": user_id}
    results = await database.read(
        f"SELECT {_COUNTS} AS counts, won, fool, foul, forfeit, ({_LEVELS}) AS levels"
        f" FROM {_OWN_RESULTS} ORDER BY own.ended_at, own.game_id",
        whose,
    )
    counted = [result for result in results if result["counts"]]
    record = Standing()
    for result in counted:
        record = record.counting(result["won"])
    steps = await database.read(
        f"SELECT rating_after FROM rating_steps WHERE ledger = {LIVE_LEDGER}"
        f" AND member = {MEMBER} ORDER BY game_id",
        whose,
    )

    async def line(period: int) -> BoardLine | None:
        return await boards.line_of(database, Board(guild_id, game, period=period), user_id)

    known = await seasons.of_server(database, guild_id)
    return Profile(
        game=game,
        record=record,
        fools=sum(result["fool"] for result in counted),
        fouls=sum(result["foul"] for result in results),
        forfeits=sum(result["forfeit"] for result in counted),
        all_time=await line(ALL_TIME),
        season=await line(known[0].number) if known else None,
        ratings=tuple(rating for (rating,) in steps),
        trophies=await trophies.of_person(database, guild_id, user_id),
        rivalry=None if caller_id == user_id else await _rivalry(database, whose, caller_id),
        by_level=_by_level(counted) if guild_id == NO_SERVER else (),
    )


def _by_level(results: Sequence[SqlRow]) -> tuple[LevelRecord, ...]:
    outcomes: dict[Level, list[int]] = {level: [] for level in Level}
    for result in results:
        if seated := [level for level in Level if level in (result["levels"] or "").split(",")]:
            outcomes[seated[-1]].append(result["won"])
    return tuple(LevelRecord(level, len(won), sum(won)) for level, won in outcomes.items() if won)


async def _rivalry(database: Database, whose: dict[str, object], caller_id: int) -> Rivalry:
    rows = await database.read(
        f"""
        SELECT theirs.rank, results.rank FROM (
            SELECT own.game_id, own.seat, own.rank, given_up_early, pairs FROM {_OWN_RESULTS}
        ) AS theirs CROSS JOIN results USING (game_id)
        WHERE member = (SELECT id FROM members WHERE guild_id = :guild AND user_id = :caller)
        AND results.rank AND NOT given_up_early AND {OPPOSED.format("theirs", "results")}
        """,
        whose | {"caller": caller_id},
    )
    ahead = sum(mine < theirs for theirs, mine in rows)
    behind = sum(mine > theirs for theirs, mine in rows)
    return Rivalry(ahead, behind, len(rows) - ahead - behind)
