"""Finding a table, leaving it and ending it: `/hand`, `/table`, `/leave`, `/abort`, `/tables`."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import discord
from discord import app_commands
from discord.ext import commands

from cogs.common import audience, permissions
from cogs.common.allowance import Allowance
from cogs.common.moderators_log import ModeratorsLog
from cogs.core.uptime import Uptime
from cogs.delivery.click import Click
from cogs.delivery.router import handles
from cogs.table import access
from cogs.table.logic import lobby, turns
from cogs.table.logic.room import Room
from cogs.table.logic.showing import show
from cogs.table.messages.placing import Placing
from cogs.table.messages.presenter import Presenter
from cogs.table.screens.absence import abort_question, closing_words, is_alone, parting_words
from cogs.table.screens.addresses import (
    Abort,
    EndTable,
    Leave,
    OpenHand,
    OpenMenu,
    WhichTable,
)
from cogs.table.screens.hand import hand_screen
from cogs.table.screens.menu import end_table_screen, more_screen, which_table
from cogs.table.screens.public import table_screen
from cogs.ui.addresses import whole_number
from cogs.ui.parts import Screen
from data.db.documents import Documents
from data.settings.servers import Server
from data.tables.no_server import NO_SERVER, is_in_reach
from data.tables.table import Closure, Presence, Status, Table
from engine.errors import Refusal


class _Purpose(NamedTuple):
    """Something done at one table, which may first have to be chosen."""

    candidates: Callable[[Click], list[Table]]
    run: Callable[[Click, Table], Awaitable[None]]


@dataclass(eq=False)
class TableCommands(commands.Cog):
    client: discord.Client
    uptime: Uptime
    servers: Documents[Server]
    allowance: Allowance
    moderators_log: ModeratorsLog
    room: Room
    presenter: Presenter
    placing: Placing

    def __post_init__(self) -> None:
        self._purposes = {
            "hand": _Purpose(self._own_tables, self._open_hand),
            "table": _Purpose(self._tables_here, self._bring_down),
            "leave": _Purpose(self._own_tables, self._ask_to_leave),
            "abort": _Purpose(self._own_tables, self._ask_to_abort),
            "end": _Purpose(self._all_tables, self._ask_to_end),
        }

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

    async def close_orphans(self) -> None:
        """End the tables of servers that removed the bot while it was down."""
        for guild_id in {table.guild_id for table in self.room.tables.values()} - {NO_SERVER}:
            await self.close_tables_in(guild_id)

    async def close_tables_in(self, guild_id: int) -> None:
        if self.client.get_guild(guild_id) is None and self.uptime.is_up:
            for table in self.room.in_server(guild_id):
                await self.room.tend(table.id, partial(turns.close, why=Closure.SERVER_GONE))

    async def unseat(self, guild_id: int, user_id: int) -> None:
        """A tournament withdraws a barred member from its own tables."""
        for table in self.room.attended_by(user_id):
            if table.guild_id == guild_id and not table.counts_in_tournament:
                await self.room.tend(table.id, partial(lobby.unseat, user_id=user_id))

    async def _begin(self, click: Click, purpose: str) -> None:
        known = self._purposes[purpose]
        tables = known.candidates(click)
        if len(tables) == 1:
            await known.run(click, tables[0])
        else:
            await click.reply(which_table(tables, purpose, 0, click.reader))

    @handles
    async def _chosen(self, click: Click, at: WhichTable) -> None:
        if at.purpose not in self._purposes:
            raise Refusal("stale")
        tables = self._purposes[at.purpose].candidates(click)
        if click.value is None:
            await click.show(which_table(tables, at.purpose, at.page or 0, click.reader))
        else:
            await self._purposes[at.purpose].run(click, _among(tables, whole_number(click.value)))

    @handles
    async def _at_table(self, click: Click, at: OpenHand | Leave | Abort) -> None:
        table = await access.table_for(self.room, click, at.table_id)
        # A lobby that split may have sent them to another table.
        moved = (t for t in self.room.attended_by(click.user_id) if t.split_from == table.id)
        own = table if click.user_id in table.people else next(moved, None)
        if own is None:
            raise Refusal("not-seated")
        if isinstance(at, Abort):
            await self._vote(click, own, wish=at.wish)
        else:
            await (self._leave if isinstance(at, Leave) else self._open_hand)(click, own)

    def _own_tables(self, click: Click) -> list[Table]:
        """In this channel if there are any, or else in this server. In a DM, all of them."""
        tables = [
            table
            for table in self.room.attended_by(click.user_id)
            if is_in_reach(table.guild_id, click.interaction.guild_id)
        ]
        if not tables:
            raise Refusal("no-table-of-yours")
        return [table for table in tables if table.channel_id == click.channel_id] or tables

    def _tables_here(self, click: Click) -> list[Table]:
        """Also the caller's tables that have lost their own channel."""
        tables = [
            table
            for table in self.room.in_server(click.guild_id)
            if (table.channel_id == click.channel_id and not table.wants_thread)
            or (click.user_id in table.people and self.presenter.public(table).blocked)
        ]
        if not tables:
            raise Refusal("no-table-here")
        return tables

    def _all_tables(self, click: Click) -> list[Table]:
        click.require_moderator()
        if tables := self.room.in_server(click.guild_id):
            return tables
        raise Refusal("no-tables")

    async def _open_hand(self, click: Click, table: Table) -> None:
        if table.is_over:
            await click.reply(hand_screen(show(table, click.user_id), click.reader))
        else:
            await self.presenter.hand(table, click.user_id).open(click)

    async def _bring_down(self, click: Click, table: Table) -> None:
        here = click.interaction.channel
        moving = table.channel_id != click.channel_id
        if moving:
            await permissions.require_playable(self.servers, click)
        may_be_here = not moving or table.open_to_all
        may_be_here = may_be_here or audience.is_within(
            here, self.client.get_channel(table.home_id)
        )
        if table.terms.arena or not (may_be_here and self.allowance.spend_on_a_repost(click)):
            await click.reply(table_screen(show(table), click.reader))
            return
        public = self.presenter.public(table)
        with public.held():
            if moving:
                await self.placing.move(
                    table.id, click.channel_id, audience.home_for(click.interaction)
                )
            posted = await public.post(click)
        if not posted:
            await click.reply(click.reader("table-moved"))

    @handles
    async def _more(self, click: Click, at: OpenMenu) -> None:
        """Onlookers too, since it holds the deal's hash."""
        await self._open_menu(click, await access.table_for(self.room, click, at.table_id))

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
        await self.room.change(table.id, partial(lobby.leave, user_id=click.user_id))
        await click.reply(click.reader("lobby-left"))

    async def _leave(self, click: Click, table: Table) -> None:
        table = await self.room.change(table.id, partial(turns.leave, user_id=click.user_id))
        seat = table.seats[table.seat_of(click.user_id) or 0]
        from_a_note = click.message is not None and not click.message.flags.ephemeral
        if seat.presence is Presence.EXCUSED and table.is_over and from_a_note:
            await self._open_hand(click, table)
        else:
            await click.show(Screen.of(parting_words(table, seat, click.reader)))

    async def _ask_to_abort(self, click: Click, table: Table) -> None:
        if is_alone(table) and table.status is Status.PLAYING and table.can_abort:
            await click.reply(abort_question(table, click.reader))
        else:
            await self._vote(click, table, wish=True)

    async def _vote(self, click: Click, table: Table, *, wish: bool) -> None:
        vote = partial(turns.vote_to_abort, user_id=click.user_id, wish=wish)
        table = await self.room.change(table.id, vote)
        if table.is_over:
            await click.show(Screen.of(closing_words(table, click.reader)))
        else:
            await click.reply(click.reader("abort-voted" if wish else "abort-withdrawn"))

    async def _ask_to_end(self, click: Click, table: Table) -> None:
        await click.show(end_table_screen(table, click.reader))

    @handles
    async def _end(self, click: Click, at: EndTable) -> None:
        table = _among(self._all_tables(click), at.table_id)
        if table.counts_in_tournament:
            raise Refusal("stale")
        await self.room.change(table.id, partial(turns.close, why=Closure.MODERATOR))
        await self.moderators_log.add(click, "table-ended", game=table.terms.game)
        await click.show(Screen.of(click.reader("closed-moderator")))


def _among(tables: list[Table], table_id: int) -> Table:
    for table in tables:
        if table.id == table_id:
            return table
    raise Refusal("table-over")
