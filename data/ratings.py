"""Ledgers: the standings that follow from a server's results at one game."""

import json
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterable, MutableMapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple, TypeAlias

from data.database import Connection, Database, Parameters, Row
from engine.rating import Contest, Standing, rate
from engine.scoring import Score

ALL_TIME = 0
CASUAL = -1
"""With the numbers of seasons, these are the periods that have a board."""

DAY_SECONDS = 24 * 3600
ESTABLISHED = 1_000_000
"""Added to a rating for its place on a board, where provisional players come after the rest."""
WINLESS = 2 * ESTABLISHED
"""Taken off it until a game is won, so that a board's first places are those of the podium."""

LIVE_LEDGER = "(SELECT id FROM ledgers WHERE guild_id = :guild AND game = :game AND live)"
MEMBER = "(SELECT id FROM members WHERE guild_id = :guild AND user_id = :user)"
STANDING = ", ".join(Standing._fields)
SAVE_STANDING = f"""
    INSERT INTO standings (ledger, period, member, {STANDING}, merit)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (ledger, period, member) DO UPDATE
    SET ({STANDING}, merit) = ({", ".join(f"excluded.{name}" for name in Standing._fields)},
        excluded.merit)
"""
SAVE_STEP = "INSERT INTO rating_steps VALUES (?, ?, ?, ?, ?)"
_EARLIER_TODAY = f"""
    WITH played (later, earlier, seat) AS (
        SELECT own.game_id, past.game_id, own.seat FROM json_each(:games) AS wanted
        CROSS JOIN results AS own ON own.game_id = wanted.value
        CROSS JOIN results AS past ON past.member = own.member AND past.game_id < own.game_id
            AND past.ended_at > own.ended_at - {DAY_SECONDS} AND past.ended_at <= own.ended_at
        CROSS JOIN games ON games.id = past.game_id
        WHERE game = :game AND season AND NOT in_tournament AND NOT voided
    )
    SELECT * FROM played UNION
    SELECT later, earlier, newcomer.seat FROM played
    CROSS JOIN results AS gone ON gone.game_id = earlier
    CROSS JOIN members ON members.id = gone.member AND gone_after
    CROSS JOIN results AS newcomer ON newcomer.game_id = later AND newcomer.member > gone_after
"""
"""The seats of a game that also sat in another of the last day. Whoever is new since a player there
deleted their data is taken for that player, or deleting would make an old opponent a fresh one."""

Fetch: TypeAlias = Callable[[str, Parameters], Awaitable[Iterable[Row]]]
"""A query, inside a transaction or outside any."""
Standings: TypeAlias = MutableMapping[tuple[int, int], Standing]
"""By period and member."""


class Step(NamedTuple):
    member: int
    game_id: int
    before: int
    after: int


@dataclass(frozen=True)
class Entry:
    """A game as a ledger needs it."""

    game_id: int
    game: str
    season: int | None
    """None if it is unrated."""
    in_tournament: bool
    given_up_early: bool
    ended_at: float
    members: tuple[int | None, ...]
    scores: tuple[Score, ...]

    @property
    def periods(self) -> tuple[int, ...]:
        return (self.season, ALL_TIME) if self.season else (CASUAL,)

    @property
    def people(self) -> list[int]:
        return [member for member in self.members if member is not None]

    @property
    def can_fade(self) -> bool:
        return self.season is not None and not self.in_tournament


class Posted(NamedTuple):
    contest: Contest
    before: Standings
    after: Standings


async def contests(fetch: Fetch, entries: Sequence[Entry]) -> list[Contest]:
    """Stored games of one kind, each with how often its players had met within a day."""
    tables: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    if fading := [entry.game_id for entry in entries if entry.can_fade]:
        wanted = {"games": json.dumps(fading), "game": entries[0].game}
        for game_id, earlier, seat in await fetch(_EARLIER_TODAY, wanted):
            tables[game_id, earlier].append(seat)
    meetings: defaultdict[int, Counter[tuple[int, int]]] = defaultdict(Counter)
    for (game_id, _), seats in tables.items():
        if len(seats) > 1:
            meetings[game_id].update(combinations(sorted(seats), 2))
    return [Contest(each.scores, each.given_up_early, meetings[each.game_id]) for each in entries]


