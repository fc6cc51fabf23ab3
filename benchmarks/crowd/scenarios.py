"""The runs that `benchmarks.load` is made of."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from math import inf
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.crowd.gauge import Figures, Gauge
from benchmarks.crowd.hall import UNHURRIED, Hall, no_limits, open_hall
from benchmarks.crowd.release import Build, exported
from benchmarks.loopback import (
    BARE_BOT,
    BARE_MESSAGE,
    BotProcess,
    Channel,
    Loopback,
    NoAnswer,
    Permission,
)
from benchmarks.loopback.network import Network
from engine.games import GAMES

MOVE_SECONDS = 4.0
NEXT_DOOR = Network()
FAR = Network(round_trip=(0.08, 0.3))
NIGHT_TABLES = 7
CLICKS_A_SECOND = 25
STEPS = 8
UNSHED = 0.9
"""Load counts as shed once a smaller share of moves is shown in public, or of screens drawn."""
WARM_UP, PLAYED_OUT = 12, 201
"""In the memory run, people play the first games to their end, and then one in so many."""


class Timing(NamedTuple):
    """Seconds."""

    opening: float
    settling: float
    window: float
    brisk: float = 0
    """Of quick play after the opening, so that a few moves do not pay for filling every cache."""


async def steady(
    tables: int,
    timing: Timing,
    *,
    hard: int = 0,
    network: Network = NEXT_DOOR,
    build: Build | None = None,
) -> Figures:
    async with open_hall(network=network, build=build) as hall:
        hall.set_rhythm(MOVE_SECONDS / 5 if timing.brisk else MOVE_SECONDS)
        await asyncio.gather(
            hall.fill(tables, timing.opening),
            hall.fill(hard, timing.opening, computers=("hard", "hard")),
        )
        await asyncio.sleep(timing.brisk)
        hall.set_rhythm(MOVE_SECONDS)
        return await _measure(hall, timing)


async def cost(tables: int, timing: Timing, *, at_once: bool = False) -> Figures:
    """Today's bot and the release. With many tables they take turns at the machine."""
    with exported() as release:
        runs = (steady(tables, timing, build=build) for build in (None, release))
        today, then = await asyncio.gather(*runs) if at_once else [await run for run in runs]
    ratio = round(today["cpu_ms_per_move"] / then["cpu_ms_per_move"], 3)
    return today | {"cpu_over_release": ratio, "release": then}


async def narrow(tables: int, timing: Timing, mbit: float) -> Figures:
    """Tables are added in steps on one narrow line, to see what is shed first."""
    return await overload(tables, timing, FAR._replace(upload_mbit=mbit), steps=5)


