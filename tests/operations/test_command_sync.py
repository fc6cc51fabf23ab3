"""Commands are sent when they differ, in the form that Discord takes."""

import pytest
from pydantic import SecretStr

from benchmarks.loopback import Loopback
from cogs.app import check_discord
from cogs.common import command_tree
from tests.flows.rig import bot_inside, unhurried

SYNCS = "PUT /applications/{application}/commands"
LAUNCH = {"id": "7", "type": 4, "name": "launch", "description": "", "handler": 2, "version": "1"}


@pytest.fixture
async def loopback():
    async with Loopback() as loopback:
        loopback.commands.append(dict(LAUNCH))
        yield loopback


@pytest.fixture
async def bot(loopback, tmp_path):
    async with bot_inside(loopback, unhurried(tmp_path)) as bot:
        yield bot


async def test_commands_are_sent_once_and_an_entry_point_stays(loopback, bot):
    commands = {command["name"]: command for command in loopback.commands}
    assert "play" in commands
    assert (commands["launch"]["id"], commands["launch"]["handler"]) == ("7", 2)
    await command_tree.sync(bot)
    assert loopback.counters.requests[SYNCS] == 1
    settings = bot.settings.model_copy(update={"token": SecretStr(loopback.token)})
    assert (await check_discord(settings)).commands_current

    assert not any("dm_permission" in command for command in command_tree.payload(bot))
    assert (commands["settings"]["contexts"], commands["help"]["contexts"]) == ([0], [0, 1])
    commands["help"]["dm_permission"] = True
    assert await command_tree.is_synced(bot), "Discord fills that in by itself"
    commands["help"]["contexts"] = None
    assert not await command_tree.is_synced(bot)
