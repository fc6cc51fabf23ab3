"""The demo's past: games that computer players really play as it starts."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from data.db.database import Database
from data.scores.results import FinishedGame, Player, record_game
from engine.ai import Level, choose
from engine.game import Header
from engine.games import GAMES
from engine.playthrough import Playthrough
from engine.scoring import Mover, score

GAMES_EACH = 14
SEATS = 3
APART_SECONDS = 20 * 3600
FIRST_TABLE = 1_000_000
"""Clear of the numbers that the visitor's tables get."""


class Regular(NamedTuple):
    """A computer player with a member's id, since only members are ranked."""

    user_id: int
    name: str
    level: Level


async def play_history(
    database: Database, guild_id: int, regulars: Sequence[Regular], now: float, dice: Random
) -> None:
    names = [*GAMES] * GAMES_EACH
    async with database.transaction() as connection:
        for number, name in enumerate(names):
            seated = dice.sample(regulars, SEATS)
            play = _played(name, seated, dice.randbytes(32).hex())
            assert play.result is not None
            finished = FinishedGame(
                guild_id=guild_id,
                table_id=FIRST_TABLE + number,
                deal=1,
                record=play.record,
                movers=Mover.COMPUTER * len(play.steps),
                outcome=play.result.outcome,
                players=tuple(
                    Player(regular.user_id, regular.name, None, share)
                    for regular, share in zip(seated, score(play), strict=True)
                ),
                rated=True,
                in_tournament=False,
                given_up_early=False,
                ended_at=now - (len(names) - number) * APART_SECONDS / len(GAMES),
            )
            await record_game(connection, finished)


def _played(name: str, seated: Sequence[Regular], seed: str) -> Playthrough:
    play = Playthrough.begin(Header(name, len(seated), 0, seed, GAMES[name].with_defaults({})))
    while (seat := play.turn) is not None:
        play = play.play(choose(seated[seat].level, play.view(seat), play.events, seed))
    return play
