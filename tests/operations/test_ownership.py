"""A database belongs to one Discord application."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks.crowd import no_limits
from benchmarks.crowd.people import Crowd
from benchmarks.loopback import Loopback
from data.db.file import inspect
from tests.flows.party import PATIENCE
from tests.flows.rig import bot_inside, unhurried
from tests.flows.running import (
    home,  # noqa: F401
    piped,
)

DATABASE = Path("kozyr.db")
RELEASED = Path(__file__).parents[1] / "release" / "0.2.0" / "kozyr.sql"


@pytest.fixture
async def discord(home, monkeypatch):  # noqa: F811
    async with Loopback(no_limits()) as discord:
        monkeypatch.setenv("KOZYR_DATABASE", str(DATABASE))
        monkeypatch.setenv("DISCORD_TOKEN", discord.token)
        monkeypatch.setenv("DISCORD_API_URL", discord.api_url)
        monkeypatch.setenv("DISCORD_GATEWAY_URL", discord.gateway_url)
        yield discord


async def kozyr(*words, typed=""):
    with piped(*words) as process:
        try:
            out, err = await asyncio.to_thread(process.communicate, typed.encode(), PATIENCE)
        finally:
            process.kill()
    return process.returncode, (out + err).decode()


def dump():
    with closing(sqlite3.connect(DATABASE)) as connection:
        return list(connection.iterdump())


async def test_another_is_refused_until_the_database_is_handed_over(discord, tmp_path):
    guild, elsewhere = discord.add_guild(), discord.add_guild()
    channel = discord.add_channel(guild)
    settings = {"pictures": False, "pace": 0, "requests_per_second": 5000}
    async with Crowd(discord) as crowd:
        async with bot_inside(discord, unhurried(tmp_path, **settings)):
            table = await crowd.open_table(channel, crowd.gather(guild, 2, playing=False))
        discord.application["id"], elsewhere.has_bot, before = "12345", False, dump()
        logins, old_board = discord.counters.identifies, crowd.boards[table].message.id

        status, said = await kozyr()
        assert (status, discord.counters.identifies) == (78, logins)
        assert "belongs to another Discord application" in said and "kozyr adopt" in said
        status, said = await kozyr("adopt", typed="n\n")
        assert (status, dump()) == (1, before) and "is not in: 1." in said

        assert (await kozyr("adopt", "--yes"))[0] == 0
        async with bot_inside(discord, unhurried(tmp_path, **settings)):
            await discord.until(lambda: crowd.boards[table].message.id != old_board, PATIENCE)


@pytest.mark.parametrize("without", ["", "DELETE FROM preferences;"])
async def test_a_released_database_is_not_even_upgraded_for_a_stranger(discord, without):
    with closing(sqlite3.connect(DATABASE)) as connection:
        sql = await asyncio.to_thread(RELEASED.read_text, "utf-8")
        connection.executescript(f"{sql}{without} PRAGMA journal_mode = WAL;")
    discord.add_guild()
    before = dump()
    assert (await kozyr())[0] == 78
    assert (dump(), inspect(DATABASE).version) == (before, 7)
