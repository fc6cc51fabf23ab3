"""What the score commands share: their options, and how they find a game or a board."""

from typing import TYPE_CHECKING, Literal

from cogs.common.command_tree import known_game
from cogs.delivery.click import Click
from cogs.scores.screens.addresses import OPEN_SEASON, BoardPage
from cogs.ui.addresses import whole_number
from data.db.database import Database
from data.scores.boards import Board, Measure
from data.scores.history import StoredGame, load_game
from data.tables.no_server import is_in_reach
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
    """A game of this server, or one that the caller played and may open from here."""
    game, here = await load_game(database, number), click.interaction.guild_id
    if game:
        played = any(player.user_id == click.user_id for player in game.players)
        if game.guild_id == here or (played and is_in_reach(game.guild_id, here)):
            return game
    raise Refusal("no-such-game" if here else "no-such-game-of-yours", number=str(number))


def board_at(at: BoardPage, guild_id: int) -> Board:
    period = None if at.period == OPEN_SEASON else whole_number(at.period)
    return Board(guild_id, known_game(at.game), at.measure, period)
