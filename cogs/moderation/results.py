"""`/results`: the moderators' tools for voiding, exporting, posting a board and ending a season."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs.common.moderators_log import ModeratorsLog
from cogs.common.permissions import moderators_click
from cogs.core.clock import Scheduler
from cogs.core.signals import Signals
from cogs.delivery.click import Click
from cogs.delivery.router import handles_for_moderators
from cogs.moderation.screens.cheats import trophy_offer
from cogs.moderation.screens.results import end_season_screen, export_screen, void_screen
from cogs.scores.lookups import GameName, MeasureName, PeriodName, game_in_server
from cogs.scores.posted_boards import PostedBoards
from cogs.scores.screens.addresses import EndSeason, VoidResult
from cogs.ui.parts import Screen
from data.db.database import Database
from data.moderation.bars import barred_in_season
from data.scores import rebuild, results_csv, seasons
from data.scores.boards import Board, Measure
from data.scores.ratings import ALL_TIME
from data.tournaments.played_games import voided_trophies
from engine.errors import Refusal


@dataclass(eq=False)
class Results(commands.Cog):
    results = app_commands.Group(
        name="results",
        description="…",
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    database: Database
    scheduler: Scheduler
    signals: Signals
    moderators_log: ModeratorsLog
    posted_boards: PostedBoards

    def __post_init__(self) -> None:
        self._exporting: set[int] = set()

    @results.command()
    async def void(
        self, interaction: discord.Interaction, number: app_commands.Range[int, 1]
    ) -> None:
        click = moderators_click(interaction)
        await click.reply(
            void_screen(await game_in_server(self.database, click, number), click.reader)
        )

    @results.command()
    async def export(self, interaction: discord.Interaction) -> None:
        click = moderators_click(interaction)
        if click.guild_id in self._exporting:
            raise Refusal("export-under-way")
        self._exporting.add(click.guild_id)
        part = 0
        try:
            await click.defer()
            async for sheet in results_csv.results_of(self.database, click.guild_id):
                part += 1
                await click.reply(export_screen(sheet, part, click.reader))
        finally:
            self._exporting.discard(click.guild_id)
        if not part:
            raise Refusal("no-results")
        await self.moderators_log.add(click, "exported")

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
        await self.posted_boards.post(click, board)
        await self.moderators_log.add(click, "board-posted", game=game)
        await click.mention_in_passing(click.reader("board-posted"))

    @results.command()
    async def unpost(self, interaction: discord.Interaction, game: GameName) -> None:
        click = moderators_click(interaction)
        name = click.reader(f"game-{game}")
        if not await self.posted_boards.take_down(click.guild_id, game):
            raise Refusal("no-posted-board", game=name)
        await self.moderators_log.add(click, "board-unposted", game=game)
        await click.reply(click.reader("board-unposted", game=name))

    @results.command(name="end-season")
    async def end_season(self, interaction: discord.Interaction) -> None:
        click = moderators_click(interaction)
        known = await seasons.of_server(self.database, click.guild_id)
        if not (known and known[0].played):
            raise Refusal("season-empty")
        season, now = known[0].number, self.scheduler.now()
        barred = await barred_in_season(self.database, click.guild_id, season, now)
        await click.reply(end_season_screen(season, barred, click.reader))

    @handles_for_moderators
    async def _void_clicked(self, click: Click, at: VoidResult) -> None:
        game, action = await game_in_server(self.database, click, at.number), at.action
        if action not in ("void", "restore"):
            await click.reply(void_screen(game, click.reader))
            return
        if await rebuild.set_voided(self.database, click.guild_id, game.id, action == "void"):
            self.signals.games_voided.emit()
            await self.moderators_log.add(click, f"game-{action}", number=str(game.id))
        user_ids = [player.user_id for player in game.players if action == "void"]
        trophies = await voided_trophies(self.database, click.guild_id, user_ids, game_id=game.id)
        done = click.reader(f"{action}-done", number=str(game.id))
        await click.show(Screen.of(done, *trophy_offer(trophies, click.reader)))

    @handles_for_moderators
    async def _end_season(self, click: Click, at: EndSeason) -> None:
        number = at.number
        async with self.database.transaction() as connection:
            await seasons.end_by_hand(connection, click.guild_id, number, self.scheduler.now())
        self.signals.trophies_due.emit()
        await self.moderators_log.add(click, "season-ended", number=str(number))
        await click.show(Screen.of(click.reader("season-end-done", number=str(number))))
