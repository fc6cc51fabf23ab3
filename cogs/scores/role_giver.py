"""Gives and takes the roles that results earn, a few requests at a time."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

import discord
from discord.ext import commands

from cogs.client import Kozyr
from cogs.delivery.budget import URGENT
from cogs.delivery.faults import DISCORD_ERRORS, Fault, describe, fault_of
from cogs.scores.role_checks import danger_of, out_of_bots_reach
from data import rewards
from data.rewards import Holding
from data.tables import Table

log = logging.getLogger(__name__)

PAUSE_SECONDS = 10.0
"""Before a server's turn, so that games which end together cost one change."""
CHANGES_A_TURN = 8
RETRY_SECONDS = 60.0


class RoleGiver(commands.Cog):
    def __init__(self, bot: Kozyr) -> None:
        self.bot = bot
        self.refused: set[int] = set()
        """Servers where Discord said 403. They wait for a change of permissions or settings."""
        self._servers: set[int] = set()
        self._due: set[int] = set()
        self._working = asyncio.Lock()
        bot.room.watchers.append(self._table_changed)
        bot.uptime.on_return.append(self._refresh_all)
        bot.when_scores_change.append(self.refresh)
        bot.when_permissions_change.append(self.try_again_in)

    async def cog_load(self) -> None:
        self._servers = await rewards.servers_with_roles(self.bot.database)

    def take_on(self, guild_id: int) -> None:
        """Look after a server's roles from now on."""
        self._servers.add(guild_id)
        self.try_again_in(guild_id)

    def try_again_in(self, guild_id: int) -> None:
        self.refused.discard(guild_id)
        self.refresh(guild_id)

    def refresh(self, guild_id: int, after: float = PAUSE_SECONDS) -> None:
        if guild_id in self._servers and guild_id not in self._due:
            self._due.add(guild_id)
            self.bot.scheduler.later(after, partial(self._turn, guild_id), f"server {guild_id}")

    async def notice(self, member: discord.Member) -> None:
        """A command shows its sender's roles for free. They may have left and come back."""
        database, guild_id = self.bot.database, member.guild.id
        if guild_id not in self._servers:
            return
        for (where, role_id), holding in (await rewards.of_person(database, member.id)).items():
            if where == guild_id and member.get_role(role_id) is None:
                anew = Holding.GIVING if holding.is_ours else None
                await rewards.note(database, guild_id, role_id, member.id, anew)
                self.refresh(guild_id)

    @asynccontextmanager
    async def forgetting(self, user_id: int) -> AsyncIterator[None]:
        """Around the deletion of a person's data, after which their roles are taken back."""
        async with self._working:
            held = await rewards.of_person(self.bot.database, user_id)
            yield
        for (guild_id, role_id), holding in held.items():
            if holding.is_ours:
                self._take_from_forgotten(guild_id, role_id, user_id, after=0)

    def _take_from_forgotten(self, guild_id: int, role_id: int, user_id: int, after: float) -> None:
        async def take() -> None:
            try:
                await self._take(guild_id, role_id, user_id)
            except DISCORD_ERRORS as error:
                log.warning("server %d: a role was not taken back: %s", guild_id, describe(error))
                if fault_of(error) is Fault.PASSING:
                    self._take_from_forgotten(guild_id, role_id, user_id, RETRY_SECONDS)

        self.bot.scheduler.later(after, take, f"server {guild_id}")

    async def _refresh_all(self, _down_since: float) -> None:
        for guild_id in self._servers:
            self.refresh(guild_id)

    def _table_changed(self, table: Table) -> None:
        if table.receipt and table.guild_id in self._servers:
            back = partial(rewards.note_present, self.bot.database, table.guild_id, table.people)
            self.bot.scheduler.later(0, back, f"server {table.guild_id}")
            self.refresh(table.guild_id)

    async def _turn(self, guild_id: int) -> None:
        URGENT.set(False)
        async with self._working:
            self._due.discard(guild_id)
            guild = self.bot.get_guild(guild_id)
            if not guild or guild.unavailable or guild_id in self.refused:
                return
            if not guild.me.guild_permissions.manage_roles:
                return
            try:
                if not await self._settle_some(guild):
                    self.refresh(guild_id)
            except DISCORD_ERRORS as error:
                log.warning("server %d: a role was not changed: %s", guild_id, describe(error))
                if fault_of(error) is Fault.PASSING:
                    self.refresh(guild_id, RETRY_SECONDS)
                else:
                    self.refused.add(guild_id)

    async def _settle_some(self, guild: discord.Guild) -> bool:
        """Says whether all is now as it should be."""
        held, earned = (
            await rewards.holdings(self.bot.database, guild.id),
            await self._earned(guild),
        )
        lost = [key for key in held if key not in earned]
        won = [key for key in sorted(earned) if held.get(key) in (None, Holding.GIVING)]
        possible = [
            (role_id, user_id)
            for role_id, user_id in (*lost, *won)
            if not ((role := guild.get_role(role_id)) and out_of_bots_reach(role))
        ]
        for role_id, user_id in possible[:CHANGES_A_TURN]:
            holding = held.get((role_id, user_id))
            if (role_id, user_id) in earned:
                await self._give(guild, role_id, user_id, begun=holding is not None)
                continue
            if holding and holding.is_ours and guild.get_role(role_id):
                await self._take(guild.id, role_id, user_id)
            await rewards.note(self.bot.database, guild.id, role_id, user_id, None)
        return len(possible) <= CHANGES_A_TURN

    async def _earned(self, guild: discord.Guild) -> set[tuple[int, int]]:
        """By role and user. A role that has since been given powers is earned by nobody."""
        server, earned = await self.bot.servers.get(guild.id), set[tuple[int, int]]()
        for reward in server.rewards:
            if (role := guild.get_role(reward.role_id)) and not danger_of(role, server):
                people = await rewards.earners(self.bot.database, guild.id, reward)
                earned.update((role.id, user_id) for user_id in people)
        return earned

    async def _give(self, guild: discord.Guild, role_id: int, user_id: int, begun: bool) -> None:
        note = partial(rewards.note, self.bot.database, guild.id, role_id, user_id)
        reason = (await self.bot.readers.server(guild.id))("role-audit-given")
        try:
            if not begun:
                if (await guild.fetch_member(user_id)).get_role(role_id):
                    await note(Holding.OWN)
                    return
                await note(Holding.GIVING)
            await self.bot.http.add_role(guild.id, user_id, role_id, reason=reason)
        except discord.NotFound:
            await note(Holding.ABSENT)
        except discord.Forbidden:
            # It surely was not given, and a moderator may now give it by hand.
            if not begun:
                await note(None)
            raise
        else:
            await note(Holding.GIVEN)

    async def _take(self, guild_id: int, role_id: int, user_id: int) -> None:
        reason = (await self.bot.readers.server(guild_id))("role-audit-taken")
        with suppress(discord.NotFound):
            await self.bot.http.remove_role(guild_id, user_id, role_id, reason=reason)
