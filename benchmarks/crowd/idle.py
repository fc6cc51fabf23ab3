"""What tables at which nobody moves cost, when the gateway blips and when the bot restarts."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Iterator

import psutil

from benchmarks.crowd.gauge import Figures
from benchmarks.crowd.hall import UNHURRIED, UP, Hall, no_limits, open_hall
from benchmarks.loopback import Limits
from data.dates import DAY
from engine.games import GAMES

BLIP_SECONDS = 2.0
LOGIN_ROUTES = ("GET /users/@me", "/oauth2/", "/gateway/", "/applications/")
"""What any start asks for, however few its tables."""
OPENED_AT_ONCE = 8
IDLE_SHARE = 0.05
PATIENCE_SECONDS = 120.0
SETTLING_SECONDS = 120.0


async def idle(tables: int, settling: float, quiet: float) -> Figures:
    """Slow tables of two people, all dealt. Requests are counted until none has come for `quiet`.

    They are opened with no limits, and left for longer than any paced screen waits. Then the bot is
    restarted with its default settings.
    """
    async with open_hall(UNHURRIED, no_limits()) as hall:
        numbers = iter(range(tables))
        await asyncio.gather(*(_open(hall, numbers) for _ in range(OPENED_AT_ONCE)))
        await _requests_until_quiet(hall, settling)
        hall.discord.limits = Limits()
        hall.bot.settings.clear()

        await hall.bot.terminate()
        hall.discord.counters.reset()
        await hall.bot.start()
        restart = await _requests_until_quiet(hall, quiet)

        hall.discord.counters.reset()
        hall.discord.gateway.drop(down_for=BLIP_SECONDS)
        await hall.discord.until(lambda: hall.discord.gateway.connected, 60, "a resume")
        blip = await _requests_until_quiet(hall, quiet)

        await hall.bot.kill()
        hall.discord.counters.reset()
        await hall.bot.start()
        kill = await _requests_until_quiet(hall, quiet)

        await hall.bot.terminate()
        return {
            "tables": tables,
            "blip_requests": blip.total(),
            "restart_requests": restart.total(),
            "kill_requests": kill.total(),
            "requests_by_route": dict(blip + restart + kill),
            **await _play_after_a_start(hall),
            "rss_mb": round(hall.bot.usage().rss_mb, 1),
            "logged_errors": hall.bot.log_path.read_text(errors="replace").count(" ERROR "),
        }


async def idle_day(seconds: float) -> Figures:
    """A bot with a few slow games that nobody moves at, for so many seconds, scaled to a day.

    What is written is Linux's count for the process. It begins after the first daily backup.
    """
    async with open_hall() as hall:
        await _open(hall, iter(range(3)))
        await asyncio.sleep(min(seconds, SETTLING_SECONDS))
        process, counters = psutil.Process(hall.bot.pid), hall.discord.counters
        written, heartbeats = process.io_counters().write_bytes, counters.heartbeats
        await asyncio.sleep(seconds)
        written = process.io_counters().write_bytes - written
        usual = math.ceil(seconds / hall.discord.gateway.heartbeat_seconds)
        return {
            "seconds": seconds,
            "written_mb_a_day": round(written / 1e6 * DAY / seconds, 1),
            "extra_heartbeats": max(0, counters.heartbeats - heartbeats - usual),
        }


async def _open(hall: Hall, numbers: Iterator[int]) -> None:
    games = [name for name, game in GAMES.items() if 2 in game.seats]
    for number in numbers:
        channel = hall.new_channel()
        assert channel.guild is not None
        party = hall.crowd.gather(channel.guild, 2, playing=False)
        hall.parties.append(party)
        await hall.crowd.open_table(channel, party, games[number % len(games)], speed="slow")


async def _requests_until_quiet(hall: Hall, quiet: float) -> Counter[str]:
    """By route. A bot that is still looking through its tables is not quiet."""
    counters, deadline = hall.discord.counters, time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        requests, cpu = counters.requests.total(), hall.bot.usage().cpu_seconds
        await asyncio.sleep(quiet)
        is_idle = hall.bot.usage().cpu_seconds - cpu < IDLE_SHARE * quiet
        if is_idle and counters.requests.total() == requests:
            break
    made = counters.requests.items()
    return Counter({route: n for route, n in made if not any(p in route for p in LOGIN_ROUTES)})


async def _play_after_a_start(hall: Hall) -> Figures:
    """Play goes on once a tap at the newest table has made its move and the clocks run."""
    crowd, began = hall.crowd, time.monotonic()
    movers = [seat for seat, hand in crowd.hands.items() if hand.stamp is not None]
    await hall.bot.start(wait_for_ready=False)
    logged_in = time.monotonic()
    moved = await crowd.move(*max(movers, key=lambda seat: seat[1]))
    await hall.discord.until(lambda: UP in hall.bot.log, PATIENCE_SECONDS, "the clocks to run")
    return {
        "login_seconds": round(logged_in - began, 2),
        "play_after_login_seconds": round(time.monotonic() - logged_in, 2) if moved else None,
    }
