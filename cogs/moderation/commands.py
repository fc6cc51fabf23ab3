"""`/moderate`: the tools against cheats, and the log of what moderators have done."""

import math
from collections.abc import MutableMapping
from dataclasses import dataclass
from typing import Any

import discord
from cachetools import TTLCache
from discord import app_commands
from discord.ext import commands

from cogs.common.moderators_log import ModeratorsLog
from cogs.common.permissions import moderators_click
from cogs.core.clock import Scheduler
from cogs.core.signals import Signals
from cogs.delivery.click import Click
from cogs.delivery.router import handles_for_moderators
from cogs.moderation.screens.cheats import (
    REASON_LENGTH,
    BarList,
    LogPage,
    ShortenBar,
    UndoVoid,
    VoidMany,
    bar_length,
    bars_screen,
    log_screen,
    shorten_question,
    suspects_screen,
    void_many_question,
    voided_screen,
)
from cogs.ui.addresses import whole_number
from cogs.ui.markup import mention
from cogs.ui.parts import Screen
from data.dates import DAY, MINUTE
from data.db.database import Database
from data.moderation import moderation_log, suspects, voiding
from data.moderation.bars import Bar, Bars, mark_of
from data.moderation.moderation_log import LogEntry
from data.scores import members, seasons
from data.scores.members import Member
from data.tournaments.played_games import voided_trophies
from data.tournaments.tournament_store import TournamentStore
from engine.errors import Refusal


