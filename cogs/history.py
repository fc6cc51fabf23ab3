"""`/history`: finished games, stepping through one, and its record."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.client import Kozyr
from cogs.delivery.click import Click, whole_number
from cogs.scores.shared import GameName, game_in_server, known_game
from cogs.screens.history import EVERY_GAME, Shelf, history_screen
from cogs.screens.past_game import past_game_screen, record_screen
from data.history import list_games, name_of


class History(commands.Cog):
    def __init__(self, bot: Kozyr) -> None:
        self.bot = bot
        bot.router.add({"history": self._turned, "past": self._stepped, "record": self._download})

    @app_commands.command()
    @app_commands.guild_only()
    async def history(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        game: GameName | None = None,
        number: app_commands.Range[int, 1] | None = None,
    ) -> None:
        click = Click.of(interaction)
        shelf = Shelf(game or EVERY_GAME, player.id if player else 0)
        await (self._open(click, number, 0, shelf) if number else self._list(click, shelf))

    async def _turned(self, click: Click) -> None:
        shelf = _shelf(click)
        if click.value is not None:
            shelf = Shelf(_kind(click.value), shelf.user_id)
        await self._list(click, shelf)

    async def _stepped(self, click: Click) -> None:
        """After the shelf come the game and the move. A select gives the last of them."""
        if not click.word(3):
            await self._open(click, whole_number(click.value), 0, _shelf(click))
        else:
            move = whole_number(click.value or click.word(4))
            await self._open(click, click.number(3), move, _shelf(click))

    async def _download(self, click: Click) -> None:
        game = await game_in_server(self.bot, click, click.number(0))
        await click.reply(record_screen(game, click.reader))

    async def _list(self, click: Click, shelf: Shelf) -> None:
        database, guild_id = self.bot.database, click.guild_id
        kind = None if shelf.game == EVERY_GAME else shelf.game
        games, more = await list_games(database, guild_id, kind, shelf.user_id, shelf.page)
        name = await name_of(database, guild_id, shelf.user_id)
        await click.show(history_screen(games, more, shelf, name, click.reader))

    async def _open(self, click: Click, number: int, move: int, shelf: Shelf) -> None:
        game = await game_in_server(self.bot, click, number)
        moderator = click.interaction.permissions.manage_guild
        await click.show(
            past_game_screen(game, move, shelf, click.user_id, moderator, click.reader)
        )


def _shelf(click: Click) -> Shelf:
    return Shelf(_kind(click.word(0)), click.number(1), click.number(2))


def _kind(word: str) -> str:
    return word if word == EVERY_GAME else known_game(word)
