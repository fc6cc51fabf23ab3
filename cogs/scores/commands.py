"""`/leaderboard`, `/history` and `/profile`, and the controls on their screens."""

from dataclasses import dataclass, replace

import discord
from discord import app_commands
from discord.ext import commands

from cogs.common.command_tree import known_game
from cogs.core.clock import Scheduler
from cogs.core.signals import Signals
from cogs.delivery.click import Click
from cogs.delivery.router import handles
from cogs.scores.lookups import GameName, MeasureName, PeriodName, board_at, game_in_reach
from cogs.scores.screens.addresses import (
    EVERY_GAME,
    OWN_PAGE,
    BoardPage,
    DownloadRecord,
    HistoryPage,
    PastMove,
    ProfileOf,
)
from cogs.scores.screens.history import HistoryFilter, history_screen
from cogs.scores.screens.leaderboard import leaderboard_screen
from cogs.scores.screens.past_game import past_game_screen, record_screen
from cogs.scores.screens.profile import profile_screen
from cogs.ui.addresses import whole_number
from cogs.ui.links import StepThrough
from data.db.database import Database
from data.puzzles import day_at, streak_of
from data.scores import members
from data.scores.boards import Board, Measure, read_page
from data.scores.history import latest_game, list_games
from data.scores.profiles import load_profile
from data.scores.ratings import ALL_TIME
from data.tables.no_server import NO_SERVER, server_or_none
from engine.errors import Refusal
from engine.games import GAMES


@dataclass(eq=False)
class Scores(commands.Cog):
    database: Database
    scheduler: Scheduler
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
            game or await self._usual_game(click, click.user_id),
            Measure(by or Measure.RATING),
            season or (ALL_TIME if period == "all-time" else None),
        )
        await self._show_board(click, board, page - 1)

    @handles
    async def _board_clicked(self, click: Click, at: BoardPage) -> None:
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
        await self._show_board(click, board_at(at, click.guild_id), number)

    async def _show_board(self, click: Click, board: Board, number: int | None) -> None:
        await self._note_members(click.interaction.user)
        page = await read_page(self.database, board, number, click.user_id)
        await click.show(leaderboard_screen(page, click.reader))

    @app_commands.command()
    async def history(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        game: GameName | None = None,
        number: app_commands.Range[int, 1] | None = None,
    ) -> None:
        click = Click.of(interaction)
        await self._note_members(interaction.user, player)
        wanted = HistoryFilter(game or EVERY_GAME, player.id if player else 0)
        if number:
            await self._show_game(click, number, 0, wanted)
        else:
            await self._show_history(click, wanted)

    @handles
    async def _history_clicked(self, click: Click, at: HistoryPage) -> None:
        wanted = HistoryFilter(_game_or_every(at.game), at.user_id, at.page)
        if click.value:
            wanted = HistoryFilter(_game_or_every(click.value), at.user_id)
        await self._show_history(click, wanted)

    async def _show_history(self, click: Click, wanted: HistoryFilter) -> None:
        database, (guild_id, user_id) = self.database, _whose_games(click, wanted.user_id)
        kind = None if wanted.game == EVERY_GAME else wanted.game
        games, more = await list_games(database, guild_id, kind, user_id, wanted.page)
        name = await members.name_of(database, guild_id, wanted.user_id)
        private = guild_id == NO_SERVER
        await click.show(history_screen(games, more, wanted, name, click.reader, private=private))

    @handles
    async def _game_clicked(self, click: Click, at: PastMove) -> None:
        wanted = HistoryFilter(_game_or_every(at.game), at.user_id, at.page)
        if at.number is None:
            await self._show_game(click, whole_number(click.value), 0, wanted)
        else:
            move = whole_number(click.value) if at.move is None else at.move
            await self._show_game(click, at.number, move, wanted)

    @handles
    async def _step_through(self, click: Click, at: StepThrough) -> None:
        await self._show_game(click, at.game_id, 0, HistoryFilter())

    async def _show_game(self, click: Click, number: int, move: int, wanted: HistoryFilter) -> None:
        game, interaction = await game_in_reach(self.database, click, number), click.interaction
        moderator = game.guild_id == interaction.guild_id and interaction.permissions.manage_guild
        await click.show(
            past_game_screen(game, move, wanted, click.user_id, moderator, click.reader)
        )

    @handles
    async def _download(self, click: Click, at: DownloadRecord) -> None:
        game = await game_in_reach(self.database, click, at.number)
        await click.reply(record_screen(game, click.reader))

    @app_commands.command()
    async def profile(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        game: GameName | None = None,
    ) -> None:
        click, person = Click.of(interaction), player or interaction.user
        await self._note_members(interaction.user, player)
        game = game or await self._usual_game(click, person.id)
        await self._show_profile(click, person.id, person.display_name, game)

    @handles
    async def _profile_clicked(self, click: Click, at: ProfileOf) -> None:
        guild_id, user_id = _whose_games(click, at.user_id)
        own = user_id == click.user_id
        name = click.name if own else await members.name_of(self.database, guild_id, user_id)
        await self._show_profile(click, user_id, name, known_game(click.value))

    async def _show_profile(self, click: Click, user_id: int, name: str | None, game: str) -> None:
        guild_id, user_id = _whose_games(click, user_id)
        found = await load_profile(self.database, guild_id, game, user_id, click.user_id)
        streak = await streak_of(self.database, user_id, day_at(self.scheduler.now()))
        private = guild_id == NO_SERVER
        await click.show(profile_screen(found, user_id, name, streak, private, click.reader))

    async def _usual_game(self, click: Click, user_id: int) -> str:
        """The game to show when a command names none: the one that was last played here."""
        guild_id = server_or_none(click.interaction.guild_id)
        return await latest_game(self.database, guild_id, user_id) or next(iter(GAMES))

    async def _note_members(self, *people: discord.User | discord.Member | None) -> None:
        """Without the members intent, only interactions show a member's current name and roles."""
        for person in people:
            if isinstance(person, discord.Member):
                guild_id, role_ids = person.guild.id, {role.id for role in person.roles}
                if await members.rename(self.database, guild_id, person.id, person.display_name):
                    self.signals.scores_changed.emit(guild_id)
                await self.signals.member_seen.run(guild_id, person.id, role_ids)


def _game_or_every(word: str) -> str:
    return word if word == EVERY_GAME else known_game(word)


def _whose_games(click: Click, user_id: int) -> tuple[int, int]:
    """The server and the player (0 for all) to show. In a DM, only one's own games are shown."""
    if click.interaction.guild_id:
        return click.guild_id, user_id
    if user_id not in (0, click.user_id):
        raise Refusal("only-own-games-here")
    return NO_SERVER, click.user_id
