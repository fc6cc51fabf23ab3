"""Results for tests, without the playing."""

from datetime import UTC, datetime
from itertools import count

from data.results import FinishedGame, Player, record_game
from engine.game import Header, Outcome
from engine.record import Record
from engine.scoring import Score

GUILD = 4_000_000_000_000_001
HOUR = 3600
DAY = 24 * HOUR

_tables = count(1_000_000)


def utc(*parts):
    return datetime(*parts, tzinfo=UTC).timestamp()


START = utc(2027, 1, 10, 12)


def finished(ranks, *, guild=GUILD, game="sunny", at=START, forfeits=(), names=None, **changes):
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
