"""What the running bot tells its operator: status, the log, daily backups and metrics."""

import asyncio
import logging
import socket
import sqlite3
from contextlib import closing

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.crowd import no_limits
from benchmarks.crowd.people import Crowd
from benchmarks.loopback import Loopback
from cogs.core import uptime
from cogs.operations import backups
from data.config.version import version
from data.db import status
from data.db.backups import back_up_daily
from data.db.database import Database
from data.db.file import claim, inspect
from engine.errors import Refusal
from tests.flows.party import PATIENCE
from tests.flows.rig import bot_inside, unhurried
from tests.flows.running import (
    home,  # noqa: F401
    kozyr,
)


@pytest.fixture
async def discord(home, monkeypatch, tmp_path):  # noqa: F811
    monkeypatch.setenv("KOZYR_DATABASE", str(tmp_path / "kozyr.db"))
    monkeypatch.setattr("cogs.operations.status.CHECK_SECONDS", 0.05)
    monkeypatch.setattr(uptime, "IDLE_SECONDS", 1.0)
    monkeypatch.setattr(uptime, "HEARTBEAT_SECONDS", 0.2)
    async with Loopback(no_limits()) as discord:
        yield discord


async def status_when(words):
    async with asyncio.timeout(PATIENCE):
        while words not in (run := kozyr("status")).out:  # noqa: ASYNC110
            await asyncio.sleep(0.2)
    assert run.status == ("[FAILED]" in run.out)
    return run


async def test_status_and_the_log_follow_the_bot(discord, tmp_path, monkeypatch, caplog):
    caplog.set_level(logging.INFO)
    monkeypatch.setattr(backups, "FIRST_SECONDS", 0.1)
    path = tmp_path / "kozyr.db"
    assert (await status_when("None is running")).status == 1
    assert not list(tmp_path.iterdir())

    async with bot_inside(discord, unhurried(tmp_path), features=["operations"]) as bot:
        guild = discord.add_guild()
        channel, ann = discord.add_channel(guild), discord.add_person(guild, "Ann")
        await discord.until(lambda: bot.get_channel(channel.id), PATIENCE)
        await discord.command(ann, channel, "play sunny").shown(PATIENCE)
        await status_when("The newest is")
        well = await status_when("Lobbies: 1")
        assert (well.status, well.out.count("[ok]")) == (0, 6)
        (backup,) = (tmp_path / "backups").iterdir()
        assert inspect(backup).version

        with closing(sqlite3.connect(path, isolation_level=None, timeout=0)) as other:
            await discord.until(lambda: takes_lock(other), PATIENCE)
            assert (await status_when("takes no writes")).status == 1
        await status_when("[ok] Database")

        discord.gateway.drop(down_for=PATIENCE)
        assert (await status_when("Discord does not answer")).status == 1
        await discord.until(lambda: "gateway is not answering" in caplog.text, PATIENCE)
    await status_when("None is running")
    assert status.read_report(path) is None


def takes_lock(connection):
    try:
        return connection.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError:
        return None


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"written_at": 987}, "[FAILED] Bot: It has not reported for 13 s"),
        ({"heartbeat_at": 987}, "[FAILED] Heartbeat: 13 s ago"),
        ({"trouble": "damage"}, "kozyr restore FILE"),
    ],
)
async def test_a_frozen_or_damaged_bot_is_not_well(discord, tmp_path, monkeypatch, change, words):
    monkeypatch.setattr("time.time", lambda: 1000)
    well = {"version": "1", "written_at": 999, "heartbeat_at": 995, "trouble": None}
    report = status.Report(**well | change, servers=1, games=0, lobbies=0)
    status.write_report(tmp_path / "kozyr.db", report)
    assert "None is running" in kozyr("status").out, "a killed bot leaves its last report"
    running = claim(tmp_path / "kozyr.db")
    run = kozyr("status")
    running.release()
    assert run.status == 1
    assert words in run.out


@pytest.mark.parametrize(("day", "verdict"), [("08", "[note]"), ("09", "[ok]"), ("10", "[ok]")])
async def test_status_tells_when_daily_backups_have_stopped(
    discord, tmp_path, monkeypatch, day, verdict
):
    now = 9 * 24 * 3600 + 60
    monkeypatch.setattr("time.time", lambda: now)
    well = {"version": "1", "written_at": now, "heartbeat_at": now, "trouble": None}
    status.write_report(tmp_path / "kozyr.db", status.Report(**well, servers=1, games=0, lobbies=0))
    await (await Database.open(tmp_path / "kozyr.db")).close()
    back_up_daily(tmp_path / "kozyr.db", tmp_path / "backups", 7, (int(day) - 1) * 24 * 3600)
    running = claim(tmp_path / "kozyr.db")
    run = kozyr("status")
    running.release()
    assert (run.status, f"{verdict} Backups" in run.out) == (0, True)


async def test_metrics_count_what_happened(discord, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(Refusal, match="metrics-port"):
            async with bot_inside(
                discord, unhurried(tmp_path, metrics_port=port), features=["operations"]
            ):
                pass

    async def scrape():
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
            families = text_string_to_metric_families(await response.text())
        samples = (sample for family in families for sample in family.samples)
        return {" ".join([each.name, *each.labels.values()]): each.value for each in samples}

    guild = discord.add_guild()
    channel = discord.add_channel(guild)
    settings = {"metrics_port": port, "pictures": False, "pace": 0, "requests_per_second": 5000}
    async with (
        bot_inside(discord, unhurried(tmp_path, **settings), features=["operations"]) as bot,
        Crowd(discord, seed=1) as crowd,
    ):
        people = crowd.gather(guild, 3, playing=False)
        discord.faults.rate_limit("POST", "/channels/*/messages")
        number = await crowd.open_lobby(channel, people[0], "sunny")
        assert (await scrape())["kozyr_tables lobby"] == 1
        await crowd.start(number, people, ())
        crowd.play(*people)
        await discord.until(lambda: len(bot.room.tables[number].movers) > 5, PATIENCE)
        crowd.rest(*people)

        missed = (await scrape())["kozyr_missed_answers_total"]
        discord.faults.fail("POST", "/interactions/*", code=10062)
        await discord.command(people[0], channel, "help").settled()
        found = await scrape()
        assert found["kozyr_moves_total"] == len(bot.room.tables[number].movers)
        assert found["kozyr_missed_answers_total"] == missed + 1
        assert found["kozyr_answer_seconds_count"] >= 5
        expected = ("up", "tables playing", "rate_limited_total", f"info {version()}")
        assert [found[f"kozyr_{name}"] for name in expected] == [1] * 4
        assert "kozyr_shedding" in found
