"""`/results`: the moderators' tools for voiding, exporting, posting a board and ending a season."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.client import Kozyr
from cogs.delivery.click import Click
from cogs.scores.deeds import log_deed
from cogs.scores.podiums import Podiums
from cogs.scores.posted import PostedBoards
from cogs.scores.shared import (
    GameName,
    MeasureName,
    PeriodName,
    cog_of,
    game_in_server,
    moderators_click,
)
from cogs.scores.upkeep import Upkeep
from cogs.screens.parts import Screen
from cogs.screens.results import end_season_screen, export_screen, void_screen
from cogs.screens.score_addresses import EndSeason, VoidResult
from data import exports, rebuild, seasons
from data.boards import Board, Measure
from data.ratings import ALL_TIME
from engine.errors import Refusal


class Results(commands.Cog):
    results = app_commands.Group(
        name="results",
        description="…",
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    def __init__(self, bot: Kozyr) -> None:
        self.bot = bot
        self._exporting: set[int] = set()
        bot.router.add(
            {VoidResult.handler: self._void_clicked, EndSeason.handler: self._end_season}
        )

    @results.command()
    async def void(
        self, interaction: discord.Interaction, number: app_commands.Range[int, 1]
    ) -> None:
        click = moderators_click(interaction)
        await click.reply(void_screen(await game_in_server(self.bot, click, number), click.reader))

    @results.command()
    async def export(self, interaction: discord.Interaction) -> None:
        click = moderators_click(interaction)
        if click.guild_id in self._exporting:
            raise Refusal("export-under-way")
        self._exporting.add(click.guild_id)
        part = 0
        try:
            await click.defer()
            async for sheet in exports.results_of(self.bot.database, click.guild_id):
                part += 1
                await click.reply(export_screen(sheet, part, click.reader))
        finally:
            self._exporting.discard(click.guild_id)
        if not part:
            raise Refusal("no-results")
        await log_deed(self.bot, click, "exported")

    @results.command()
    async def post(
        self,
        interaction: discord.Interaction,
        game: GameName,
        by: MeasureName | None = None,
        period: PeriodName | None = None,
    ) -> None:
        click, allowed = moderators_click(interaction), interaction.app_permissions
        in_thread = isinstance(interaction.channel, discord.Thread)
        may_send = allowed.send_messages_in_threads if in_thread else allowed.send_messages
        if not (allowed.view_channel and may_send):
            raise Refusal("cannot-post-board")
        span = ALL_TIME if period == "all-time" else None
        board = Board(click.guild_id, game, Measure(by or Measure.RATING), span)
        await cog_of(self.bot, PostedBoards).post(click, board)
        await log_deed(self.bot, click, "board-posted", game=game)
        await click.mention_in_passing(click.reader("board-posted"))

    @results.command()
    async def unpost(self, interaction: discord.Interaction, game: GameName) -> None:
        click = moderators_click(interaction)
        name = click.reader(f"game-{game}")
        if not await cog_of(self.bot, PostedBoards).take_down(click.guild_id, game):
            raise Refusal("no-posted-board", game=name)
        await log_deed(self.bot, click, "board-unposted", game=game)
        await click.reply(click.reader("board-unposted", game=name))

    @results.command(name="end-season")
    async def end_season(self, interaction: discord.Interaction) -> None:
        click = moderators_click(interaction)
        known = await seasons.of_server(self.bot.database, click.guild_id)
        if not (known and known[0].played):
            raise Refusal("season-empty")
        await click.reply(end_season_screen(known[0].number, click.reader))

    async def _void_clicked(self, click: Click) -> None:
        click.require_moderator()
        at = VoidResult.read(click.address)
        game, deed = await game_in_server(self.bot, click, at.number), at.deed
        if deed not in ("void", "restore"):
            await click.reply(void_screen(game, click.reader))
            return
        if await rebuild.set_voided(self.bot.database, click.guild_id, game.id, deed == "void"):
            cog_of(self.bot, Upkeep).rebuild_soon()
            await log_deed(self.bot, click, f"game-{deed}", number=str(game.id))
        await click.show(Screen.of(click.reader(f"{deed}-done", number=str(game.id))))

    async def _end_season(self, click: Click) -> None:
        click.require_moderator()
        number = EndSeason.read(click.address).number
        async with self.bot.database.transaction() as connection:
            await seasons.end_by_hand(connection, click.guild_id, number, self.bot.scheduler.now())
        cog_of(self.bot, Podiums).keep_up_soon()
        await log_deed(self.bot, click, "season-ended", number=str(number))
        await click.show(Screen.of(click.reader("season-end-done", number=str(number))))
