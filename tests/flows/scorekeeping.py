"""Results for tests, without the playing."""

from datetime import UTC, datetime
from itertools import count
from random import Random

from data.dates import DAY, HOUR
from data.scores import rebuild
from data.scores.ratings import STANDING
from data.scores.results import FinishedGame, Player, record_game
from engine.game import Header, Outcome
from engine.record import Record
from engine.scoring import Score

GUILD = 4_000_000_000_000_001

_tables = count(1_000_000)


def utc(*parts):
    return datetime(*parts, tzinfo=UTC).timestamp()


START = utc(2027, 1, 10, 12)


def finished(
    ranks, *, guild=GUILD, game="sunny", at=START, forfeits=(), foul=0, names=None, **changes
):
    """`ranks` is by user id, where None is a computer."""
    decided = len(set(ranks.values())) > 1
    players = tuple(
        Player(
            user,
            (names or {}).get(user, f"Player {user}") if user else "",
            None if user else "medium",
            Score(
                rank,
                rank,
                rank,
                won=decided and rank == 1,
                fool=decided and game == "sunny" and rank == max(ranks.values()),
                forfeit=user in forfeits,
                foul=user == foul,
            ),
        )
        for user, rank in ranks.items()
    )
    outcome = (Outcome.FOOL if game == "sunny" else Outcome.WIN) if decided else Outcome.DRAW
    fields = {"rated": True, "in_tournament": False, "given_up_early": False, "outcome": outcome}
    return FinishedGame(
        guild_id=guild,
        table_id=next(_tables),
        deal=1,
        record=Record(Header(game, len(ranks))),
        movers="",
        players=players,
        ended_at=at,
        **fields | changes,
    )


async def store(database, game):
    async with database.transaction() as connection:
        return await record_game(connection, game)


async def record(database, ranks, **details):
    return await store(database, finished(ranks, **details))


async def play_at_random(database, games, seed=0, *, skipping=(), start=START):
    """Games of every sort among six people, over some months. Gives their numbers."""
    dice, at, numbers = Random(seed), start, []
    for number in range(games):
        at += dice.choice((60, 60, 600, HOUR, 6 * HOUR, 6 * DAY))
        seated = dice.sample([1, 2, 3, 4, 5, 6, None], dice.choice((2, 2, 3, 5)))
        last = 1 if dice.random() < 0.1 else len(seated)
        leaves = last > 1 and seated[-1] and dice.random() < 0.2
        game = finished(
            dict.fromkeys(seated[:-1], 1) | {seated[-1]: last},
            game=dice.choice(("sunny", "sunny", "jumma")),
            at=at,
            forfeits=seated[-1:] if leaves else (),
            given_up_early=bool(leaves) and dice.random() < 0.5,
            rated=dice.random() < 0.9,
            in_tournament=dice.random() < 0.1,
        )
        numbers.append(None if number in skipping else (await store(database, game)).game_id)
    return numbers


async def books(database, guild=GUILD):
    """All that follows from a server's results, without the ids that a rebuild draws anew."""
    live = "JOIN ledgers ON ledgers.id = ledger AND live AND ledgers.guild_id = ?"
    named = "JOIN members ON members.id = member"
    queries = (
        f"SELECT game, period, ifnull(user_id, 0), {STANDING}, merit FROM standings {live} {named}",
        f"SELECT game, period, measure, score, players FROM crowds {live} WHERE players",
        f"SELECT ledgers.game, user_id, ended_at, rating_before, rating_after FROM rating_steps"
        f" {live} {named} JOIN games ON games.id = game_id",
    )
    return [sorted(map(tuple, await database.read(query, (guild,)))) for query in queries]


async def rebuild_all(database):
    await database.write("UPDATE ledgers SET rebuilds_due = rebuilds_due + 1")
    for ledger in await rebuild.due(database):
        assert await rebuild.rebuild(database, ledger)
    await rebuild.sweep(database)


async def tables_with(database, *words):
    """The names of the database's tables in which any of these stands, in any column."""
    found = set()
    for (table,) in await database.read("SELECT name FROM sqlite_master WHERE type = 'table'"):
        text = repr([tuple(row) for row in await database.read(f"SELECT * FROM {table}")])
        if any(str(word) in text for word in words):
            found.add(table)
    return found
