"""A series of rematches and its score, worked out from the results of its games.

A series goes by the id of the table at which it began.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count, groupby
from operator import itemgetter

from data.scores.meetings import Fetch
from engine.games import GAMES

_OF_SERIES = "(series = :series OR table_id = :series) AND outcome != 'void'"
_RESULTS = f"""
    SELECT games.id, game, iif(level IS NULL, ifnull(user_id, 0), NULL) AS person, won, fool
    FROM games CROSS JOIN results ON game_id = games.id LEFT JOIN members ON members.id = member
    WHERE {_OF_SERIES} AND NOT voided ORDER BY games.id, seat
"""
"""`person` is NULL for a computer, and 0 for someone who has deleted their data."""


@dataclass(frozen=True)
class SeriesScore:
    """Each count is by player (see `players`), and None until a game of its kind is played."""

    games: int = 0
    fools: dict[int, int] | None = None
    wins: dict[int, int] | None = None
    """At the games that have no fool."""


def players(user_ids: Iterable[int | None]) -> list[int]:
    """Who sits in each seat: a person's id, or -1, -2 and on for computers, as they are named."""
    computers = count(-1, -1)
    return [next(computers) if user_id is None else user_id for user_id in user_ids]


async def score_of(fetch: Fetch, series: int) -> SeriesScore:
    games, counts = 0, dict[str, Counter[int]]()
    for _, rows in groupby(await fetch(_RESULTS, {"series": series}), itemgetter("id")):
        seats = list(rows)
        fate = "fool" if GAMES[seats[0]["game"]].has_fool else "won"
        seated = zip(players(seat["person"] for seat in seats), seats, strict=True)
        counts.setdefault(fate, Counter()).update(who for who, seat in seated if who and seat[fate])
        games += 1
    return SeriesScore(games, counts.get("fool"), counts.get("won"))


async def tables_of(fetch: Fetch, series: int) -> list[int]:
    """The ids of the tables at which its games were played, the latest first."""
    query = f"SELECT table_id FROM games WHERE {_OF_SERIES} ORDER BY id DESC"
    return [table_id for (table_id,) in await fetch(query, {"series": series})]
