import signal

import psutil
import pytest

from benchmarks.loopback import BARE_BOT, BARE_MESSAGE, BotProcess, Loopback
from benchmarks.loopback.bare_bot import loopback_url


@pytest.fixture
async def server():
    async with Loopback() as server:
        yield server


def script(folder, source):
    path = folder / "script.py"
    path.write_text(source)
    return path


@pytest.mark.posix
async def test_the_bare_bot_answers_clicks_across_kills(server, tmp_path):
    guild = server.add_guild()
    ann = server.add_person(guild, "Ann")
    message = server.post(server.add_channel(guild), BARE_MESSAGE)
    async with BotProcess(server, tmp_path, script=BARE_BOT) as bot:
        clicks = [server.click(ann, message, "Click") for _ in range(20)]
        assert len({(await click.shown()).text for click in clicks}) == 20
        usage = bot.usage()
        assert usage.cpu_seconds > 0 and usage.rss_mb == usage.own_rss_mb > 0

        for _ in range(20):
            server.click(ann, message, "Click")
        await bot.kill()
        assert await bot.wait() == -signal.SIGKILL
        await server.until(lambda: not server.gateway.connected)
        assert server.click(ann, message, "Click").lost

        await bot.restart()
        assert (await server.click(ann, message, "Click").shown()).text == "Clicks: 1"
        assert await bot.terminate() == -signal.SIGTERM
    assert server.counters.identifies == 2


async def test_a_bot_that_exits_is_reported_with_its_log(server, tmp_path):
    bot = BotProcess(server, tmp_path, script=script(tmp_path, "raise SystemExit('No database')"))
    with pytest.raises(RuntimeError, match=r"(?s)exited with 1.*No database"):
        await bot.start()


async def test_the_bot_gets_only_the_settings_meant_for_it(server, tmp_path, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "inherited")
    monkeypatch.setenv("KOZYR_OTHER", "inherited")
    source = (
        "import os\nprint(os.getcwd())\n"
        "for item in os.environ.items():\n"
        "    if item[0].startswith(('DISCORD_', 'KOZYR_')): print(*item)"
    )
    settings = {"KOZYR_PACE": "0", "DISCORD_API_URL": ""}
    bot = BotProcess(server, tmp_path / "run", script=script(tmp_path, source), settings=settings)
    await bot.spawn()
    assert await bot.wait() == 0
    assert set(bot.log.splitlines()) == {
        str(bot.folder),
        f"DISCORD_TOKEN {server.token}",
        f"DISCORD_API_URL {server.api_url}",
        f"DISCORD_GATEWAY_URL {server.gateway_url}",
        f"KOZYR_DATABASE {bot.database}",
        "KOZYR_PACE 0",
    }


@pytest.mark.posix
async def test_children_are_measured_apart_and_killed_too(server, tmp_path):
    source = (
        "import os, signal, time\nsignal.signal(signal.SIGTERM, signal.SIG_IGN)\n"
        "if os.fork() == 0:\n"
        "    while time.process_time() < 0.05: pass\n"
        "    print(os.getpid())\n"
        "time.sleep(60)"
    )
    bot = BotProcess(server, tmp_path, script=script(tmp_path, source))
    await bot.spawn()
    child = psutil.Process(int(await server.until(lambda: bot.log)))
    usage = bot.usage()
    with pytest.raises(TimeoutError):
        await bot.terminate(within=0.05)
    assert 0 < usage.children_cpu_seconds <= usage.cpu_seconds
    assert 0 < usage.children_rss_mb < usage.rss_mb

    def gone():
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert await server.until(gone) and not bot.running


@pytest.mark.parametrize("name", ["DISCORD_API_URL", "DISCORD_GATEWAY_URL"])
@pytest.mark.parametrize("value", [None, "", "/api/v10", "http://["])
def test_the_bare_bot_needs_both_loopback_urls(name, value):
    with pytest.raises(SystemExit, match=name):
        loopback_url({} if value is None else {name: value}, name)
