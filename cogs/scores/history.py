"""`/history`: finished games, stepping through one, and its record."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs.common.command_tree import known_game
from cogs.core.signals import Signals
from cogs.delivery.click import Click
from cogs.delivery.router import handles
from cogs.scores.lookups import GameName, game_in_reach, recognise, whose_games
from cogs.scores.screens.addresses import EVERY_GAME, DownloadRecord, HistoryPage, PastMove
from cogs.scores.screens.history import HistoryFilter, history_screen
from cogs.scores.screens.past_game import past_game_screen, record_screen
from cogs.ui.addresses import whole_number
from data.db.database import Database
from data.scores.history import list_games, name_of
from data.tables.no_server import NO_SERVER


@dataclass(eq=False)
class History(commands.Cog):
    database: Database
    signals: Signals

    @app_commands.command()
    async def history(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        game: GameName | None = None,
        number: app_commands.Range[int, 1] | None = None,
    ) -> None:
        click = Click.of(interaction)
        await recognise(self.database, self.signals, interaction.user, player)
        wanted = HistoryFilter(game or EVERY_GAME, player.id if player else 0)
        await (self._open(click, number, 0, wanted) if number else self._list(click, wanted))

    @handles(HistoryPage)
    async def _turned(self, click: Click) -> None:
        at = HistoryPage.read(click.address)
        turned = HistoryFilter(_kind(at.game), at.user_id, at.page)
        await self._list(
            click, HistoryFilter(_kind(click.value), at.user_id) if click.value else turned
        )

    @handles(PastMove)
    async def _stepped(self, click: Click) -> None:
        at = PastMove.read(click.address)
        wanted = HistoryFilter(_kind(at.game), at.user_id, at.page)
        if at.number is None:
            await self._open(click, whole_number(click.value), 0, wanted)
        else:
            move = whole_number(click.value) if at.move is None else at.move
            await self._open(click, at.number, move, wanted)

    @handles(DownloadRecord)
    async def _download(self, click: Click) -> None:
        game = await game_in_reach(self.database, click, DownloadRecord.read(click.address).number)
        await click.reply(record_screen(game, click.reader))

    async def _list(self, click: Click, wanted: HistoryFilter) -> None:
        database, (guild_id, user_id) = self.database, whose_games(click, wanted.user_id)
        kind = None if wanted.game == EVERY_GAME else wanted.game
        games, more = await list_games(database, guild_id, kind, user_id, wanted.page)
        name = await name_of(database, guild_id, wanted.user_id)
        private = guild_id == NO_SERVER
        await click.show(history_screen(games, more, wanted, name, click.reader, private=private))

    async def _open(self, click: Click, number: int, move: int, wanted: HistoryFilter) -> None:
        game, interaction = await game_in_reach(self.database, click, number), click.interaction
        moderator = game.guild_id == interaction.guild_id and interaction.permissions.manage_guild
        await click.show(
            past_game_screen(game, move, wanted, click.user_id, moderator, click.reader)
        )


def _kind(word: str) -> str:
    return word if word == EVERY_GAME else known_game(word)