@dataclass(eq=False)
class Moderation(commands.Cog):
    moderate = app_commands.Group(
        name="moderate",
        description="…",
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    database: Database
    scheduler: Scheduler
    signals: Signals
    bars: Bars
    moderators_log: ModeratorsLog

    def __post_init__(self) -> None:
        self._asked: MutableMapping[tuple[int, int], tuple[int, float, str]]
        self._asked = TTLCache(1000, 15 * MINUTE)
        """By server and question, the bars that await a yes. A reason does not fit in a button."""

    @moderate.command()
    async def bar(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        days: app_commands.Range[int, 1, 3650] | None = None,
        reason: app_commands.Range[str, 1, REASON_LENGTH] = "",
    ) -> None:
        click = moderators_click(interaction)
        until = self.scheduler.now() + days * DAY if days else None
        mark = mark_of(click.guild_id, player.id)
        for bar in await self.bars.in_server(click.guild_id):
            if bar.mark == mark and until and until < (bar.until or math.inf):
                self._asked[click.guild_id, interaction.id] = player.id, until, reason.strip()
                await click.reply(
                    shorten_question(bar, player.id, until, interaction.id, click.reader)
                )
                return
        await self._impose(click, player.id, until, reason.strip())

    @handles_for_moderators
    async def _shorten(self, click: Click, at: ShortenBar) -> None:
        asked = self._asked.pop((click.guild_id, at.question), None)
        if asked is None:
            raise Refusal("stale")
        await self._impose(click, *asked)

    async def _impose(self, click: Click, user_id: int, until: float | None, reason: str) -> None:
        await self.bars.impose(click.guild_id, user_id, until, reason)
        kind, facts = ("barred-until", {"until": int(until)}) if until else ("barred-for-good", {})
        await self.moderators_log.add(click, kind, user_id, reason, **facts)
        self.signals.member_barred.emit(click.guild_id, user_id)
        self.signals.scores_changed.emit(click.guild_id)
        length = bar_length(until, click.reader)
        await click.show(
            Screen.of(click.reader("bar-done", player=mention(user_id), length=length))
        )

    @moderate.command()
    async def lift(self, interaction: discord.Interaction, player: discord.User) -> None:
        click = moderators_click(interaction)
        mark, who = mark_of(click.guild_id, player.id), mention(player.id)
        for bar in await self.bars.in_server(click.guild_id):
            if bar.mark == mark:
                await self._lift(click, bar)
                await click.reply(click.reader("lift-done", player=who))
                return
        raise Refusal("not-barred", player=who)

    @moderate.command(name="bars")
    async def list_bars(self, interaction: discord.Interaction) -> None:
        await self._show_bars(moderators_click(interaction), 0)

    @moderate.command()
    async def void(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        opponent: discord.User | None = None,
    ) -> None:
        click = moderators_click(interaction)
        user_ids = dict.fromkeys(each.id for each in (player, opponent) if each)
        found = [await members.by_user(self.database, click.guild_id, n) for n in user_ids]
        await self._ask_to_void(click, _all_known(found))

    @moderate.command()
    async def suspects(self, interaction: discord.Interaction) -> None:
        click = moderators_click(interaction)
        pairs = await suspects.suspicious_pairs(self.database, click.guild_id)
        await click.reply(suspects_screen(pairs, click.reader))

    @moderate.command()
    async def log(self, interaction: discord.Interaction) -> None:
        await self._show_log(moderators_click(interaction), 0)

    @handles_for_moderators
    async def _bars_clicked(self, click: Click, at: BarList) -> None:
        if click.value is not None:
            for bar in await self.bars.in_server(click.guild_id):
                if bar.id == whole_number(click.value):
                    await self._lift(click, bar)
        await self._show_bars(click, at.page)

    async def lift_expired_bars(self) -> None:
        now = self.scheduler.now()
        for bar in await self.bars.run_out(now):
            # A season that ended during the bar must leave them off its final board first.
            async with self.database.transaction() as connection:
                await seasons.keep_up(connection, bar.guild_id, now)
            await self.bars.lift(bar)
            self.signals.scores_changed.emit(bar.guild_id)

    async def _show_bars(self, click: Click, page: int) -> None:
        bars = await self.bars.in_server(click.guild_id)
        await click.show(bars_screen(bars, page, click.reader))

    async def _lift(self, click: Click, bar: Bar) -> None:
        await self.bars.lift(bar)
        self.signals.scores_changed.emit(bar.guild_id)
        await self.moderators_log.add(click, "lifted", bar.user_id)

    async def _ask_to_void(self, click: Click, players: list[Member]) -> None:
        ids = [member.id for member in players]
        count = await voiding.count_games(self.database, click.guild_id, ids)
        if not count:
            raise Refusal("nothing-to-void")
        await click.reply(void_many_question(players, count, click.reader))

    @handles_for_moderators
    async def _void_clicked(self, click: Click, at: VoidMany) -> None:
        ids = list(dict.fromkeys(filter(None, (at.member, at.opponent))))
        players = _all_known([await members.by_id(self.database, click.guild_id, n) for n in ids])
        if not at.confirmed:
            await self._ask_to_void(click, players)
            return
        kind = "voided-pair" if len(players) > 1 else "voided-player"
        entry = self._entry(click, kind, *(member.user_id for member in players))
        done = await voiding.void_games(self.database, ids, entry)
        if done is None:
            raise Refusal("nothing-to-void")
        self.signals.games_voided.emit()
        user_ids = (member.user_id for member in players)
        trophies = await voided_trophies(
            self.database, click.guild_id, user_ids, void_entry=done.id
        )
        await click.show(voided_screen(done, trophies, click.reader))

    @handles_for_moderators
    async def _undo(self, click: Click, at: UndoVoid) -> None:
        count = await voiding.undo(self.database, at.entry, self._entry(click, "void-undone"))
        if not count:
            raise Refusal("nothing-to-undo")
        self.signals.games_voided.emit()
        games = click.reader("count-games", count=count)
        await click.show(Screen.of(click.reader("undo-done", games=games)))

    @handles_for_moderators
    async def _log_turned(self, click: Click, at: LogPage) -> None:
        await self._show_log(click, at.page)

    async def _show_log(self, click: Click, page: int) -> None:
        entries, more = await moderation_log.read_page(self.database, click.guild_id, page)
        undoable = await voiding.undoable(self.database, [entry.id for entry in entries])
        entries = [await self._with_players(entry) for entry in entries]
        await click.show(log_screen(entries, undoable, page, more, click.reader))

    async def _with_players(self, entry: LogEntry) -> LogEntry:
        if "entrants" not in entry.facts:
            return entry
        tournament = await TournamentStore(self.database).find(int(entry.facts["tournament_id"]))
        numbers = str(entry.facts["entrants"]).split()
        people = [tournament.by_number[int(number)] for number in numbers] if tournament else []
        return entry._replace(players=tuple(person.user_id for person in people))

    def _entry(self, click: Click, kind: str, *about: Any) -> LogEntry:
        return LogEntry(click.guild_id, self.scheduler.now(), kind, click.user_id, *about)


def _all_known(found: list[Member | None]) -> list[Member]:
    if not found or None in found:
        raise Refusal("nothing-to-void")
    return [member for member in found if member]
