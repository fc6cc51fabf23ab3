"""Gives and takes the roles that results earn, a few requests at a time."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from functools import partial

import discord

from cogs.core.clock import Scheduler, Timer
from cogs.delivery.budget import URGENT
from cogs.delivery.faults import DISCORD_ERRORS, Fault, describe, fault_of
from cogs.delivery.readers import Readers
from cogs.roles.checks import danger_of, out_of_bots_reach
from data import roles
from data.db.database import Database, StorageTrouble
from data.db.documents import Documents
from data.privacy.carry_over import CarryOver
from data.roles import Holding
from data.settings.servers import Server
from data.tables.table import Table

log = logging.getLogger(__name__)

PAUSE_SECONDS = 10.0
"""Before a server's turn, so that games which end together cost one change."""
CHANGES_A_TURN = 8
RETRY_SECONDS = 60.0
REFUSED_SECONDS = 3600.0
"""The wait after a 403. Discord does not report every change that would lift a refusal."""

_YET_TO_GIVE = (None, Holding.GIVING, Holding.OWED)


@dataclass(eq=False)
class RoleGiver:
    client: discord.Client
    database: Database
    scheduler: Scheduler
    servers: Documents[Server]
    carry_over: CarryOver
    readers: Readers

    def __post_init__(self) -> None:
        self.refused: dict[int, Timer] = {}
        """Servers where Discord said 403, each with its next try."""
        self._servers: set[int] = set()
        self._due: set[int] = set()
        self._working = asyncio.Lock()

    async def load(self) -> None:
        self._servers = await roles.servers_with_roles(self.database)

    def take_on(self, guild_id: int) -> None:
        """Look after a server's roles from now on."""
        self._servers.add(guild_id)
        self.try_again_in(guild_id)

    def try_again_in(self, guild_id: int) -> None:
        if next_try := self.refused.pop(guild_id, None):
            next_try.cancel()
        self.refresh(guild_id)

    async def on_change(self, changed: discord.abc.GuildChannel | discord.Role) -> None:
        """A new channel may give a role powers, and Discord sends no update for that."""
        self.refresh(changed.guild.id)

    def refresh(self, guild_id: int, after: float = PAUSE_SECONDS) -> None:
        if guild_id in self._servers and guild_id not in self._due:
            self._due.add(guild_id)
            self.scheduler.later(after, partial(self._turn, guild_id), f"server {guild_id}")

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Every command and click in a server shows its sender's roles, at no request."""
        member = interaction.user
        if isinstance(member, discord.Member) and member.guild.id in self._servers:
            role_ids = {role.id for role in member.roles}
            self.scheduler.spawn(self.notice(member.guild.id, member.id, role_ids), "a role")

    async def notice(self, guild_id: int, user_id: int, role_ids: set[int]) -> None:
        """Give again what a member should have and lacks, as after leaving and coming back."""
        if guild_id not in self._servers:
            return
        for (where, role_id), holding in (await roles.of_person(self.database, user_id)).items():
            if where == guild_id and holding not in _YET_TO_GIVE and role_id not in role_ids:
                anew = Holding.GIVING if holding.is_ours else None
                await roles.note(self.database, guild_id, role_id, user_id, anew)
                self.refresh(guild_id)

    @asynccontextmanager
    async def forgetting(self, user_id: int) -> AsyncIterator[None]:
        """Gives no role while a person's data is deleted, and then takes theirs back."""
        async with self._working:
            yield
            held = await roles.of_person(self.database, user_id)
            for (guild_id, role_id), holding in held.items():
                # The server's next turn tries again whatever fails here.
                self.refresh(guild_id)
                guild = self.client.get_guild(guild_id)
                if guild and self._can_change(guild, role_id):
                    with self._noting_faults(guild_id), suppress(StorageTrouble):
                        await self._take(guild, role_id, user_id, holding)

    async def refresh_all(self) -> None:
        for guild_id in self._servers:
            self.refresh(guild_id)

    def follow(self, table: Table) -> None:
        if table.receipt and table.guild_id in self._servers:
            back = partial(roles.note_present, self.database, table.guild_id, table.people)
            self.scheduler.later(0, back, f"server {table.guild_id}")
            self.refresh(table.guild_id)

    async def _turn(self, guild_id: int) -> None:
        URGENT.set(False)
        async with self._working:
            self._due.discard(guild_id)
            if (guild := self.client.get_guild(guild_id)) and not guild.unavailable:
                with self._noting_faults(guild_id):
                    if not await self._settle_some(guild):
                        self.refresh(guild_id)

    @contextmanager
    def _noting_faults(self, guild_id: int) -> Iterator[None]:
        async def try_again() -> None:
            self.try_again_in(guild_id)

        try:
            yield
        except DISCORD_ERRORS as error:
            log.warning("server %d: a role was not changed: %s", guild_id, describe(error))
            if fault_of(error) is Fault.PASSING:
                self.refresh(guild_id, RETRY_SECONDS)
            else:
                later = self.scheduler.later
                self.refused[guild_id] = later(REFUSED_SECONDS, try_again, f"server {guild_id}")

    def _can_change(self, guild: discord.Guild, role_id: int) -> bool:
        """A deleted role needs no request, so nothing stands in its way."""
        if (role := guild.get_role(role_id)) is None:
            return not guild.unavailable
        allowed = guild.me.guild_permissions.manage_roles and guild.id not in self.refused
        return allowed and not out_of_bots_reach(role)

    async def _settle_some(self, guild: discord.Guild) -> bool:
        """Says whether all is now as it should be."""
        held = await roles.holdings(self.database, guild.id)
        earned = await self._earned(guild)
        lost = [key for key in held if key not in earned]
        won = [key for key in sorted(earned) if held.get(key) in _YET_TO_GIVE]
        possible = [key for key in (*lost, *won) if self._can_change(guild, key[0])]
        for key in possible[:CHANGES_A_TURN]:
            if key in earned:
                await self._give(guild, *key, begun=key in held)
            else:
                await self._take(guild, *key, held[key])
        if possible:
            await self.carry_over.save()
        return len(possible) <= CHANGES_A_TURN

    async def _earned(self, guild: discord.Guild) -> set[tuple[int, int]]:
        """By role and user. A role that has since been given powers is earned by nobody."""
        server, earned = await self.servers.get(guild.id), set[tuple[int, int]]()
        reader = await self.readers.server(guild.id)
        for reward in server.rewards:
            if (role := guild.get_role(reward.role_id)) and not danger_of(role, server, reader):
                people = await roles.earners(self.database, guild.id, reward)
                earned.update((role.id, user_id) for user_id in people)
        return earned

    async def _give(self, guild: discord.Guild, role_id: int, user_id: int, begun: bool) -> None:
        note = partial(roles.note, self.database, guild.id, role_id, user_id)
        reason = (await self.readers.server(guild.id))("role-audit-given")
        try:
            member = await guild.fetch_member(user_id)
            if not begun:
                if member.get_role(role_id):
                    await note(Holding.OWN)
                    return
                await note(Holding.GIVING)
            await member.add_roles(discord.Object(role_id), reason=reason)
        except discord.NotFound:
            await note(Holding.ABSENT)
        except discord.Forbidden:
            # It surely was not given, and a moderator may now give it by hand.
            if not begun:
                await note(None)
            raise
        else:
            await note(Holding.GIVEN)

    async def _take(
        self, guild: discord.Guild, role_id: int, user_id: int, holding: Holding
    ) -> None:
        if holding.is_ours and guild.get_role(role_id):
            reason = (await self.readers.server(guild.id))("role-audit-taken")
            with suppress(discord.NotFound):
                member = await guild.fetch_member(user_id)
                await member.remove_roles(discord.Object(role_id), reason=reason)
        await roles.note(self.database, guild.id, role_id, user_id, None)
