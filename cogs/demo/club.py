"""The demo's simulated server: one channel, the visitor's seats, and time that really passes."""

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
from cogs.delivery.outgoing import Outgoing
from cogs.demo.clock import SimulatedClock
from cogs.demo.history import Regular, play_history
from cogs.games.buttons import play_button
from cogs.ui.parts import Screen, rows
from cogs.ui.reader import Reader
from data.config.settings import Settings
from data.tables.table import Speed
from data.text.texts import Texts
from engine.ai import Level
from engine.games import GAMES

SEATS = 4
REGULARS = ((Level.MEDIUM, 1), (Level.MEDIUM, 2), (Level.EASY, 1), (Level.EASY, 2))
DMS_CLOSED = 50007


@dataclass
class Club:
    bot: App
    env: simcord.Env
    clock: SimulatedClock
    channel: simcord.ChannelHandle
    seats: list[simcord.MemberActor]

    async def pass_time(self, seconds: float) -> bool:
        """Whether anything has happened in Discord since the last call."""
        await self.env.advance_time(seconds)
        self.clock.ring()
        await self.env.settle()
        transcript = self.env.backend.transcript
        happened = bool(transcript)
        transcript.clear()
        self.env.backend.http_requests.clear()
        return happened


@asynccontextmanager
async def open_club(texts: Texts) -> AsyncIterator[Club]:
    """It reads no setting, so neither the operator's token nor their database is within reach."""
    with TemporaryDirectory(prefix="kozyr-demo-") as folder:
        settings = Settings(database=Path(folder, "demo.db"), pace=1, clicks_per_second=50)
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
    # The page shows one channel. Barred from threads and DMs, the bot keeps all play in it.
    assert bot.user is not None
    channel = guild.create_text_channel(
        texts("demo-channel"),
        topic=texts("demo-topic"),
        overwrites={bot.user: discord.PermissionOverwrite(create_public_threads=False)},
    )
    hosts = guild.create_role("Moderator", permissions=discord.Permissions(manage_guild=True))
    seats = []
    for number in range(1, SEATS + 1):
        user = env.create_user(texts("demo-seat", number=number))
        seats.append(guild.add_member(user, roles=[hosts]))
        messages = f"/channels/{user.dm_channel.id}/messages"
        env.inject_error("POST", messages, status=403, code=DMS_CLOSED, times=None)
        await bot.preferences.change(user.id, lambda own: replace(own, language=language))
    # One person changing seats needs longer than a player would.
    await bot.servers.change(
        guild.id, lambda server: replace(server, language=language, speed=Speed.RELAXED)
    )

    regulars = []
    for level, number in REGULARS:
        name = texts("demo-regular", level=texts(f"level-{level}"), number=number)
        regulars.append(Regular(guild.add_member(env.create_user(name)).id, name, level))
    await play_history(bot.database, guild.id, regulars, clock.now(), Random())

    await env.settle()
    buttons = (play_button(game, Reader(texts)) for game in GAMES)
    welcome = Outgoing(Screen.of(texts("demo-welcome"), *rows(buttons)), {})
    with env.time_context():
        await bot.get_partial_messageable(channel.id).send(**welcome.for_sending())
    return Club(bot, env, clock, channel, seats)
