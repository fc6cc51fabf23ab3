"""The demo's simulated server: a channel, the visitor's seats, and the computer regulars."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import discord
import simcord

from cogs.app import App, build
from cogs.core.luck import Luck
from cogs.demo.clock import SimulatedClock
from cogs.demo.history import Regular, play_history
from cogs.demo.regulars import Regulars
from data.config.settings import Settings
from data.tables.table import Speed
from data.text.texts import Texts
from engine.ai import Level

SEATS = 4
REGULARS = ((Level.MEDIUM, 1), (Level.MEDIUM, 2), (Level.EASY, 1), (Level.EASY, 2))


@dataclass
class Club:
    bot: App
    env: simcord.Env
    clock: SimulatedClock
    texts: Texts
    channel: simcord.ChannelHandle
    seats: list[simcord.MemberActor]
    regulars: dict[simcord.MemberActor, Level]

    @property
    def members(self) -> list[simcord.MemberActor]:
        return [*self.seats, *self.regulars]

    @property
    def roles(self) -> list[simcord.RoleHandle]:
        return [role for role in self.env.guild.roles.values() if role.id != self.env.guild.id]

    async def pass_time(self, seconds: float) -> None:
        await self.env.advance_time(seconds)
        self.clock.ring()
        await self.env.settle()
        # simcord keeps every request for a test to look at, which would fill the memory.
        self.env.backend.transcript.clear()
        self.env.backend.http_requests.clear()


@asynccontextmanager
async def open_club(texts: Texts, pace: float) -> AsyncIterator[Club]:
    """It reads no setting, so neither the operator's token nor their database is within reach."""
    with TemporaryDirectory(prefix="kozyr-demo-") as folder:
        settings = Settings(database=Path(folder, "demo.db"), pace=pace, clicks_per_second=50)
        clock = SimulatedClock()
        bot = await build(settings, clock, Luck(), shard_count=1)
        env = simcord.Env(bot, settle_timeout=90)
        env.backend.bot_user.name = "Kozyr"
        env.backend.advance_clock(max(0.0, time.time() - env.now().timestamp()))
        clock.source = lambda: env.now().timestamp()
        try:
            await env.start()
            yield await _furnish(bot, env, clock, texts)
        finally:
            await env.shutdown()
            bot.uptime.went_down()
            await bot.wind_down()


async def _furnish(bot: App, env: simcord.Env, clock: SimulatedClock, texts: Texts) -> Club:
    guild, language = env.create_guild(texts("demo-server")), texts.language
    channel = guild.create_text_channel(texts("demo-channel"))
    hosts = guild.create_role(
        texts("demo-role.moderator"), permissions=discord.Permissions(manage_guild=True)
    )
    guild.create_role(texts("demo-role.champion"))
    seats = []
    for number in range(1, SEATS + 1):
        user = env.create_user(texts("demo-seat", number=number))
        seats.append(guild.add_member(user, roles=[hosts]))
        await bot.preferences.change(user.id, lambda own: replace(own, language=language))
    # One person changing seats needs longer than a player would.
    await bot.servers.change(
        guild.id, lambda server: replace(server, language=language, speed=Speed.RELAXED)
    )

    regulars = {}
    for level, number in REGULARS:
        user = env.create_user(texts("demo-regular", level=texts(f"level-{level}"), number=number))
        regulars[guild.add_member(user)] = level
        # Nobody looks at their hands, so none is drawn.
        await bot.preferences.change(user.id, lambda own: replace(own, text_only=True))
    past = [Regular(member.id, member.name, level) for member, level in regulars.items()]
    await play_history(bot.database, guild.id, past, clock.now(), Random())
    levels: dict[int | None, Level] = {member.id: level for member, level in regulars.items()}
    players = Regulars(bot.room, bot.scheduler, levels, bot.settings.pace)
    bot.signals.table_changed.listen(players.follow)
    await env.settle()
    return Club(bot, env, clock, texts, channel, seats, regulars)
