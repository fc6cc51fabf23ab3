"""The real process is started, stopped, killed, backed up and restored."""

import os
import signal
import socket
import time
from contextlib import suppress
from random import Random
from unittest.mock import patch

import psutil
import pytest

from benchmarks import crash
from benchmarks.crowd import UNHURRIED, no_limits, open_hall
from benchmarks.loopback import BotProcess, Loopback, payloads
from benchmarks.loopback.model import BOT_PERMISSIONS
from tests.flows.party import PATIENCE, deal, open_lobby, tamper

SYNCS = "PUT /applications/{application}/commands"
AN_HOUR_AGO = """
    UPDATE memos SET value = value - 3600 WHERE name = 'heartbeat';
    UPDATE tables SET document = json_set(document,
        '$.clock.deadline', json_extract(document, '$.clock.deadline') - 3600,
        '$.clock.set_at', json_extract(document, '$.clock.set_at') - 3600);
"""


@pytest.fixture
async def hall():
    async with open_hall(UNHURRIED | {"KOZYR_LOG_LEVEL": "debug"}, no_limits()) as hall:
        yield hall


async def beside(hall, folder, *args):
    """The status and output of another `kozyr`, on the running bot's database."""
    settings = {"KOZYR_DATABASE": str(hall.bot.database)}
    other = BotProcess(hall.discord, folder, args=args, settings=settings)
    await other.spawn()
    try:
        return await other.wait(PATIENCE), other.log
    finally:
        await other.kill()


def is_dead(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


async def test_kills_at_random_moments_cost_nothing():
    async with open_hall(UNHURRIED | {"KOZYR_PICTURES": "false"}, no_limits()) as hall:
        hall.set_rhythm(0.1)
        await hall.fill(2, 0)
        await crash.kill_at_random(hall, 3, Random(1), lambda: None)
        await crash.play_out(hall, PATIENCE)
        assert crash.damage(hall) == dict.fromkeys(crash.COUNTERS, 0)
        assert any(tap.accepted for tap in hall.ledger.moves)


async def test_an_hour_after_a_kill_old_buttons_work_and_no_clock_has_run(hall):
    party, lobby = await deal(hall), await open_lobby(hall)
    await party.move()
    mover = await party.mover()
    hand, board, before = party.hand(mover), lobby.board, party.stored
    await hall.bot.kill()
    tamper(hall.bot, AN_HOUR_AGO)
    restarted = time.time()
    await hall.bot.start()

    await party.until(lambda: party.stored.clock.deadline > restarted, "the time to be given back")
    assert party.stored.movers == before.movers
    assert (await hall.crowd.tap(mover, hand)).accepted
    joined = await hall.discord.click(lobby.people[1], board, "Join").shown(PATIENCE)
    assert (joined.id, len(lobby.stored.seats)) == (board.id, 2)
    await party.converged()
    assert hall.ledger.double_messages() == 0


@pytest.mark.posix
async def test_sigterm_is_clean_and_commands_are_sent_only_when_they_differ(hall):
    bot, discord = hall.bot, hall.discord
    invite = f"oauth2/authorize?client_id={payloads.BOT.id}"
    (line,) = (line for line in bot.log.splitlines() if invite in line)
    assert f"permissions={int(BOT_PERMISSIONS)}" in line
    party = await deal(hall)
    await party.move()
    hall.crowd.play(*party.people)
    assert await bot.terminate(PATIENCE) == 0
    hall.crowd.rest(*party.people)
    await party.until(lambda: not discord.gateway.sessions, "the bot's goodbye")
    assert not bot.database.with_name("kozyr.db-wal").exists()

    await bot.start()
    assert discord.counters.requests[SYNCS] == 1
    await party.converged()
    assert hall.ledger.lost_moves() == 0

    await bot.terminate(PATIENCE)
    dropped = discord.commands.pop()
    await bot.start(wait_for_ready=False)
    assert discord.counters.requests[SYNCS] == 2
    assert dropped["name"] in (command["name"] for command in discord.commands)

    log = bot.log_path.read_text()
    assert " DEBUG " in log
    for unwanted in ("Traceback", " ERROR ", "was never", discord.token):
        assert unwanted not in log
    assert not any(tap.interaction.token in log for tap in hall.ledger.moves)


async def test_a_second_bot_is_refused_but_a_backup_is_not_and_it_restores(hall, tmp_path):
    bot, party = hall.bot, await deal(hall)
    status, output = await beside(hall, tmp_path)
    assert status == 1
    assert output.startswith("Another Kozyr is running")
    assert hall.discord.counters.identifies == 1

    await party.move(2)
    await party.converged()
    saved, backup = party.stored, tmp_path / "backup.db"
    assert (await beside(hall, tmp_path, "backup", str(backup)))[0] == 0
    await party.move(2)
    assert party.stored.stamp > saved.stamp

    # Killed, so that the later moves are still in the write-ahead log.
    await bot.kill()
    assert (await beside(hall, tmp_path, "restore", str(backup), "--yes"))[0] == 0
    await bot.start()
    assert party.stored.play.record == saved.play.record
    await party.converged()
    await party.move()


@pytest.mark.posix
async def test_workers_do_not_outlive_a_killed_bot(hall):
    party = await deal(hall, computers=("hard", "hard"))
    hall.crowd.play(*party.people)
    bot = psutil.Process(hall.bot.pid)

    def thinking():
        return any("spawn_main" in " ".join(child.cmdline()) for child in bot.children())

    await party.until(thinking, "a worker")
    children = bot.children(recursive=True)
    os.kill(bot.pid, signal.SIGKILL)
    try:
        await party.until(lambda: all(map(is_dead, children)), "the workers to end")
    finally:
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()


async def test_with_no_network_even_the_debug_log_keeps_the_token(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        closed = f"http://127.0.0.1:{deaf.getsockname()[1]}/api/v10"
        async with Loopback() as discord:
            bot = BotProcess(discord, tmp_path, settings={"KOZYR_LOG_LEVEL": "debug"})
            with patch.object(Loopback, "api_url", closed):
                await bot.spawn()
            assert await bot.wait(PATIENCE) == 1
    assert bot.log.splitlines()[-1].startswith("Cannot reach Discord at 127.0.0.1")
    assert discord.token not in bot.log
