"""Ledgers: the standings that follow from a server's results at one game."""

import json
from collections.abc import Iterable, MutableMapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from data.db.database import Connection, Database
from data.scores.meetings import FIRST_EDITION, Acquaintance, Fetch, acquaintances
from engine.rating import PROVISIONAL_GAMES, Contest, Standing, rate
from engine.scoring import Score

ALL_TIME = 0
CASUAL = -1
"""With the numbers of seasons, these are the periods that have a board."""

ESTABLISHED = 1_000_000
"""Added to a rating for its place on a board, where provisional players come after the rest."""
WINLESS = 2 * ESTABLISHED
"""Subtracted until a game is won, so that a board's first places are those of the podium."""

LIVE_LEDGER = "(SELECT id FROM ledgers WHERE guild_id = :guild AND game = :game AND live)"
MEMBER = "(SELECT id FROM members WHERE guild_id = :guild AND user_id = :user)"
JOIN_RATING_STEP = """
    LEFT JOIN ledgers ON ledgers.guild_id = games.guild_id AND ledgers.game = games.game AND live
    LEFT JOIN rating_steps AS steps
        ON (ledger, steps.member, steps.game_id) = (ledgers.id, members.id, games.id)
"""
STANDING = ", ".join(Standing._fields)
SAVE_STANDING = f"""
    INSERT INTO standings (ledger, period, member, {STANDING}, merit)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (ledger, period, member) DO UPDATE
    SET ({STANDING}, merit) = ({", ".join(f"excluded.{name}" for name in Standing._fields)},
        excluded.merit)
"""
SAVE_STEP = "INSERT INTO rating_steps VALUES (?, ?, ?, ?, ?)"

Standings: TypeAlias = MutableMapping[tuple[int, int], Standing]
"""By period and member."""


class RatingStep(NamedTuple):
    member: int
    game_id: int
    before: int
    after: int


@dataclass(frozen=True)
class RatedGame:
    """A game as a ledger needs it."""

    game_id: int
    game: str
    season: int | None
    """None if it is unrated."""
    in_tournament: bool
    given_up_early: bool
    members: tuple[int | None, ...]
    scores: tuple[Score, ...]
    edition: int
    had_choice: bool
    """Whether its server had other players than these."""
    pairs: bool

    @property
    def periods(self) -> tuple[int, ...]:
        return (self.season, ALL_TIME) if self.season else (CASUAL,)

    @property
    def people(self) -> list[int]:
        return [member for member in self.members if member is not None]

    @property
    def can_fade(self) -> bool:
        """Whether it counts for less if its players have met lately."""
        return self.season is not None and not self.in_tournament


class Rated(NamedTuple):
    contest: Contest
    before: Standings
    after: Standings


async def contests(fetch: Fetch, entries: Sequence[RatedGame]) -> list[Contest]:
    """Stored games of one kind, each with its players' earlier meetings and forfeits."""
    rated = [entry.game_id for entry in entries if entry.season]
    between = await acquaintances(fetch, entries[0].game, rated)
    return [_contest(entry, between[entry.game_id]) for entry in entries]


def _contest(entry: RatedGame, between: Acquaintance) -> Contest:
    return Contest(
        entry.scores,
        entry.given_up_early,
        between.meetings if entry.can_fade else {},
        computers=[seat for seat, member in enumerate(entry.members) if member is None],
        forfeited=between.forfeited if entry.can_fade and entry.edition > FIRST_EDITION else (),
        reunited=between.reunited,
        pairs=entry.pairs,
    )


def tally(standings: Standings, entry: RatedGame, contest: Contest) -> list[RatingStep]:
    """Add a game to the standings. A game that has just ended and a rebuild both come here."""
    new = Standing()
    if entry.season is None:
        for seat, (member, score) in enumerate(zip(entry.members, entry.scores, strict=True)):
            if member is not None and contest.counts_for(seat):
                standings[CASUAL, member] = standings.get((CASUAL, member), new).counting(score.won)
        return []
    steps = []
    for period in entry.periods:
        before = [standings.get((period, member or 0), new) for member in entry.members]
        for seat, after in enumerate(rate(before, contest)):
            if (member := entry.members[seat]) is not None and contest.counts_for(seat):
                sole_rival = _sole_rival(before[seat], seat, entry, contest)
                standings[period, member] = after._replace(sole_rival=sole_rival)
                if period == ALL_TIME:
                    steps.append(
                        RatingStep(member, entry.game_id, before[seat].rating, after.rating)
                    )
    return steps


def _sole_rival(before: Standing, seat: int, entry: RatedGame, contest: Contest) -> int:
    """The only opponent whom a player has met, this game included. 0 if there are others, or if
    their server offers no other."""
    so_far = before.sole_rival
    if entry.edition == FIRST_EDITION or (before.games and not so_far):
        return 0
    if before.games + 1 >= PROVISIONAL_GAMES and not entry.had_choice:
        return 0
    first, *more = contest.opponents(seat)
    rival = entry.members[first] or 0
    is_same = so_far in (0, rival) or (seat, first) in contest.reunited
    return rival if is_same and not more else 0


def standing_row(ledger: int, key: tuple[int, int], standing: Standing) -> tuple[float, ...]:
    merit = standing.rating + (0 if standing.provisional else ESTABLISHED)
    return (ledger, *key, *standing, merit - (0 if standing.wins else WINLESS))


async def live_ledger(connection: Connection, guild_id: int, game: str) -> int:
    """The id of the ledger that the boards show. The server's first game opens it."""
    where = {"guild": guild_id, "game": game}
    ((ledger,),) = await connection.execute_fetchall(f"SELECT {LIVE_LEDGER}", where)
    return int(ledger or await open_ledger(connection, guild_id, game, live=True))


async def open_ledger(connection: Connection, guild_id: int, game: str, *, live: bool) -> int:
    cursor = await connection.execute(
        "INSERT INTO ledgers (guild_id, game, live) VALUES (?, ?, ?)", (guild_id, game, live)
    )
    assert cursor.lastrowid is not None
    return cursor.lastrowid


async def add_game(connection: Connection, ledger: int, entry: RatedGame) -> Rated:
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
    return Rated(contest, before, after)


async def remove_members(connection: Connection, ledger: int, members: Sequence[int]) -> None:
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
