"""Every way to a new table: `/play`, a challenge, and a private game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import discord
from discord import app_commands

from cogs.common import audience, permissions
from cogs.common.command_tree import choice_options, command_with, known_game, optional
from cogs.core.luck import Luck
from cogs.delivery.click import Click
from cogs.delivery.router import handles
from cogs.table import access
from cogs.table.lobby.seating import Seating, Someone, seat_for, seats_for
from cogs.table.logic import dealing, lobby
from cogs.table.logic.play_options import PlayOptions
from cogs.table.logic.room import Room
from cogs.table.logic.terms import ways_to_play
from cogs.table.screens.lobby import host_screen
from cogs.table.screens.starting import Challenge, OpenOwn, challenge_screen, offer_screen
from cogs.ui.links import Practise
from cogs.ui.markup import channel_link
from data.db.documents import Documents
from data.settings.servers import Server
from data.tables.no_server import server_or_none
from data.tables.table import Speed, Status, Table
from engine.ai import Level
from engine.errors import Refusal
from engine.games import GAMES, AnyGame

FRIENDS = {"friend": "with", **{f"friend{n}": f"with{n}" for n in range(2, 6)}}
"""The options that name a friend: each parameter's name in Python, and its name in Discord."""


@dataclass(eq=False)
class Opening:
    client: discord.Client
    luck: Luck
    servers: Documents[Server]
    room: Room
    seating: Seating

    def __post_init__(self) -> None:
        self._recovered = frozenset(self.room.tables)

    def commands(self) -> list[app_commands.Group | app_commands.ContextMenu]:
        play = app_commands.Group(name="play", description="…")
        for game in GAMES.values():
            play.add_command(self._command_for(game))
        menu = app_commands.ContextMenu(name="Challenge", callback=self._ask_which_game)
        return [play, app_commands.guild_only(menu)]

    def _command_for(self, game: AnyGame) -> app_commands.Command[Any, ..., None]:
        fewest, most = game.seats[0], game.seats[-1]
        friends = dict(list(FRIENDS.items())[: most - 1])
        first, *further = (optional(name, discord.User) for name in friends)
        options = [
            first,
            optional("private", bool),
            *choice_options(ways_to_play(game)),
            *choice_options({**game.house_rules, "speed": tuple(map(str, Speed))}),
            optional("rated", bool),
            *choice_options({"level": tuple(map(str, Level))}),
        ]
        if fewest < most:
            options.append(optional("computers", app_commands.Range[int, 1, most - 1]))
            options.append(optional("seats", app_commands.Range[int, fewest, most]))
        command = command_with(game.name, [*options, *further], partial(self._play, game))
        return app_commands.rename(**friends)(command)

    async def _play(self, game: AnyGame, interaction: discord.Interaction, **given: Any) -> None:
        click = Click.of(interaction)
        friends = [given.pop(name) for name in FRIENDS if name in given]
        private = given.pop("private", False) or interaction.guild_id is None
        options = PlayOptions(game.name, given)
        if private and friends:
            in_dm = interaction.guild_id is None
            raise Refusal("friends-need-a-server" if in_dm else "friends-not-private")
        if private:
            await self._practise(click, options)
            return
        await permissions.require_playable(self.servers, click)
        if not friends and (waiting := next(self._lobbies_like(click, options), None)):
            await click.reply(offer_screen(waiting, options, click.reader))
        else:
            await self._open(click, options, friends)

    def _lobbies_like(self, click: Click, options: PlayOptions) -> Iterator[Table]:
        tables = self.room.in_server(click.guild_id)
        here = (table for table in tables if click.channel_id in (table.channel_id, table.home_id))
        return (table for table in here if options.suits(table, click.user_id))

    @handles
    async def _open_own(self, click: Click, tap: OpenOwn) -> None:
        await permissions.require_playable(self.servers, click)
        await self._open(click, PlayOptions.from_code(tap.game, tap.options), [])

    async def _ask_which_game(self, interaction: discord.Interaction, friend: discord.User) -> None:
        click = Click.of(interaction)
        await permissions.require_playable(self.servers, click)
        await self.seating.require_invitable(click, seats_for(click, [friend]))
        await click.reply(challenge_screen(friend.id, friend.display_name, click.reader))

    @handles
    async def _challenge(self, click: Click, tap: Challenge) -> None:
        await permissions.require_playable(self.servers, click)
        guild = self.client.get_guild(click.guild_id)
        if tap.game not in GAMES or guild is None:
            raise Refusal("stale")
        friend = await access.member_of(guild, tap.user_id)
        await self._open(click, PlayOptions(tap.game, {}), [friend])

    async def _open(self, click: Click, options: PlayOptions, friends: Sequence[Someone]) -> None:
        seating, home_id = self.seating, permissions.home_of(click)
        server, kept = await self.servers.get(click.guild_id), seats_for(click, friends)
        where = (click.guild_id, audience.home_for(click.interaction), click.channel_id)
        table = options.lobby(server, where, seat_for(click), kept)
        table = replace(table, open_to_all=audience.is_for_everyone(click.interaction.channel))
        for theirs in self._lobbies_like(click, options) if friends else ():
            # Two friends who challenge each other want one game.
            all_there = {friend.id for friend in friends} <= set(theirs.people)
            if all_there and lobby.invitation_of(theirs, click.user_id):
                await click.reply(offer_screen(theirs, None, click.reader))
                return
        async with seating.one_at_a_time(click.user_id, click.guild_id):
            taken = self.room.has_table_in(click.channel_id)
            opened = self._already_opened(click, table)
            if opened is None:
                await seating.require_invitable(click, kept)
                wants_thread = taken and permissions.may_open_threads(click)
                table = await seating.open(replace(table, wants_thread=wants_thread))
        if opened:
            await click.reply(click.reader("lobby-joined", channel=channel_link(opened.channel_id)))
            return
        await seating.announce(click, table)
        await permissions.name_what_is_lacking(click, threads=taken and home_id == click.channel_id)
        if kept:
            await seating.show_seat(click, table)
        else:
            await click.mention_in_passing(host_screen(table, click.reader))
        seating.tell_if_dms_are_closed(click, table)

    def _already_opened(self, click: Click, asked: Table) -> Table | None:
        """The same lobby, from a repeated challenge, a double tap or an answer lost in a crash."""
        wanted = (Status.LOBBY, asked.terms, asked.home_id, asked.people, asked.lobby.invited)
        for table in self.room.attended_by(click.user_id):
            found = (table.status, table.terms, table.home_id, table.people, table.lobby.invited)
            may_be_repeat = asked.lobby.invited or click.message or table.id in self._recovered
            if found == wanted and may_be_repeat:
                return table
        return None

    @handles
    async def _practise_at_a_tap(self, click: Click, tap: Practise) -> None:
        game = known_game(tap.game)
        if tap.option and tap.value not in ways_to_play(GAMES[game]).get(tap.option, ()):
            raise Refusal("stale")
        options = PlayOptions(game, {tap.option: tap.value} if tap.option else {})
        await self._practise(click, options, resume=True)

    async def _practise(self, click: Click, options: PlayOptions, *, resume: bool = False) -> None:
        """`resume` returns to an unfinished game of that kind, so that taps pile up no tables."""
        server = await self.servers.get(server_or_none(click.interaction.guild_id))
        terms = replace(options.terms(server), rated=False)
        computers = options.computers or (terms.size or 1) - 1
        async with self.seating.one_at_a_time(click.user_id):
            own = self.room.attended_by(click.user_id) if resume else []
            table = next((t for t in own if t.is_private and options.are_met_by(t)), None)
            table = table or await self.seating.open(
                dealing.practice(terms, seat_for(click), computers, options.level, self.luck)
            )
        await self.seating.show_seat(click, table)
