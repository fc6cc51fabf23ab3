import asyncio
import zlib
from types import SimpleNamespace

import discord
import pytest
from yarl import URL

from benchmarks.loopback import Permission, Rate
from benchmarks.loopback.components import check_message
from benchmarks.loopback.errors import ApiError
from tests.flows.loopback import picture, refusal, screen


async def test_a_message_is_kept_as_sent_with_the_sizes_of_its_files(scene):
    view = screen("Козырь", "a.png", "b.png")
    sent = await scene.room.send(view=view, files=[picture("a.png"), picture("b.png", 11)])
    [stored] = scene.server.messages(scene.channel)
    assert stored.components == view.to_components()
    assert [file[1:] for file in stored.attachments] == [("a.png", 30_000), ("b.png", 11)]
    assert stored.text == "Козырь"
    assert [button.label for button in stored.buttons] == ["Play"]
    assert stored.selects[0].options == {"A": "Ace", "K": "King"}
    fetched = await scene.room.fetch_message(sent.id)
    assert discord.ui.LayoutView.from_message(fetched).find_item(7).content == "Козырь"


async def test_an_edit_keeps_only_the_attachments_it_lists(scene):
    sent = await scene.room.send(view=screen("1", "a.png"), file=picture("a.png"))
    sent = await sent.edit(view=screen("2", "a.png"))
    both = screen("3", "a.png", "b.png")
    assert not sent.attachments
    (kept,) = scene.server.messages(scene.channel)[0].attachments
    unnamed = SimpleNamespace(to_dict=lambda: {"id": kept.id})
    assert await refusal(sent.edit(view=screen("3", "a.png"), attachments=[unnamed])) == (
        400,
        50035,
    )
    listed = SimpleNamespace(to_dict=lambda: {"id": kept.id, "filename": "a.png"})
    sent = await sent.edit(view=both, attachments=[listed, picture("b.png")])
    first, second = scene.server.messages(scene.channel)[0].attachments
    assert (first, second.filename) == (kept, "b.png")
    assert await refusal(sent.edit(view=both, attachments=[picture("b.png")])) == (400, 50035)
    assert await refusal(sent.edit(content="plain again", view=None)) == (400, 50035)
    assert scene.server.messages(scene.channel)[0].edits == 2


async def test_subscribers_hear_of_each_change_in_order(scene):
    changes = []
    unsubscribe = scene.server.subscribe(changes.append)
    sent = await scene.room.send("one")
    await sent.edit(content="two")
    await sent.delete()
    unsubscribe()
    await scene.room.send("unheard")
    heard = [(change.kind, change.message.text) for change in changes]
    assert heard == [("create", "one"), ("edit", "two"), ("delete", "two")]
    assert changes[0].at <= changes[1].at <= changes[2].at
    assert await refusal(sent.edit(content="three")) == (404, 10008)


def text(content):
    return {"type": 10, "content": content}


def row(*custom_ids):
    buttons = [{"type": 2, "style": 1, "label": "x", "custom_id": name} for name in custom_ids]
    return {"type": 1, "components": buttons}


def v2(*components, **fields):
    return {"flags": 1 << 15, "components": components, **fields}


async def test_bodies_are_held_to_the_limits(scene):
    scene.server.limits.send_rate = Rate(100, 1)
    path = f"/channels/{scene.channel.id}/messages"
    for body in (v2(*[text("x")] * 38, row("a")), v2(text("x" * 2000), text("я" * 2000))):
        assert (await scene.request("POST", path, json=body))[0] == 200
    select = {"type": 3, "custom_id": "s", "options": [{"label": "a", "value": "a"}]}
    for body, why in [
        (v2(*[text("x")] * 39, row("a")), "not 41"),
        (v2(text("x" * 2000), text("x" * 2001)), "not 4001"),
        (v2(row("a"), row("a")), "'a' is used twice"),
        (v2(text("a") | {"id": 3}, text("b") | {"id": 3}), "3 is used twice"),
        (v2(row(*"abcdef")), "1 to 5"),
        (v2(row("a" * 101)), "1 to 100"),
        (v2(text("x"), content="x"), "no content"),
        (v2({"type": 12, "items": [{"media": {"url": "attachment://a.png"}}]}), "not attached"),
        (v2({"type": 1, "components": [select | {"max_values": 2}]}), "max_values"),
        (v2({"type": 10}), "malformed"),
        ({"components": [text("x")]}, "without the Components V2 flag"),
        ({"content": "x", "nonce": "n" * 26}, "25 characters"),
        ({}, "empty message"),
    ]:
        status, _, answer = await scene.request("POST", path, json=body)
        assert status == 400
        assert why in answer["message"]
    assert (await scene.request("POST", path, data=b"{"))[2]["code"] == 50109
    assert len(scene.server.messages(scene.channel)) == 2


async def test_a_nonce_returns_the_first_message_for_a_while(scene):
    first = await scene.room.send("one", nonce="table-1")
    assert (await scene.room.send("two", nonce="table-1")).id == first.id
    unenforced = {"content": "three", "nonce": "table-1"}
    await scene.request("POST", f"/channels/{scene.channel.id}/messages", json=unenforced)
    scene.server.limits.nonce_seconds = 0
    await scene.room.send("four", nonce="table-1")
    assert [m.text for m in scene.server.messages(scene.channel)] == ["one", "three", "four"]


async def test_history_pages_both_ways(scene):
    ids = [scene.server.post(scene.channel, {"content": str(n)}).id for n in range(120)]
    assert [m.id async for m in scene.room.history(limit=None)] == ids[::-1]
    assert [m.id async for m in scene.room.history(limit=None, oldest_first=True)] == ids


