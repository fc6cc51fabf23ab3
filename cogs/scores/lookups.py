"""What the score commands share: their options, and how they find a game or each other."""

from typing import TYPE_CHECKING, Literal

import discord

from cogs.common.command_tree import known_game
from cogs.core.signals import Signals
from cogs.delivery.click import Click
from cogs.scores.screens.addresses import OPEN_SEASON, BoardPage
from cogs.ui.addresses import whole_number
from data.db.database import Database
from data.scores import members
from data.scores.boards import Board, Measure
from data.scores.history import StoredGame, latest_game, load_game
from data.tables.no_server import NO_SERVER, is_in_reach, server_or_none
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


async def game_in_server(database: Database, click: Click, number: int) -> StoredGame:
    """Another server's game is refused just like one that does not exist."""
    guild_id, game = click.guild_id, await load_game(database, number)
    if game is None or game.guild_id != guild_id:
        raise Refusal("no-such-game", number=str(number))
    return game


async def game_in_reach(database: Database, click: Click, number: int) -> StoredGame:
    """One of this server's, or one of the caller's own that may be opened from here."""
    game, here = await load_game(database, number), click.interaction.guild_id
    if game:
        played = any(player.user_id == click.user_id for player in game.players)
        if game.guild_id == here or (played and is_in_reach(game.guild_id, here)):
            return game
    raise Refusal("no-such-game" if here else "no-such-game-of-yours", number=str(number))


def board_at(at: BoardPage, guild_id: int) -> Board:
    period = None if at.period == OPEN_SEASON else whole_number(at.period)
    return Board(guild_id, known_game(at.game), at.measure, period)


async def game_or_latest(
    database: Database, click: Click, chosen: str | None, user_id: int | None = None
) -> str:
    """With none chosen, the game that the caller or that person last played here."""
    guild_id = server_or_none(click.interaction.guild_id)
    game = chosen or await latest_game(database, guild_id, user_id or click.user_id)
    return game or next(iter(GAMES))


async def recognise(
    database: Database, signals: Signals, *people: discord.User | discord.Member | None
) -> None:
    """A command is all that tells the bot of a member's present name and roles."""
    for person in people:
        if isinstance(person, discord.Member):
            if await members.rename(database, person.guild.id, person.id, person.display_name):
                signals.scores_changed.emit(person.guild.id)
            await signals.member_seen.run(person.guild.id, person.id, {r.id for r in person.roles})


def whose_games(click: Click, user_id: int) -> tuple[int, int]:
    """The server and the player that a command is about. A DM has only its owner's games.

    A player of 0 is everyone.
    """
    if click.interaction.guild_id:
        return click.guild_id, user_id
    if user_id not in (0, click.user_id):
        raise Refusal("only-own-games-here")
    return NO_SERVER, click.user_id