async def overload(
    tables: int, timing: Timing, network: Network = NEXT_DOOR, steps: int = STEPS
) -> Figures:
    """Tables are added in steps, to see at which each kind of load is first shed."""
    async with open_hall(network=network) as hall:
        hall.set_rhythm(MOVE_SECONDS)
        stages, seconds = [], timing.opening / steps
        for _ in range(steps):
            filling = hall.fill(tables // steps, seconds)
            _, step = await asyncio.gather(filling, Gauge(hall).measure(seconds, grace=0))
            stages.append(step)
        figures = await _measure(hall, timing)
    return figures | shedding([*stages, figures])


def shedding(steps: Sequence[Figures]) -> Figures:
    """With how many tables each rung of the ladder was first reached."""

    def first(share: str) -> int | None:
        shed = (step for step in steps if step[share] is not None and step[share] < UNSHED)
        return next((step["tables"] for step in shed), None)

    shares = ("waiting_picture_share", "public_edits_per_move", "picture_share")
    words, slower, text = map(first, shares)
    in_order = words is not None and words <= (slower or inf) <= (text or inf)
    return {
        "words_from_tables": words,
        "slower_from_tables": slower,
        "text_from_tables": text,
        "shed_in_order": in_order,
    }


async def games_night(timing: Timing) -> Figures:
    """Both at once, each with a bot of its own: with threads, and where threads are barred."""
    threads, none = await asyncio.gather(*(_night(timing, threads) for threads in (True, False)))
    return {"with_threads": threads, "without_threads": none}


async def _night(timing: Timing, threads: bool) -> Figures:
    async with open_hall() as hall:
        hall.set_rhythm(MOVE_SECONDS)
        channel = hall.new_channel()
        if not threads:
            hall.discord.deny(channel, Permission.CREATE_PUBLIC_THREADS)
        await hall.fill(NIGHT_TABLES, timing.opening, channel)
        return await _measure(hall, timing) | {"threads": len(hall.discord.threads(channel))}


async def bare(seconds: float) -> Figures:
    """As many clicks a second as 100 tables make."""
    with TemporaryDirectory(prefix="kozyr-") as folder:
        async with Loopback() as discord:
            guild = discord.add_guild()
            person = discord.add_person(guild, "Ann")
            message = discord.post(discord.add_channel(guild), BARE_MESSAGE)
            async with BotProcess(discord, Path(folder), script=BARE_BOT) as bot:
                await discord.click(person, message, "Click").shown()
                cpu, clicks = bot.usage().cpu_seconds, []
                for _ in range(round(seconds * CLICKS_A_SECOND)):
                    clicks.append(discord.click(person, message, "Click"))
                    await asyncio.sleep(1 / CLICKS_A_SECOND)
                await asyncio.gather(*(click.shown() for click in clicks))
                usage = bot.usage()
    each = 1000 * (usage.cpu_seconds - cpu) / len(clicks)
    return {
        "clicks": len(clicks),
        "cpu_ms_per_click": round(each, 2),
        "rss_mb": round(usage.rss_mb, 1),
    }


async def memory(games: int) -> Figures:
    """Resident memory after each game, with no pauses and no rate limits, and new people each time.

    Early is the median over the second quarter of the games, and late that over the last.
    """
    async with open_hall(UNHURRIED, no_limits()) as hall:
        numbers, began = count(), time.monotonic()
        samples: list[float] = []

        async def play_on(channel: Channel, numbers: Iterator[int]) -> None:
            while (number := next(numbers)) < games:
                await _brief_game(hall, channel, number)
                samples.append(hall.bot.usage().rss_mb)

        await asyncio.gather(*(play_on(hall.new_channel(), numbers) for _ in range(4)))
        ((finished,),) = hall.ledger.query("SELECT count(*) FROM games")
        quarter = games // 4
        early, late = median(samples[quarter : 2 * quarter]), median(samples[-quarter:])
        return {
            "games": finished,
            "seconds": round(time.monotonic() - began, 1),
            "rss_early_mb": round(early, 1),
            "rss_late_mb": round(late, 1),
            "rss_by_tenth_mb": [round(rss) for rss in samples[games // 10 - 1 :: games // 10]],
            "rss_growth": round(late / early, 3),
            "rss_mb": round(max(samples), 1),
            "workers_rss_mb": round(hall.bot.usage().children_rss_mb, 1),
            "logged_errors": hall.bot.log.count(" ERROR "),
        }


async def _brief_game(hall: Hall, channel: Channel, number: int) -> None:
    """Mostly one person, who sees the deal and leaves, so that computers finish it at once.

    The very first is against Hard computers, so that their worker is there throughout.
    """
    discord, crowd = hall.discord, hall.crowd
    assert channel.guild is not None
    game = list(GAMES)[number % len(GAMES)]
    if number < WARM_UP or number % PLAYED_OUT == 0:
        computers = () if number else ("hard", "hard")
        party = crowd.gather(channel.guild, 3 - len(computers))
        await crowd.finished(await crowd.open_table(channel, party, game, computers))
        return
    (person,) = crowd.gather(channel.guild, 1, playing=False)
    table = await crowd.open_table(channel, [person], game)
    await discord.until(lambda: (person, table) in crowd.hands, 60, "a hand")
    while not crowd.is_over(table):
        with suppress(NoAnswer):
            answer = await discord.command(person, channel, "leave").shown()
            for button in answer.buttons:
                if button.label == "Leave for good":
                    await discord.click(person, answer, button).shown()
        with suppress(TimeoutError):
            await asyncio.wait_for(crowd.finished(table), 5)


async def _measure(hall: Hall, timing: Timing) -> Figures:
    await asyncio.sleep(timing.settling)
    figures = await Gauge(hall).measure(timing.window)
    return figures | {"lost_moves": hall.ledger.lost_moves()}
