"""Finding a table, leaving it and ending it: `/hand`, `/table`, `/leave`, `/abort`, `/tables`."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

import discord
from discord import app_commands
from discord.ext import commands

from cogs import access, audience
from cogs.client import Kozyr
from cogs.delivery.click import Click
from cogs.scores.deeds import log_deed
from cogs.screens.absence import abort_question, closing_words, is_alone
from cogs.screens.addresses import whole_number
from cogs.screens.hand import hand_screen
from cogs.screens.menu import end_table_screen, more_screen, which_table
from cogs.screens.parts import Screen
from cogs.screens.table import table_screen
from cogs.screens.table_addresses import (
    Abort,
    AtTable,
    EndTable,
    Leave,
    OpenHand,
    OpenMenu,
    WhichTable,
)
from cogs.tables import lobby, turns
from cogs.tables.showing import show
from data.no_server import is_in_reach
from data.tables import Closure, Status, Table
from engine.errors import Refusal


class _Errand(NamedTuple):
    """Something done at one table, which may first have to be chosen."""

    candidates: Callable[[Click], list[Table]]
    run: Callable[[Click, Table], Awaitable[None]]


class Seating(commands.Cog):
    def __init__(self, bot: Kozyr) -> None:
        self.bot = bot
        self._errands = {
            "hand": _Errand(self._own_tables, self._open_hand),
            "table": _Errand(self._tables_here, self._bring_down),
            "leave": _Errand(self._own_tables, self._ask_to_leave),
            "abort": _Errand(self._own_tables, self._ask_to_abort),
            "end": _Errand(self._all_tables, self._ask_to_end),
        }
        buttons = {
            OpenHand.handler: self._open_hand,
            Leave.handler: self._leave,
            Abort.handler: self._abort_clicked,
        }
        bot.router.add({name: partial(self._at_table, run) for name, run in buttons.items()})
        bot.router.add(
            {
                OpenMenu.handler: self._more,
                WhichTable.handler: self._chosen,
                EndTable.handler: self._end,
            }
        )
        bot.uptime.on_return.append(self._close_orphans)

    @app_commands.command()
    async def hand(self, interaction: discord.Interaction) -> None:
        await self._begin(Click.of(interaction), "hand")

    @app_commands.command()
    @app_commands.guild_only()
    async def table(self, interaction: discord.Interaction) -> None:
        await self._begin(Click.of(interaction), "table")

    @app_commands.command()
    async def leave(self, interaction: discord.Interaction) -> None:
        await self._begin(Click.of(interaction), "leave")

    @app_commands.command()
    async def abort(self, interaction: discord.Interaction) -> None:
        await self._begin(Click.of(interaction), "abort")

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    async def tables(self, interaction: discord.Interaction) -> None:
        click = Click.of(interaction)
        await click.reply(which_table(self._all_tables(click), "end", 0, click.reader))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.bot.scheduler.later(0, self._close_orphans, f"server {guild.id}")

    async def _close_orphans(self, _down_since: float = 0.0) -> None:
        """End the tables of servers that have removed the bot, also while it was down."""
        for table in list(self.bot.room.tables.values()):
            orphaned = not table.is_private and self.bot.get_guild(table.guild_id) is None
            if orphaned and self.bot.uptime.is_up:
                await self.bot.room.tend(table.id, partial(turns.close, why=Closure.SERVER_GONE))

    async def _begin(self, click: Click, purpose: str) -> None:
        errand = self._errands[purpose]
        tables = errand.candidates(click)
        if len(tables) == 1:
            await errand.run(click, tables[0])
        else:
            await click.reply(which_table(tables, purpose, 0, click.reader))

    async def _chosen(self, click: Click) -> None:
        at = WhichTable.read(click.address)
        purpose = at.purpose
        if purpose not in self._errands:
            raise Refusal("stale")
        tables = self._errands[purpose].candidates(click)
        if click.value is None:
            await click.show(which_table(tables, purpose, at.page or 0, click.reader))
        else:
            await self._errands[purpose].run(click, _among(tables, whole_number(click.value)))

    async def _at_table(self, run: Callable[[Click, Table], Awaitable[None]], click: Click) -> None:
        table = await access.table_for(self.bot, click, AtTable.read(click.address).table_id)
        # A lobby that split may have sent them to another table.
        moved = (t for t in self.bot.room.attended_by(click.user_id) if t.split_from == table.id)
        own = table if click.user_id in table.people else next(moved, None)
        if own is None:
            raise Refusal("not-seated")
        await run(click, own)

    def _own_tables(self, click: Click) -> list[Table]:
        """In this channel if there are any, or else in this server. In a DM, all of them."""
        tables = [
            table
            for table in self.bot.room.attended_by(click.user_id)
            if is_in_reach(table.guild_id, click.interaction.guild_id)
        ]
        if not tables:
            raise Refusal("no-table-of-yours")
        return [table for table in tables if table.channel_id == click.channel_id] or tables

    def _tables_here(self, click: Click) -> list[Table]:
        """Also the caller's tables that have lost their own channel."""
        tables = [
            table
            for table in self.bot.room.in_server(click.guild_id)
            if (table.channel_id == click.channel_id and not table.wants_thread)
            or (click.user_id in table.people and self.bot.presenter.public(table).blocked)
        ]
        if not tables:
            raise Refusal("no-table-here")
        return tables

    def _all_tables(self, click: Click) -> list[Table]:
        click.require_moderator()
        if tables := self.bot.room.in_server(click.guild_id):
            return tables
        raise Refusal("no-tables")

    async def _open_hand(self, click: Click, table: Table) -> None:
        if table.is_over:
            await click.reply(hand_screen(show(table, click.user_id), click.reader))
        else:
            await self.bot.presenter.hand(table, click.user_id).open(click)

    async def _bring_down(self, click: Click, table: Table) -> None:
        bot, here = self.bot, click.interaction.channel
        moving = table.channel_id != click.channel_id
        if moving:
            await access.require_playable(bot, click)
        may_be_here = not moving or table.open_to_all
        may_be_here = may_be_here or audience.is_within(here, bot.get_channel(table.home_id))
        if not (may_be_here and access.spend_on_a_repost(bot, click)):
            await click.reply(table_screen(show(table), click.reader))
            return
        public = bot.presenter.public(table)
        with public.held():
            if moving:
                await bot.presenter.move(
                    table.id, click.channel_id, audience.home_for(click.interaction)
                )
            posted = await public.post(click)
        if not posted:
            await click.reply(click.reader("table-moved"))

    async def _more(self, click: Click) -> None:
        """Onlookers too, since it holds the deal's hash."""
        table_id = OpenMenu.read(click.address).table_id
        await self._open_menu(click, await access.table_for(self.bot, click, table_id))

    async def _open_menu(self, click: Click, table: Table) -> None:
        if table.play is None:
            raise Refusal("not-started")
        playing = table.is_attended_by(click.user_id)
        safe = playing and turns.is_safe(table, turns.attended_seat(table, click.user_id))
        await click.reply(more_screen(show(table, click.user_id), safe, click.reader))

    async def _ask_to_leave(self, click: Click, table: Table) -> None:
        if table.status is not Status.LOBBY:
            await self._open_menu(click, table)
            return
        await self.bot.room.change(table.id, partial(lobby.leave, user_id=click.user_id))
        await click.reply(click.reader("lobby-left"))

    async def _leave(self, click: Click, table: Table) -> None:
        table = await self.bot.room.change(table.id, partial(turns.leave, user_id=click.user_id))
        seat = table.seats[table.seat_of(click.user_id) or 0]
        await click.show(Screen.of(click.reader(f"hand-{seat.presence}")))

    async def _ask_to_abort(self, click: Click, table: Table) -> None:
        if is_alone(table) and table.status is Status.PLAYING and table.can_abort:
            await click.reply(abort_question(table, click.reader))
        else:
            await self._vote(click, table, wish=True)

    async def _abort_clicked(self, click: Click, table: Table) -> None:
        await self._vote(click, table, wish=Abort.read(click.address).wish)

    async def _vote(self, click: Click, table: Table, *, wish: bool) -> None:
        vote = partial(turns.vote_to_abort, user_id=click.user_id, wish=wish)
        table = await self.bot.room.change(table.id, vote)
        if table.is_over:
            await click.show(Screen.of(closing_words(table, click.reader)))
        else:
            await click.reply(click.reader("abort-voted" if wish else "abort-withdrawn"))

    async def _ask_to_end(self, click: Click, table: Table) -> None:
        await click.show(end_table_screen(table, click.reader))

    async def _end(self, click: Click) -> None:
        table = _among(self._all_tables(click), EndTable.read(click.address).table_id)
        if table.terms.fixture:
            raise Refusal("stale")
        await self.bot.room.change(table.id, partial(turns.close, why=Closure.MODERATOR))
        await log_deed(self.bot, click, "table-ended", game=table.terms.game)
        await click.show(Screen.of(click.reader("closed-moderator")))


def _among(tables: list[Table], table_id: int) -> Table:
    for table in tables:
        if table.id == table_id:
            return table
    raise Refusal("table-over")
