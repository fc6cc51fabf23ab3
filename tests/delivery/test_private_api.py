"""Each private name works with the pinned discord.py, and the bot plays on without it."""

import re
from types import SimpleNamespace

import discord
import pytest

from cogs.delivery import private_api
from tests.flows.rig import EDITS
from tests.flows.running import ROOT


@pytest.fixture(autouse=True)
def always_asked(monkeypatch):
    monkeypatch.setattr(private_api, "RECENT_SECONDS", 0.0)


async def test_silence_stops_the_clocks_and_an_answer_starts_them(rig, monkeypatch):
    uptime = rig.bot.uptime
    await uptime.beat()
    assert uptime.is_up

    rig.discord.gateway.go_silent()
    with monkeypatch.context() as impatient:
        impatient.setattr(private_api, "PATIENCE_SECONDS", 0.3)
        await uptime.beat()
    assert uptime.trouble == "gateway"

    rig.discord.gateway.restore()
    await uptime.beat()
    assert uptime.is_up


async def test_computers_move_though_the_gateway_cannot_be_asked(rig, monkeypatch, caplog):
    await rig.stop()
    monkeypatch.delattr(discord.gateway.KeepAliveHandler, "beat")
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "send_heartbeat", None)
    await rig.start()
    assert "does without asking the gateway" in caplog.text
    (ann,) = rig.crowd.gather(rig.guild, 1)
    number = await rig.crowd.open_table(rig.channel, [ann], "jumma")
    await rig.until(lambda: rig.crowd.is_over(number) or "c" in rig.bot.room.tables[number].movers)


async def test_a_request_that_hangs_is_given_up(rig):
    message = rig.discord.post(rig.channel, {"content": "Hello"})
    rig.faults.delay(*EDITS, 3600)
    channel = rig.bot.get_partial_messageable(rig.channel.id)
    with rig.clock.fast(100), pytest.raises(TimeoutError):
        await channel.get_partial_message(message.id).edit(content="Bye")


@pytest.mark.settings(pictures=True)
async def test_a_picture_that_cannot_be_kept_is_uploaded_again(rig, monkeypatch):
    monkeypatch.delattr(discord.Attachment, "to_dict")
    party = await rig.deal()
    mover = await party.mover()
    waiting = next(person for person in party.people if person is not mover)
    hand = (
        await rig.until(
            lambda: (sight := party.hand(waiting)) and sight.offered("refresh") and sight
        )
    ).message
    fresh = await rig.discord.click(waiting, hand, "Refresh").shown()
    assert fresh.attachments and fresh.attachments != hand.attachments


def test_names_that_are_gone_stop_no_start(monkeypatch, caplog):
    monkeypatch.delattr(discord.http, "Route")
    private_api.point_at("http://127.0.0.1:1/api/v10", None)
    private_api.limit_requests(object(), None)
    assert caplog.text.count("does without") == 2


async def test_commands_are_registered_though_the_routes_cannot_be_used_directly():
    synced = []

    async def sync():
        synced.append(True)

    bot = SimpleNamespace(application_id=1, tree=SimpleNamespace(sync=sync))
    assert await private_api.registered_commands(bot) == []
    await private_api.register_commands(bot, [])
    assert synced


def test_no_other_module_reaches_into_the_library():
    reaching = re.compile(r"\.http\.|discord\.(gateway|http|state|webhook)\b|\._state\b")
    found = [
        path.name for path in ROOT.glob("cogs/**/*.py") if reaching.search(path.read_text("utf-8"))
    ]
    assert found == ["private_api.py"]
