"""The real bot in this process, on the loopback Discord, with timers that can run fast."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from unittest.mock import patch

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from benchmarks.crowd import no_limits
from benchmarks.crowd.people import Crowd
from benchmarks.loopback import Loopback, NoAnswer
from cogs.app import build
from cogs.core.clock import Clock
from cogs.core.luck import Luck
from cogs.table.logic import turns
from data.config.settings import Settings
from data.tables.table import Closure
from tests.flows.clocks import QuickClock
from tests.flows.request_kinds import TRIED, of_play
from tests.flows.world import FixedLuck

ANSWERS = "POST", "/interactions/*"
TOKEN_EDITS = "PATCH", "/webhooks/*"
EDITS = "PATCH", "/channels/*"
PATIENCE = 40


class Rig:
    def __init__(self, server, crowd, settings):
        self.discord, self.crowd, self.faults = server, crowd, server.faults
        self.settings, self.clock, self.luck = settings, QuickClock(), FixedLuck()
        server.now = self.clock.monotonic
        self.guild = server.add_guild()
        self.channel = server.add_channel(self.guild)

    async def start(self):
        self._running = AsyncExitStack()
        running = bot_inside(self.discord, self.settings, self.clock, self.luck)
        self.bot = await self._running.enter_async_context(running)

    async def stop(self):
        await self._running.aclose()

    async def until(self, condition, within=PATIENCE, speed=1):
        with self.clock.fast(speed):
            return await self.discord.until(condition, within)

    async def quiet(self, seconds=0.3):
        """Wait until the bot has made no request for this long."""
        made = None
        while made != (made := self.discord.counters.requests.total()):  # noqa: ASYNC110
            await asyncio.sleep(seconds)

    def person(self, name="Ann", **options):
        return self.discord.add_person(self.guild, name, **options)

    async def deal(self, game="sunny", channel=None, closed_dms=0, **options):
        """A slow table of three, the first of whom may have closed their DMs."""
        people = self.crowd.gather(self.guild, 3, playing=False)
        for person in people[:closed_dms]:
            person.dms_open = False
        options = {"speed": "slow"} | options
        async with asyncio.timeout(PATIENCE):
            number = await self.crowd.open_table(channel or self.channel, people, game, **options)
        return Party(self, number, people)


class Party:
    def __init__(self, rig, number, people):
        self.rig, self.number, self.people = rig, number, people

    @property
    def table(self):
        return self.rig.bot.room.tables[self.number]

    @property
    def board(self):
        return self.rig.crowd.boards[self.number].message

    def hand(self, person):
        return self.rig.crowd.hands.get((person, self.number))

    async def mover(self):
        """Whoever is to move, once their screen says so."""

        def offered():
            person = self.rig.discord.people.get(self.table.awaited)
            hand = self.hand(person)
            return hand and hand.stamp == self.table.button_stamp and person

        return await self.rig.until(offered)

    async def move(self):
        assert await self.rig.crowd.move(await self.mover(), self.number)

    async def close(self):
        await self.rig.bot.room.change(self.number, partial(turns.close, why=Closure.MODERATOR))

    def press_my_hand(self, person):
        return self.rig.discord.click(person, self.board, "My hand")

    def calls_to(self, person):
        """The messages in the table's channel that mention only this person."""
        said = self.rig.discord.messages(self.board.channel)
        return [message for message in said if message.pinged == (person.id,)]


async def outcome(interaction, within=PATIENCE):
    """The message that an interaction led to, if any."""
    with suppress(NoAnswer):
        return await interaction.shown(within)


def unhurried(folder, **settings):
    usual = {"pace": 0, "clicks_per_second": 1e6, "requests_per_second": 5000, "pictures": False}
    return Settings(**{"database": folder / "kozyr.db"} | usual | settings)


@asynccontextmanager
async def bot_inside(server, settings, clock=None, luck=None, features=()):
    """`features` are those beyond the usual ones, such as "operations"."""
    with (
        patch.object(Route, "BASE", server.api_url),
        patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(server.gateway_url)),
    ):
        bot = await build(settings, clock or Clock(), luck or Luck(), guild_ready_timeout=0.02)
        async with bot:
            await bot.login(server.token)
            await bot.load_features(*features)
            running = asyncio.create_task(bot.connect())
            try:
                await server.until(lambda: bot.uptime.is_up or running.done(), PATIENCE)
                assert not running.done(), running.exception()
                yield bot
            finally:
                await bot.close()
                running.cancel()
                await asyncio.wait([running], timeout=PATIENCE)


@asynccontextmanager
async def open_rig(folder, **settings):
    async with Loopback(no_limits()) as server, Crowd(server) as crowd:
        rig = Rig(server, crowd, unhurried(folder, **settings))
        await rig.start()
        try:
            yield rig
        finally:
            server.faults.clear()
            await rig.stop()
        assert not of_play(server.counters.kinds) - TRIED, "`/checkup` does not try these"