async def test_the_message_written_longest_ago_is_forgotten(scene):
    scene.server.limits.messages_kept = 2
    table = await scene.room.send("table")
    await scene.room.send("old")
    await table.edit(content="table again")
    await scene.room.send("new")
    assert [m.text for m in scene.server.messages(scene.channel)] == ["table again", "new"]


async def test_closed_dms_fail_only_on_send(scene):
    dm = await scene.bot.create_dm(discord.Object(scene.ann.id))
    sent = await dm.send("hand")
    scene.ann.dms_open = False
    opened = await scene.bot.http.start_private_message(scene.ann.id)
    assert int(opened["id"]) == dm.id
    assert await refusal(dm.send("nudge")) == (403, 50007)
    await sent.edit(content="new hand")
    assert [m.text for m in scene.server.dms(scene.ann)] == ["new hand"]
    assert scene.server.counters.invalid_requests == 1


async def test_someone_who_left_is_no_member_and_takes_no_dms(scene):
    assert (await scene.room.guild.fetch_member(scene.ann.id)).display_name == "Ann"
    scene.server.leave(scene.guild, scene.ann)
    assert await refusal(scene.room.guild.fetch_member(scene.ann.id)) == (404, 10007)
    dm = await scene.bot.create_dm(discord.Object(scene.ann.id))
    assert await refusal(dm.send("hello")) == (403, 50278)


async def test_only_allowed_mentions_notify(scene):
    mention = f"<@{scene.ann.id}>"
    await scene.room.send(mention, allowed_mentions=discord.AllowedMentions.none())
    await scene.room.send(mention, allowed_mentions=discord.AllowedMentions(users=[scene.ann]))
    assert [m.pinged for m in scene.server.messages(scene.channel)] == [(), (scene.ann.id,)]


async def test_threads_start_with_or_without_a_message(scene):
    starter = await scene.room.send("lobby")
    first = await starter.create_thread(name="One")
    second = await scene.room.create_thread(name="Two", type=discord.ChannelType.public_thread)
    assert first.id == starter.id
    await scene.server.until(lambda: scene.bot.get_channel(second.id))
    assert await refusal(starter.create_thread(name="Again")) == (400, 160004)
    await second.edit(name="Done", archived=True)
    fetched = await scene.bot.fetch_channel(second.id)
    assert (fetched.name, fetched.archived) == ("Done", True)
    assert await refusal(second.edit(name="Other")) == (400, 50083)
    assert not (await second.edit(archived=False)).archived


async def test_archived_and_locked_threads(scene):
    thread = scene.server.add_thread(scene.channel, "Table")
    room = scene.bot.get_partial_messageable(thread.id)
    sent = await room.send("table")
    scene.server.set_thread(thread, archived=True)
    assert await refusal(sent.edit(content="x")) == (400, 50083)
    await room.send("wake up")
    assert (await sent.edit(content="x")).content == "x"
    scene.server.set_thread(thread, archived=True, locked=True)
    assert await refusal(room.send("wake up")) == (403, 160005)


async def test_permissions_channels_and_servers_can_be_lost(scene):
    server, room = scene.server, scene.room
    server.deny(scene.channel, Permission.ATTACH_FILES)
    await server.until(lambda: not room.permissions_for(room.guild.me).attach_files)
    assert await refusal(room.send(file=picture("a.png"))) == (403, 50013)
    await room.send("text still goes")
    server.remove_bot(scene.guild)
    assert await refusal(room.send("x")) == (403, 50001)
    await server.until(lambda: not scene.bot.guilds)
    server.delete_channel(scene.channel)
    assert await refusal(room.send("x")) == (404, 10003)


async def test_until_names_what_it_waited_for(scene):
    with pytest.raises(TimeoutError, match="a trophy"):
        await scene.server.until(lambda: None, 0.01, "a trophy")
    sending = asyncio.create_task(scene.room.send("here"))
    [message] = await scene.server.until(lambda: scene.server.messages(scene.channel))
    assert message.id == (await sending).id


async def test_a_client_logs_in_and_sees_its_server(scene):
    guild = scene.bot.get_guild(scene.guild.id)
    assert scene.bot.application.name == guild.me.name == "Kozyr"
    assert guild.me.guild_permissions.value == 309237763072
    assert scene.room.permissions_for(guild.me).attach_files
    assert URL(scene.server.api_url).host == "127.0.0.1"
    assert not scene.server.counters.errors


@pytest.mark.parametrize(
    "part",
    [
        {"type": 10, "content": " \n"},
        {"type": 1, "components": [{"type": 2, "style": 2, "label": " ", "custom_id": "a"}]},
        {"type": 1, "components": [{"type": 6, "custom_id": "a", "min_values": 0}]},
        {"type": 12, "items": [{"media": {"url": "https://a.example/a.png"}, "description": ""}]},
        {"type": 12, "items": [{"media": {"url": "a.png"}}]},
        {"type": 13, "file": {"url": "https://a.example/a.txt"}},
    ],
)
def test_blank_parts_are_refused(part):
    with pytest.raises(ApiError):
        check_message([part], True, {"a.png"})


async def test_the_gateway_compresses_as_it_is_asked(scene):
    url = f"{scene.server.gateway_url}?compress=zlib-stream"
    async with scene.http.ws_connect(url) as socket:
        assert b'"op": 10' in zlib.decompressobj().decompress(await socket.receive_bytes())