def tally(standings: Standings, entry: Entry, contest: Contest) -> list[Step]:
    """Add a game to the standings. A game that has just ended and a rebuild both come here."""
    new = Standing()
    if entry.season is None:
        for seat, (member, score) in enumerate(zip(entry.members, entry.scores, strict=True)):
            if member is not None and contest.counts_for(seat):
                standings[CASUAL, member] = standings.get((CASUAL, member), new).counting(score.won)
        return []
    steps = []
    for period in entry.periods:
        before = [standings.get((period, member), new) for member in entry.people]
        for seat, after in enumerate(rate(before, contest)):
            if contest.counts_for(seat):
                member = entry.people[seat]
                standings[period, member] = after
                if period == ALL_TIME:
                    steps.append(Step(member, entry.game_id, before[seat].rating, after.rating))
    return steps


def standing_row(ledger: int, key: tuple[int, int], standing: Standing) -> tuple[float, ...]:
    merit = standing.rating + (0 if standing.provisional else ESTABLISHED)
    return (ledger, *key, *standing, merit - (0 if standing.wins else WINLESS))


async def live_ledger(connection: Connection, guild_id: int, game: str) -> int:
    """Opened with the server's first game."""
    where = {"guild": guild_id, "game": game}
    ((ledger,),) = await connection.execute_fetchall(f"SELECT {LIVE_LEDGER}", where)
    return int(ledger or await open_ledger(connection, guild_id, game, live=True))


async def open_ledger(connection: Connection, guild_id: int, game: str, *, live: bool) -> int:
    cursor = await connection.execute(
        "INSERT INTO ledgers (guild_id, game, live) VALUES (?, ?, ?)", (guild_id, game, live)
    )
    assert cursor.lastrowid is not None
    return cursor.lastrowid


async def post(connection: Connection, ledger: int, entry: Entry) -> Posted:
    """Add one stored game to a ledger."""
    rows = await connection.execute_fetchall(
        f"SELECT period, member, {STANDING} FROM standings WHERE ledger = ?"
        f" AND period IN ({marks(entry.periods)}) AND member IN ({marks(entry.people)})",
        (ledger, *entry.periods, *entry.people),
    )
    before = {(period, member): Standing(*rest) for period, member, *rest in rows}
    (contest,) = await contests(connection.execute_fetchall, [entry])
    after = dict(before)
    steps = tally(after, entry, contest)
    await connection.executemany(SAVE_STANDING, [standing_row(ledger, *s) for s in after.items()])
    await connection.executemany(SAVE_STEP, [(ledger, *step) for step in steps])
    return Posted(contest, before, after)


async def strike(connection: Connection, ledger: int, members: Sequence[int]) -> None:
    """Take deleted members off a ledger's boards, but for the seasons that had ended by then."""
    rows = await connection.execute_fetchall(
        "SELECT number FROM ledgers JOIN seasons USING (guild_id) WHERE id = ?", (ledger,)
    )
    periods = [CASUAL, ALL_TIME, *(number for (number,) in rows)]
    among = "IN (SELECT value FROM json_each(?))"
    await connection.execute(
        f"DELETE FROM standings WHERE ledger = ? AND period {among} AND member {among}"
        " AND period NOT BETWEEN 1 AND"
        " (SELECT ifnull(gone_in, 0) - 1 FROM members WHERE id = member)",
        (ledger, json.dumps(periods), json.dumps(members)),
    )
    await connection.execute(
        f"DELETE FROM rating_steps WHERE ledger = ? AND member {among}",
        (ledger, json.dumps(members)),
    )


async def ratings_of(
    database: Database, guild_id: int, game: str, user_ids: Iterable[int]
) -> dict[int, int]:
    """All-time ratings. Those who have played no rated game are left out."""
    rows = await database.read(
        f"SELECT user_id, {STANDING} FROM json_each(:users) AS users"
        " CROSS JOIN members ON guild_id = :guild AND user_id = users.value"
        f" CROSS JOIN standings ON ledger = {LIVE_LEDGER} AND period = {ALL_TIME}"
        " AND member = members.id",
        {"guild": guild_id, "game": game, "users": json.dumps(list(user_ids))},
    )
    return {user_id: Standing(*rest).rating for user_id, *rest in rows}


def marks(values: Sequence[object]) -> str:
    """The placeholders for an SQL list."""
    return ", ".join("?" * len(values))
