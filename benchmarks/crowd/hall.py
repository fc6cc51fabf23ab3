"""A real bot process, its loopback Discord, and tables that start anew as they finish."""

import asyncio
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import fields
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.crowd.ledger import Ledger
from benchmarks.crowd.people import Crowd
from benchmarks.crowd.release import Build
from benchmarks.crowd.sights import Sight
from benchmarks.loopback import BotProcess, Channel, Guild, Limits, Loopback, Person, Rate
from benchmarks.loopback.network import DistantLoopback, Network
from engine.games import GAMES

TABLES_A_SERVER = 10
PEOPLE_A_TABLE = 3
UP = "tables go on"
"""What the bot logs once its clocks run."""

UNHURRIED = {
    "KOZYR_PACE": "0",
    "KOZYR_CLICKS_PER_SECOND": "1000",
    "KOZYR_REQUESTS_PER_SECOND": "5000",
}
"""Settings for people who tap as fast as screens come, on a Discord with `no_limits`."""


def no_limits() -> Limits:
    plenty = Rate(10_000, 1)
    return Limits(**{field.name: plenty for field in fields(Limits) if field.type is Rate})


class Rhythm:
    """A person's move at each table every so many seconds on average, give or take half.

    Time that forced moves or a slow screen take is made up for on the next moves, up to a point.
    """

    def __init__(self, seconds: float, dice: Random) -> None:
        self.seconds = seconds
        self._dice = dice
        self._due: dict[int, float] = {}

    def __call__(self, hand: Sight) -> float:
        now = time.monotonic()
        last = max(self._due.get(hand.table, now), now - 4 * self.seconds)
        self._due[hand.table] = due = last + self.seconds * self._dice.uniform(0.5, 1.5)
        return max(due - now, self.seconds * self._dice.uniform(0.1, 0.2))


class Hall:
    def __init__(self, discord: Loopback, crowd: Crowd, bot: BotProcess) -> None:
        self.discord = discord
        self.crowd = crowd
        self.bot = bot
        self.ledger = Ledger(crowd, bot.database)
        self.parties: list[list[Person]] = []
        """Those who play together, their host first."""
        self.closing = False
        """Once it is, no new game begins."""
        self._games = cycle(GAMES)
        self._guild: Guild | None = None

    def set_rhythm(self, seconds: float) -> None:
        self.crowd.think = Rhythm(seconds, self.crowd.dice)
        self.crowd.lobby_pause = seconds / 4

    def new_channel(self) -> Channel:
        if self._guild is None or len(self.parties) % TABLES_A_SERVER == 0:
            self._guild = self.discord.add_guild()
        return self.discord.add_channel(self._guild)

    async def fill(
        self,
        tables: int,
        seconds: float,
        channel: Channel | None = None,
        computers: Sequence[str] = (),
    ) -> None:
        """Add tables of each game in turn, evenly over a time. Each has a channel, unless given."""
        for _ in range(tables):
            place = channel or self.new_channel()
            assert place.guild is not None
            party = self.crowd.gather(place.guild, PEOPLE_A_TABLE - len(computers))
            self.parties.append(party)
            self.crowd.spawn(self._keep_playing(place, party, next(self._games), computers))
            await asyncio.sleep(seconds / tables)

    async def _keep_playing(
        self, channel: Channel, party: list[Person], game: str, computers: Sequence[str]
    ) -> None:
        while not self.closing:
            await self.crowd.finished(await self.crowd.open_table(channel, party, game, computers))
            await asyncio.sleep(self.crowd.lobby_pause)


@asynccontextmanager
async def open_hall(
    settings: Mapping[str, str] | None = None,
    limits: Limits | None = None,
    seed: int = 0,
    network: Network | None = None,
    build: Build | None = None,
) -> AsyncIterator[Hall]:
    """With no arguments, today's bot with its default settings, next door to Discord's limits."""
    with TemporaryDirectory(prefix="kozyr-") as folder:
        async with DistantLoopback(limits, network) if network else Loopback(limits) as discord:
            bot: BotProcess = BotProcess(
                discord,
                Path(folder),
                settings=settings,
                ready=lambda: UP in bot.log,
                **(build._asdict() if build else {}),
            )
            async with bot, Crowd(discord, seed=seed) as crowd:
                yield Hall(discord, crowd, bot)
