"""`/leaderboard`."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.client import Kozyr
from cogs.delivery.click import Click, whole_number
from cogs.scores.shared import GameName, MeasureName, PeriodName, game_or_latest, known_game
from cogs.screens.leaderboard import OPEN_SEASON, OWN_PAGE, leaderboard_screen
from data.boards import Board, Measure, read_page
from data.ratings import ALL_TIME
from engine.errors import Refusal


class Leaderboard(commands.Cog):
    def __init__(self, bot: Kozyr) -> None:
        self.bot = bot
        bot.router.add({"board": self._clicked})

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
            await game_or_latest(self.bot, click, game),
            Measure(by or Measure.RATING),
            season or (ALL_TIME if period == "all-time" else None),
        )
        await self._show(click, board, page - 1)

    async def _clicked(self, click: Click) -> None:
        words = {name: click.word(n) for n, name in enumerate(("game", "measure", "period"))}
        if click.value is not None:
            words[click.word(4)] = click.value
        if words["measure"] not in list(Measure):
            raise Refusal("stale")
        board = Board(
            click.guild_id,
            known_game(words["game"]),
            Measure(words["measure"]),
            None if words["period"] == OPEN_SEASON else whole_number(words["period"]),
        )
        await self._show(click, board, None if click.word(3) == OWN_PAGE else click.number(3))

    async def _show(self, click: Click, board: Board, number: int | None) -> None:
        page = await read_page(self.bot.database, board, number, click.user_id)
        await click.show(leaderboard_screen(page, click.reader))
