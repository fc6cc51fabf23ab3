"""`/leaderboard`."""

from dataclasses import dataclass, replace

import discord
from discord import app_commands
from discord.ext import commands

from cogs.core.signals import Signals
from cogs.delivery.click import Click
from cogs.delivery.router import handles
from cogs.scores.lookups import (
    GameName,
    MeasureName,
    PeriodName,
    board_at,
    game_or_latest,
    recognise,
)
from cogs.scores.screens.addresses import OWN_PAGE, BoardPage
from cogs.scores.screens.leaderboard import leaderboard_screen
from cogs.ui.addresses import whole_number
from data.db.database import Database
from data.scores.boards import Board, Measure, read_page
from data.scores.ratings import ALL_TIME
from engine.errors import Refusal


@dataclass(eq=False)
class Leaderboard(commands.Cog):
    database: Database
    signals: Signals

    @app_commands.command()
    @app_commands.guild_only()
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        game: GameName | None = None,
        by: MeasureName | None = None,
        period: PeriodName | None = None,
        season: app_commands.Range[int, 1, 1_000_000] | None = None,
        page: app_commands.Range[int, 1, 1_000_000] = 1,
    ) -> None:
        click = Click.of(interaction)
        board = Board(
            click.guild_id,
            await game_or_latest(self.database, click, game),
            Measure(by or Measure.RATING),
            season or (ALL_TIME if period == "all-time" else None),
        )
        await self._show(click, board, page - 1)

    @handles(BoardPage)
    async def _clicked(self, click: Click) -> None:
        at = BoardPage.read(click.address)
        match at.control, click.value:
            case "game", str(game):
                at = replace(at, game=game)
            case "period", str(period):
                at = replace(at, period=period)
            case "measure", str(measure) if measure in list(Measure):
                at = replace(at, measure=Measure(measure))
            case _, str():
                raise Refusal("stale")
        number = None if at.page == OWN_PAGE else whole_number(at.page)
        await self._show(click, board_at(at, click.guild_id), number)

    async def _show(self, click: Click, board: Board, number: int | None) -> None:
        await recognise(self.database, self.signals, click.interaction.user)
        page = await read_page(self.database, board, number, click.user_id)
        await click.show(leaderboard_screen(page, click.reader))
