"""What the score commands share: their options, and how they find a game or each other."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, TypeVar

import discord
from discord.ext import commands

from cogs.client import Kozyr
from cogs.delivery.click import Click
from cogs.screens.addresses import whole_number
from cogs.screens.score_addresses import OPEN_SEASON, BoardPage
from data.boards import Board, Measure
from data.history import StoredGame, latest_game, load_game
from data.no_server import is_in_reach, server_or_none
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
S = TypeVar("S", bound=discord.abc.Snowflake)


def cog_of(bot: Kozyr, kind: type[C]) -> C:
    cog = bot.get_cog(kind.__cog_name__)
    assert isinstance(cog, kind)
    return cog


def guild_of(click: Click) -> discord.Guild:
    if click.interaction.guild is None:
        raise Refusal("servers-only")
    return click.interaction.guild


def moderators_click(interaction: discord.Interaction) -> Click:
    """Discord hides moderators' commands from others, but a server can overrule that."""
    click = Click.of(interaction)
    click.require_moderator()
    return click


def picked(click: Click, among: Iterable[S]) -> list[S]:
    """The channels or roles chosen in a picker, which must be this server's."""
    known = {thing.id: thing for thing in among}
    ids = list(map(whole_number, click.values))
    if not known.keys() >= set(ids):
        raise Refusal("stale")
    return [known[each] for each in ids]


def tell_of_scores(bot: Kozyr, guild_id: int) -> None:
    for listener in bot.when_scores_change:
        listener(guild_id)


def tell_of_server(bot: Kozyr, guild_id: int) -> None:
    for listener in (*bot.when_server_changes, *bot.when_scores_change):
        listener(guild_id)


async def game_in_server(bot: Kozyr, click: Click, number: int) -> StoredGame:
    """Another server's game is refused just like one that does not exist."""
    guild_id, game = click.guild_id, await load_game(bot.database, number)
    if game is None or game.guild_id != guild_id:
        raise Refusal("no-such-game", number=str(number))
    return game


async def game_in_reach(bot: Kozyr, click: Click, number: int) -> StoredGame:
    """One of this server's, or one of the caller's own that may be opened from here."""
    game, here = await load_game(bot.database, number), click.interaction.guild_id
    if game:
        played = any(player.user_id == click.user_id for player in game.players)
        if game.guild_id == here or (played and is_in_reach(game.guild_id, here)):
            return game
    raise Refusal("no-such-game" if here else "no-such-game-of-yours", number=str(number))


def board_at(at: BoardPage, guild_id: int) -> Board:
    period = None if at.period == OPEN_SEASON else whole_number(at.period)
    return Board(guild_id, known_game(at.game), at.measure, period)


def known_game(word: str | None) -> str:
    if word is None or word not in GAMES:
        raise Refusal("stale")
    return word


async def game_or_latest(
    bot: Kozyr, click: Click, chosen: str | None, user_id: int | None = None
) -> str:
    """With none chosen, the game that the caller or that person last played here."""
    guild_id = server_or_none(click.interaction.guild_id)
    game = chosen or await latest_game(bot.database, guild_id, user_id or click.user_id)
    return game or next(iter(GAMES))
