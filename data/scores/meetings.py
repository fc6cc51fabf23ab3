"""The past of a game's players: how often they met today, and who forfeited to whom.

A game is rated by the edition of these rules under which it was stored, also in a rebuild.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations, permutations
from typing import TypeAlias

from data.dates import DAY
from data.db.database import Connection, Parameters, SqlRow
from data.moderation.bars import mark_of
from engine.rating import FORFEIT_DAYS

REMEMBERED_SECONDS = FORFEIT_DAYS * DAY

FIRST_EDITION = 1
"""In this edition a repeated forfeit still earns rating, one opponent is enough to stop being
provisional, and whoever is new since a player deleted their data is taken for that player."""
EDITION = 2

Fetch: TypeAlias = Callable[[str, Parameters], Awaitable[Iterable[SqlRow]]]
"""A query, inside a transaction or outside any."""

OPPOSED = "NOT (pairs AND {}.seat % 2 = {}.seat % 2)"
"""Whether two rows of one game's `results` are opponents, and not partners."""

_FADING = "game = :game AND season AND NOT in_tournament AND NOT voided"
_EARLIER_TODAY = f"""
    WITH played (later, earlier, seat, side) AS (
        SELECT own.game_id, past.game_id, own.seat, iif(pairs, past.seat % 2, NULL)
        FROM json_each(:games) AS wanted
        CROSS JOIN results AS own ON own.game_id = wanted.value
        CROSS JOIN results AS past ON past.member = own.member AND past.game_id < own.game_id
            AND past.ended_at > own.ended_at - {DAY} AND past.ended_at <= own.ended_at
        CROSS JOIN games ON games.id = past.game_id
        WHERE {_FADING}
    )
    SELECT * FROM played UNION
    SELECT later, earlier, newcomer.seat, NULL FROM played
    CROSS JOIN games ON games.id = later AND edition = {FIRST_EDITION}
    CROSS JOIN results AS gone ON gone.game_id = earlier
    CROSS JOIN members ON members.id = gone.member AND gone_after
    CROSS JOIN results AS newcomer ON newcomer.game_id = later AND newcomer.member > gone_after
"""
"""The seats of a game that also sat in another of the last day, each with its side there."""
_BETWEEN_SEATS = f"""
    SELECT game_id, seat, other_seat, meetings_today, forfeited, 1
    FROM json_each(:games) CROSS JOIN reunions ON game_id = value
    UNION ALL
    SELECT DISTINCT own.game_id, own.seat, quitter.seat, 0, 1, 0 FROM json_each(:games) AS wanted
    CROSS JOIN results AS quitter ON quitter.game_id = wanted.value AND quitter.forfeit
    CROSS JOIN results AS past ON past.member = quitter.member AND past.forfeit
        AND past.game_id < quitter.game_id AND past.ended_at <= quitter.ended_at
        AND past.ended_at > quitter.ended_at - {REMEMBERED_SECONDS}
    CROSS JOIN games ON games.id = past.game_id
    CROSS JOIN results AS stayer ON stayer.game_id = past.game_id AND NOT stayer.forfeit
    CROSS JOIN results AS own ON own.game_id = quitter.game_id AND +own.member = stayer.member
    WHERE {_FADING} AND NOT given_up_early AND {OPPOSED.format("stayer", "past")}
"""
"""Pairs of seats that met before a deletion, then pairs where one forfeits again within a week."""
_BEFORE_A_DELETION = f"""
    SELECT count(*), total({_FADING} AND games.ended_at > :now - {DAY}),
        max({_FADING} AND other.forfeit AND NOT own.forfeit AND NOT given_up_early
            AND games.ended_at > :now - {REMEMBERED_SECONDS})
    FROM json_each(:own) AS selves CROSS JOIN results AS own ON own.member = selves.value
    CROSS JOIN results AS other ON other.game_id = own.game_id
    CROSS JOIN games ON games.id = own.game_id
    WHERE other.member IN (SELECT value FROM json_each(:other)) AND game = :game AND season
    AND {OPPOSED.format("own", "other")}
    AND (own.member, other.member) != (json_extract(:own, '$[0]'), json_extract(:other, '$[0]'))
"""
"""The games that two people played before either deleted their data. `:own` and `:other` list the
member ids that each has had, the present one first."""


@dataclass
class Acquaintance:
    """What the seats of one game had to do with each other before it."""

    meetings: Counter[tuple[int, int]] = field(default_factory=Counter)
    """Games within a day, with the lower seat first."""
    forfeited: set[tuple[int, int]] = field(default_factory=set)
    """A seat, and one that has lately forfeited to it."""
    reunited: set[tuple[int, int]] = field(default_factory=set)
    """Seats that met before one of them deleted their data."""


async def acquaintances(
    fetch: Fetch, game: str, game_ids: Sequence[int]
) -> defaultdict[int, Acquaintance]:
    """By game id, for stored games of one kind."""
    found: defaultdict[int, Acquaintance] = defaultdict(Acquaintance)
    if not game_ids:
        return found
    wanted = {"games": json.dumps(list(game_ids)), "game": game}
    tables: defaultdict[tuple[int, int], dict[int, int | None]] = defaultdict(dict)
    for game_id, earlier, seat, side in await fetch(_EARLIER_TODAY, wanted):
        tables[game_id, earlier][seat] = side
    for (game_id, _), sides in tables.items():
        for seat, other in combinations(sorted(sides), 2):
            if sides[seat] is None or sides[seat] != sides[other]:
                found[game_id].meetings[seat, other] += 1
    for game_id, seat, other, today, forfeited, reunited in await fetch(_BETWEEN_SEATS, wanted):
        if today and seat < other:
            found[game_id].meetings[seat, other] += today
        if forfeited:
            found[game_id].forfeited.add((seat, other))
        if reunited:
            found[game_id].reunited.add((seat, other))
    return found


async def note_reunions(
    connection: Connection,
    guild_id: int,
    game: str,
    game_id: int,
    people: dict[int, tuple[int, int]],
    now: float,
) -> None:
    """Keep a deletion from making an old opponent a fresh one.

    `people` has the user id and the member of each person's seat in a game that was just stored.
    """
    seats = {mark_of(guild_id, user_id): seat for seat, (user_id, _) in people.items()}
    former = await connection.execute_fetchall(
        "SELECT mark, members.id FROM json_each(?) CROSS JOIN members ON mark = value",
        (json.dumps(list(seats)),),
    )
    selves = {seat: [member] for seat, (_, member) in people.items()}
    for mark, member in former:
        selves[seats[mark]].append(member)
    for seat, other in permutations(selves, 2):
        if len(selves[seat]) + len(selves[other]) == 2:
            continue
        pair = {"own": json.dumps(selves[seat]), "other": json.dumps(selves[other])}
        ((games, today, forfeited),) = await connection.execute_fetchall(
            _BEFORE_A_DELETION, pair | {"game": game, "now": now}
        )
        if games:
            await connection.execute(
                "INSERT INTO reunions VALUES (?, ?, ?, ?, ?)",
                (game_id, seat, other, today, forfeited),
            )


async def drop_old_marks(connection: Connection, now: float) -> None:
    await connection.execute(
        "UPDATE members SET mark = NULL, marked_at = NULL"
        " WHERE mark IS NOT NULL AND marked_at <= ?",
        (now - REMEMBERED_SECONDS,),
    )
