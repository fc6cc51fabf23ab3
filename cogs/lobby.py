"""`/play`, the lobby's buttons, and Rematch."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs import access
from cogs.client import Kozyr
from cogs.command_tree import choice_options, command_with, optional
from cogs.delivery.click import Click, whole_number
from cogs.delivery.faults import DISCORD_ERRORS
from cogs.screens.markup import channel_link, escaped
from cogs.screens.notes import closed_dms_note
from cogs.screens.seats import table_name
from cogs.screens.table import table_screen
from cogs.tables import lobby
from cogs.tables.room import Edit
from cogs.tables.showing import show
from data.tables import Seat, Speed, Status, Table, Terms
from engine.ai import Level
from engine.errors import Refusal
from engine.games import GAMES, AnyGame


class Lobbies(commands.Cog):
    def __init__(self, bot: Kozyr) -> None:
        self.bot = bot
        self._opening_a_rematch = asyncio.Lock()
        self._recovered = frozenset(bot.room.tables)
        bot.router.add({"lobby": self._clicked, "rematch": self._rematch})
        play = app_commands.Group(name="play", description="…", guild_only=True)
        for game in GAMES.values():
            options = choice_options({**game.house_rules, "speed": tuple(map(str, Speed))})
            options.append(optional("rated", bool))
            if len(game.seats) > 1:
                fewest, most = game.seats[0], game.seats[-1]
                options.append(optional("seats", app_commands.Range[int, fewest, most]))
            play.add_command(command_with(game.name, options, partial(self._play, game)))
        bot.tree.add_command(play)

    async def _play(self, game: AnyGame, interaction: discord.Interaction, **given: Any) -> None:
        click, room = Click.of(interaction), self.bot.room
        await access.require_playable(self.bot, click)
        server = await self.bot.servers.get(click.guild_id)
        room.require_space_for(click.user_id)
        room.require_space_in(click.guild_id)

        chosen = server.rules.get(game.name, {}) | given
        rules = {name: chosen.get(name, values[0]) for name, values in game.house_rules.items()}
        speed = Speed(given.get("speed", server.speed))
        terms = Terms(game.name, rules, speed, given.get("rated", True), given.get("seats"))
        home_id = access.home_of(click)
        if waiting := self._cut_off_lobby(click, terms):
            where = channel_link(waiting.channel_id)
            await click.reply(click.reader("lobby-joined", channel=where))
            return
        taken = room.has_table_in(click.channel_id)
        table = Table(
            click.guild_id,
            home_id,
            click.channel_id,
            terms,
            (Seat(click.user_id, click.name),),
            host_id=click.user_id,
            wants_thread=taken and access.may_open_threads(click),
        )
        table = await room.open(table)
        await self._announce(click, table)
        await access.name_what_is_lacking(click, threads=taken and home_id == click.channel_id)
        self._tell_if_dms_are_closed(click, table)

    def _cut_off_lobby(self, click: Click, terms: Terms) -> Table | None:
        """A crash can store a lobby and lose the answer, so that its host asks for it again."""
        wanted = (Status.LOBBY, terms, access.home_of(click), (click.user_id,))
        for table in self.bot.room.attended_by(click.user_id):
            same = (table.status, table.terms, table.home_id, table.people) == wanted
            if same and table.id in self._recovered:
                return table
        return None

    async def _announce(self, click: Click, table: Table) -> None:
        """Answer with the new table itself if it is here, or else say where it is."""
        presenter = self.bot.presenter
        here = table.channel_id == click.channel_id and not table.wants_thread
        if here and await presenter.public(table).post(click):
            return
        try:
            channel_id = await presenter.place(table.id)
        except DISCORD_ERRORS:
            channel_id = table.channel_id
        where = channel_link(channel_id)
        if channel_id == click.channel_id or click.message:
            await click.reply(click.reader("lobby-joined", channel=where))
            return
        reader = await self.bot.readers.server(table.guild_id)
        words = {"name": escaped(click.name), "table": table_name(table, reader), "channel": where}
        await click.reply(reader("lobby-elsewhere", **words), public=True)

    async def _clicked(self, click: Click) -> None:
        table = await access.table_for(self.bot, click, click.number(0))
        action = click.word(1)
        try:
            if table.is_over:
                raise Refusal("table-over")
            await self._change(click, table, self._edit(click, action))
        except Refusal as refusal:
            fresh = table_screen(show(self.bot.room.tables.get(table.id, table)), click.reader)
            await click.reply(fresh.headed(click.reader.warning(refusal)))
            return
        if action == "join":
            self._tell_if_dms_are_closed(click, table)

    async def _change(self, click: Click, table: Table, edit: Edit) -> None:
        public = self.bot.presenter.public(table)
        with public.held():
            changed = await self.bot.room.change(table.id, edit)
            if click.message and click.message.id == public.message_id:
                await public.answer(click)
                return
        await click.show(table_screen(show(changed), click.reader))

    def _edit(self, click: Click, action: str) -> Edit:
        user_id = click.user_id
        kind, _, detail = (click.value or "").partition(":")
        match action:
            case "join":
                return partial(self._join, click)
            case "leave":
                return partial(lobby.leave, user_id=user_id)
            case "start":
                return partial(lobby.start, host_id=user_id)
            case "cancel":
                return partial(lobby.cancel, host_id=user_id)
            case "add-computer":
                return partial(lobby.add_computer, host_id=user_id, seats_seen=click.number(2))
            case "level" if detail in list(Level):
                return lambda t: lobby.set_level(t, user_id, whole_number(kind), Level(detail))
            case "remove":
                remove = lobby.remove_computer if kind == "computer" else lobby.remove_person
                return lambda table: remove(table, user_id, whole_number(detail))
        raise Refusal("stale")

    def _join(self, click: Click, table: Table) -> list[Table]:
        joined = lobby.join(table, click.user_id, click.name)
        self.bot.room.require_space_for(click.user_id)
        return lobby.start_if_all_are_back(joined)

    async def _rematch(self, click: Click) -> None:
        room = self.bot.room
        before = await access.table_for(self.bot, click, click.number(0))
        offer = lobby.rematch(before, click.user_id)
        await access.require_member(self.bot, click, before.guild_id)
        async with self._opening_a_rematch:
            offered = [
                table
                for table in room.in_server(before.guild_id)
                if table.rematch and table.rematch.table_id == before.id
            ]
            if not offered:
                await access.require_allowed(self.bot, before.guild_id, before.home_id)
                room.require_space_for(click.user_id)
                room.require_space_in(before.guild_id)
                in_the_way = offer.channel_id == offer.home_id and room.has_table_in(offer.home_id)
                (offer,) = lobby.start_if_all_are_back(replace(offer, wants_thread=in_the_way))
                table = await room.open(offer)
        if not offered:
            await self._announce(click, table)
        elif offered[0].status is Status.LOBBY:
            table = await room.change(offered[0].id, partial(self._join, click))
            await click.reply(click.reader("lobby-joined", channel=channel_link(table.channel_id)))
        else:
            raise Refusal("rematch-started")
        self._tell_if_dms_are_closed(click, table)

    def _tell_if_dms_are_closed(self, click: Click, table: Table) -> None:
        """Only a send shows whether DMs are open, so this waits for the one that joining began."""
        current = self.bot.room.tables.get(table.id)
        if current is None or not current.is_attended_by(click.user_id):
            return
        dm = self.bot.presenter.hand(current, click.user_id).dm

        def tell() -> None:
            if dm.blocked:
                note = closed_dms_note(table, click.reader)
                self.bot.scheduler.spawn(click.mention_in_passing(note), f"table {table.id}")

        dm.refresh(tell)
