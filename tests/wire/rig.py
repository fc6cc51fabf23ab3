"""The real bot in this process, on the loopback Discord, with timers that can run fast."""

import asyncio
import time
from contextlib import asynccontextmanager, contextmanager, suppress
from contextvars import copy_context
from functools import partial
from weakref import WeakSet

import discord
import pytest

from benchmarks.crowd import no_limits
from benchmarks.crowd.people import Crowd
from benchmarks.loopback import Loopback, NoAnswer
from cogs.app import build
from cogs.tables import turns
from cogs.tables.clock import Clock
from data.settings import Settings
from data.tables import Closure
from tests.flows.world import FixedLuck

ANSWERS = "POST", "/interactions/*"
TOKEN_EDITS = "PATCH", "/webhooks/*"
EDITS = "PATCH", "/channels/*"
PATIENCE = 40


class QuickClock(Clock):
    """Runs as the system's does, except inside `fast`. It tells the time `wrong_by` late."""

    def __init__(self):
        self.wrong_by, self._speed, self._alarms = 0, 1, WeakSet()
        self._reading, self._read_at = time.time(), time.monotonic()

    def now(self):
        return self.monotonic() + self.wrong_by

    def monotonic(self):
        return self._reading + (time.monotonic() - self._read_at) * self._speed

    def call_later(self, seconds, callback):
        alarm = Alarm(self.monotonic() + seconds, callback)
        alarm.set(seconds / self._speed)
        self._alarms.add(alarm)
        return alarm

    @contextmanager
    def fast(self, speed):
        self._run_at(speed)
        try:
            yield
        finally:
            self._run_at(1)

    def _run_at(self, speed):
        self._reading, self._read_at, self._speed = self.monotonic(), time.monotonic(), speed
        for alarm in list(self._alarms):
            if not alarm.handle.cancelled():
                alarm.cancel()
                alarm.set((alarm.due - self._reading) / speed)


class Alarm:
    def __init__(self, due, callback):
        self.due, self._ring = due, partial(copy_context().run, callback)

    def set(self, seconds):
        self.handle = asyncio.get_running_loop().call_later(seconds, self._once)

    def cancel(self):
        self.handle.cancel()

    def _once(self):
        self.cancel()
        self._ring()


class Rig:
    def __init__(self, server, crowd, settings):
        self.discord, self.crowd, self.faults = server, crowd, server.faults
        self.settings, self.clock, self.luck = settings, QuickClock(), FixedLuck()
        server.now = self.clock.monotonic
        self.guild = server.add_guild()
        self.channel = server.add_channel(self.guild)

    async def start(self):
        self.bot = await build(self.settings, self.clock, self.luck, guild_ready_timeout=0.02)
        await self.bot.login(self.discord.token)
        self._running = asyncio.create_task(self.bot.connect())
        await self.until(lambda: self.bot.uptime.is_up)

    async def stop(self):
        await self.bot.close()
        await self._running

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
            return hand and hand.stamp == self.table.stamp and person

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


@asynccontextmanager
async def open_rig(folder, **settings):
    unhurried = {"pace": 0, "clicks_per_second": 1e6, "requests_per_second": 5000}
    settings = Settings(
        **{"database": folder / "kozyr.db", "pictures": False} | unhurried | settings
    )
    async with Loopback(no_limits()) as server, Crowd(server) as crowd:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(discord.http.Route, "BASE", server.api_url)
            rig = Rig(server, crowd, settings)
            await rig.start()
            try:
                yield rig
            finally:
                server.faults.clear()
                await rig.stop()
