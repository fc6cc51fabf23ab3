"""What the score commands share: their options, and how they find a game or each other."""

from typing import TYPE_CHECKING, Literal, TypeVar

from discord.ext import commands

from cogs.client import Kozyr
from cogs.delivery.click import Click
from data.boards import Measure
from data.history import StoredGame, latest_game, load_game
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

C = TypeVar("C", bound=commands.Cog)


def cog_of(bot: Kozyr, kind: type[C]) -> C:
    cog = bot.get_cog(kind.__cog_name__)
    assert isinstance(cog, kind)
    return cog


async def game_in_server(bot: Kozyr, click: Click, number: int) -> StoredGame:
    """Another server's game is refused just like one that does not exist."""
    guild_id, game = click.guild_id, await load_game(bot.database, number)
    if game is None or game.guild_id != guild_id:
        raise Refusal("no-such-game", number=str(number))
    return game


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
