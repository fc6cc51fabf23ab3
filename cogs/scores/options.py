"""The options that the score commands share."""

from typing import TYPE_CHECKING, Literal

from cogs.client import Kozyr
from cogs.delivery.click import Click
from data.boards import Measure
from data.history import latest_game
from engine.errors import Refusal
from engine.games import GAMES

# discord.py makes an option's choices from a `Literal`, whose values only run time knows.
if TYPE_CHECKING:
    GameName = str
    MeasureName = str
else:
    GameName = Literal[tuple(GAMES)]
    MeasureName = Literal[tuple(map(str, Measure))]

PeriodName = Literal["season", "all-time"]


def known_game(word: str | None) -> str:
    if word is None or word not in GAMES:
        raise Refusal("stale")
    return word


async def game_or_latest(
    bot: Kozyr, click: Click, chosen: str | None, user_id: int | None = None
) -> str:
    """With none chosen, the game that the caller or that person last played here."""
    game = chosen or await latest_game(bot.database, click.guild_id, user_id or click.user_id)
    return game or next(iter(GAMES))
