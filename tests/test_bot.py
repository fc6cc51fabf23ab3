"""Starting the bot as an operator does, against a Discord of our own on the loopback."""

import asyncio
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks.loopback import Loopback
from data.config.env_file import read_env_file
from tests.flows.running import (
    PATIENCE,
    ROOT,
    TOKEN,
    home,  # noqa: F401
    kozyr,
    on_a_terminal,
    piped,
)

ENV = Path(".env")


@pytest.fixture(autouse=True)
async def discord(home, monkeypatch):  # noqa: F811
    async with Loopback(token=TOKEN) as discord:
        monkeypatch.setenv("DISCORD_API_URL", discord.api_url)
        monkeypatch.setenv("DISCORD_GATEWAY_URL", discord.gateway_url)
        monkeypatch.setenv("KOZYR_DATABASE", "kozyr.db")
        yield discord


async def run(*words):
    def finish():
        with piped(*words) as process:
            try:
                output = b"".join(process.communicate(timeout=PATIENCE)).decode()
            finally:
                process.kill()
        return process.returncode, output

    return await asyncio.to_thread(finish)


def test_with_no_token_and_no_terminal_it_says_so_and_stops():
    for words in ([], ["run"]):
        status, out, err = kozyr(*words)
        assert (status, out, err.count("\n")) == (78, "", 1)
        assert "Set DISCORD_TOKEN" in err


def test_a_bad_setting_is_beyond_a_restart():
    ENV.write_text("KOZYR_WORKERS=none")
    status, _, err = kozyr()
    assert status == 78
    assert "KOZYR_WORKERS is “none”" in err


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("KOZYR_DATABSE=club.db", "KOZYR_DATABSE is not a setting, and is ignored. Did you mean"),
        ("KOZIR_DATABASE=club.db", "Did you mean KOZYR_DATABASE?"),
        ("DATABASE=club.db", "Did you mean KOZYR_DATABASE?"),
        (f"DISCORD_BOT_TOKEN={TOKEN}", "Did you mean DISCORD_TOKEN?"),
        (f"KOZYR_TOKEN={TOKEN}", "Did you mean DISCORD_TOKEN?"),
        (f"TOKEN={TOKEN}", "Did you mean DISCORD_TOKEN?"),
        ("KOZYR_LANGUAGE=German", "It has de, en, ru"),
    ],
)
def test_a_likely_mistake_is_named_at_the_start(line, words):
    ENV.write_text(f"{line}\nDATABASE_URL=for another program")
    for command in ("run", "backup", "status"):
        err = kozyr(command).err
        assert words in err.splitlines()[0]
        assert TOKEN not in err and "DATABASE_URL" not in err


@pytest.mark.parametrize(
    "content", [b"not a database, though long enough to pass for one" * 9, None]
)
def test_a_database_that_cannot_be_used_is_beyond_a_restart(monkeypatch, content):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    database = Path("kozyr.db")
    database.write_bytes(content) if content else database.mkdir()
    with piped() as process:
        _, err = process.communicate(timeout=PATIENCE)
    assert (process.returncode, err.count(b"\n")) == (78, 1)
    assert (b"kozyr restore FILE" if content else b"is a folder") in err


def test_leaving_the_first_run_saves_nothing():
    with on_a_terminal() as screen:
        screen.answer("or the demo:", "\x04")
        assert screen.process.wait(PATIENCE) == 78
    assert not ENV.exists()


async def test_the_first_run_leads_from_no_token_to_the_invite_link(monkeypatch):
    monkeypatch.setenv("KOZYR_LOG_LEVEL", "debug")

    def first_run():
        ENV.write_text("# Мой бот\nKOZYR_PACE=2\nDISCORD_TOKEN=\n", "utf-8-sig")
        with on_a_terminal() as screen:
            for words in ("discord.com/developers", "Installation", "Public Bot"):
                screen.expect(words)
            screen.answer("or the demo:", "\n")
            screen.expect("Demo: the whole bot")
            screen.answer("Which one?", "2\n")
            screen.expect("Sunny for 2 players")
            screen.answer("Move:", "quit\n")
            screen.answer("or the demo:", "123456789012345678\n")
            screen.expect("not a bot token")
            screen.answer("or the demo:", f" Bot {TOKEN}\n")
            screen.expect("token is saved")
            screen.answer("oauth2/authorize", "\x03")
            screen.read_to_end()
            assert screen.process.wait(PATIENCE) == 0
        assert TOKEN.encode() not in screen.shown
        assert read_env_file() == {"DISCORD_TOKEN": TOKEN, "KOZYR_PACE": "2"}
        assert ENV.read_text(encoding="utf-8").startswith("# Мой бот\n")
        assert ENV.stat().st_mode & 0o777 == 0o600

    await asyncio.to_thread(first_run)
    status, output = await run("doctor")
    assert status == 0
    assert "[ok] Commands" in output
    assert TOKEN not in output


async def test_a_rejected_token_is_a_plain_message_and_beyond_a_restart(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "a.wrong.token")
    monkeypatch.setenv("KOZYR_LOG_LEVEL", "debug")
    status, output = await run()
    assert status == 78
    assert "DISCORD_TOKEN" in output.splitlines()[-1]
    assert "Traceback" not in output
    assert "a.wrong.token" not in output


async def test_no_network_is_a_plain_message_and_worth_a_restart(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("DISCORD_API_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}/api/v10")
        status, output = await run()
    assert status == 1
    assert "127.0.0.1" in output.splitlines()[-1]
    assert "Traceback" not in output


async def test_a_newer_database_is_beyond_a_restart(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    with closing(sqlite3.connect("kozyr.db")) as connection:
        connection.execute("PRAGMA user_version = 999")
    status, output = await run()
    assert status == 78
    assert "newer Kozyr" in output


def test_a_worker_process_that_imports_bot_loads_nothing_else():
    code = "import bot, sys; print(*{'cli', 'cogs', 'data', 'engine'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).strip() == b""
