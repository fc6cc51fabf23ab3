import asyncio

import aiohttp
import discord
import pytest
from yarl import URL

from benchmarks.loopback import NoAnswer, Rate
from tests.flows.loopback import Client, refusal, running

SENDS = "/channels/*/messages"


async def test_a_wrong_token_is_refused(scene):
    async with Client() as stranger:
        with pytest.raises(discord.LoginFailure):
            await stranger.login("wrong")
    assert scene.server.counters.invalid_requests == 1
    async with scene.http.ws_connect(scene.server.gateway_url) as socket:
        assert (await socket.receive_json())["op"] == 10
        await socket.send_json({"op": 1, "d": None})
        assert (await socket.receive_json())["op"] == 11
        await socket.send_json({"op": 2, "d": {"token": "wrong"}})
        assert (await socket.receive()).data == 4004


async def test_a_channel_takes_five_sends_and_five_edits(scene):
    path, body = f"/channels/{scene.channel.id}/messages", {"content": "x"}
    sends = [await scene.request("POST", path, json=body) for _ in range(6)]
    edited = f"{path}/{sends[0][2]['id']}"
    edits = [await scene.request("PATCH", edited, json=body) for _ in range(6)]
    for answers in (sends, edits):
        assert [status for status, _, _ in answers] == [200] * 5 + [429]
        assert [headers["X-RateLimit-Remaining"] for _, headers, _ in answers] == list("432100")
        _, headers, refused = answers[-1]
        assert headers["X-RateLimit-Scope"] == "user" and headers["Via"]
        assert 0 < refused["retry_after"] == float(headers["X-RateLimit-Reset-After"]) <= 5.001
        assert refused["global"] is False
    assert sends[0][1]["X-RateLimit-Bucket"] != edits[0][1]["X-RateLimit-Bucket"]
    other = scene.server.add_channel(scene.guild)
    assert (await scene.request("POST", f"/channels/{other.id}/messages", json=body))[0] == 200
    assert (scene.server.counters.route_429s, scene.server.counters.global_429s) == (2, 0)


async def test_discord_py_keeps_to_a_limit_by_its_headers(scene):
    scene.server.limits.send_rate = Rate(2, 0.1)
    for number in range(5):
        await scene.room.send(str(number))
    assert len(scene.server.messages(scene.channel)) == 5
    assert scene.server.counters.route_429s == 0


async def test_the_global_limit_spares_interactions():
    async with running() as scene:
        limits, counters = scene.server.limits, scene.server.counters
        assert limits.global_rate == Rate(50, 1)
        message = await scene.post()
        limits.global_rate = Rate(counters.global_requests.total(), 60)
        while (answer := await scene.request("GET", "/users/@me"))[0] == 200:
            assert counters.global_requests.total() < 20
        status, headers, body = answer
        assert (status, body["global"], headers["X-RateLimit-Global"]) == (429, True, "true")
        assert headers["X-RateLimit-Scope"] == "global"
        _, interaction = await scene.click(message)
        await interaction.response.defer()
        await interaction.followup.send("still here")
        assert (counters.global_429s, counters.route_429s, counters.invalid_requests) == (1, 0, 1)


async def test_injected_refusals_strike_only_what_they_name(scene):
    scene.server.limits.send_rate = Rate(100, 1)
    faults = scene.server.faults
    outage = faults.fail("POST", SENDS, status=503)
    faults.fail("POST", SENDS, code=50013)
    faults.rate_limit("POST", SENDS, retry_after=0.01, times=2)
    await scene.bot.fetch_channel(scene.channel.id)
    assert outage.hits == 0
    assert await refusal(scene.room.send("a")) == (503, 0)
    assert await refusal(scene.room.send("b")) == (403, 50013)
    await scene.room.send("c")
    assert [message.text for message in scene.server.messages(scene.channel)] == ["c"]
    assert scene.server.counters.errors == {503: 1, 50013: 1, 429: 2}


@pytest.mark.parametrize(("when", "posted"), [("before", 0), ("after", 1)])
@pytest.mark.posix
async def test_a_connection_reset(scene, when, posted):
    scene.server.faults.reset("POST", SENDS, when=when)
    with pytest.raises(aiohttp.ClientOSError, match="reset"):
        await scene.room.send("table", nonce="once")
    assert len(scene.server.messages(scene.channel)) == posted
    await scene.room.send("table", nonce="once")
    assert len(scene.server.messages(scene.channel)) == 1


async def test_a_slow_channel_delays_no_other(scene):
    other = scene.server.add_channel(scene.guild)
    slow = scene.server.faults.slow_channel(scene.channel, 60)
    held = asyncio.create_task(scene.room.send("slow"))
    await scene.server.until(lambda: slow.hits)
    await scene.bot.get_partial_messageable(other.id).send("quick")
    assert not held.done() and not scene.server.messages(scene.channel)
    slow.cancel()
    await scene.bot.fetch_channel(scene.channel.id)
    assert slow.hits == 1
    held.cancel()


async def test_a_half_received_request_has_no_effect(scene, caplog):
    url = URL(scene.server.api_url)
    _, writer = await asyncio.open_connection(url.host, url.port)
    writer.write(
        f"POST {url.path}/channels/{scene.channel.id}/messages HTTP/1.1\r\nHost: {url.host}\r\n"
        f"Authorization: Bot {scene.server.token}\r\nContent-Length: 99\r\n\r\n"
        '{"content": "half"}'.encode()
    )
    await scene.room.send("whole")
    writer.close()
    await scene.server.until(lambda: scene.server.counters.broken_requests)
    assert [message.text for message in scene.server.messages(scene.channel)] == ["whole"]
    assert not [record for record in caplog.records if record.name.startswith("aiohttp")]


@pytest.mark.parametrize(("resumable", "logins"), [(True, (1, 1)), (False, (2, 0))])
async def test_a_resume_replays_events_and_expired_clicks(scene, resumable, logins):
    server, message = scene.server, await scene.post()
    server.gateway.drop(resumable=resumable, down_for=60)
    server.limits.answer_seconds = 0.01
    thread = server.add_thread(scene.channel, "Missed")
    await asyncio.sleep(0.05)
    lost = server.click(scene.ann, message, "Play")
    with pytest.raises(NoAnswer, match="not connected"):
        await lost.answered()
    server.limits.answer_seconds = 30
    server.gateway.restore()
    await server.until(lambda: scene.bot.get_channel(thread.id))
    if resumable:
        assert await refusal((await scene.bot.received()).response.defer()) == (404, 10062)
    click, interaction = await scene.click(message)
    assert interaction.id == click.id
    assert (server.counters.identifies, server.counters.resumes) == logins
    assert (server.counters.lost_interactions, server.counters.missed_acks) == (1, 0)


async def test_a_click_cut_off_on_its_way_is_replayed_once(scene):
    message = await scene.post()
    click = scene.server.click(scene.ann, message, "Play")
    scene.server.gateway.drop(down_for=0.02)
    assert (await scene.bot.received()).id == click.id
    second, interaction = await scene.click(message)
    assert interaction.id == second.id


async def test_each_server_is_on_its_own_shard():
    async with running(shards=2) as scene:
        assert scene.server.gateway.connected and len(scene.bot.shards) == 2
        [shard] = [n for n, s in scene.server.gateway.sessions.items() if s.sequence == 2]
        assert scene.room.guild.shard_id == shard
        click, interaction = await scene.click()
        assert interaction.id == click.id
