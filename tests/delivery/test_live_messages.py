"""Screens arrive, or their owners are called; and what is there already is not sent again."""

import asyncio

import pytest

from benchmarks.loopback import ChannelType, Rate
from cogs.ui.parts import Note
from tests.flows.rig import ANSWERS, EDITS

THREADS = "POST", "/channels/*/threads"
DM_OPENINGS = "POST /users/@me/channels"
LOGIN = {
    "GET /users/@me",
    "GET /oauth2/applications/@me",
    "GET /applications/{application}/commands",
    "GET /gateway/bot",
}


@pytest.mark.parametrize("mishap", ["hangs", "is limited for minutes"])
async def test_a_mover_whose_dm_is_stuck_is_called_in_the_channel(rig, mishap):
    party = await rig.deal("jumma", speed="normal")
    mover = await party.mover()
    await rig.quiet()
    others = [person for person in party.people if person is not mover]
    for person in others:
        route = "PATCH", f"/channels/{rig.discord.dm(person).id}/*"
        if mishap == "hangs":
            rig.faults.delay(*route, 3600, times=None)
        else:
            rig.faults.rate_limit(*route, retry_after=280, times=None)
    await party.move()
    await rig.until(lambda: any(map(party.calls_to, others)), within=8, speed=10)
    if mishap == "hangs":
        rig.faults.clear()
        await rig.until(lambda: any(party.hand(other).stamp for other in others), speed=10)
    else:
        assert rig.discord.counters.route_429s == len(others)


@pytest.mark.parametrize("ends", [False, True])
async def test_an_edit_that_lands_after_it_was_given_up_is_written_over(rig, ends):
    party = await rig.deal()
    await party.mover()
    await rig.quiet()
    rig.discord.expire_tokens()
    late = rig.faults.delay("PATCH", f"/channels/{rig.channel.id}/*", 2)
    await party.move()
    await rig.until(lambda: late.hits)
    before = party.board
    await (party.close() if ends else party.move())
    await rig.until(lambda: party.board is not before, speed=20)
    newer = party.board
    await rig.until(lambda: party.board.text != newer.text)
    await rig.until(lambda: party.board.text == newer.text, speed=30)


async def test_a_request_that_hangs_as_the_last_of_its_rate_limit_is_given_up_too(rig):
    rig.discord.limits.send_rate = Rate(2, 3600)
    channel = rig.bot.get_channel(rig.channel.id)
    await channel.send("One")
    rig.faults.delay("POST", "/channels/*", 3600)
    second = asyncio.create_task(channel.send("Two"))
    await rig.until(second.done, within=4, speed=10)
    assert isinstance(second.exception(), TimeoutError)


async def test_a_global_rate_limit_that_outlasts_a_request_s_time_ends(rig):
    party = await rig.deal()
    await party.mover()
    rig.faults.rate_limit(*EDITS, retry_after=1, is_global=True)
    await party.move()
    await rig.until(lambda: rig.discord.counters.global_429s)
    await asyncio.sleep(0.1)
    with rig.clock.fast(200):
        await asyncio.sleep(0.5)
    await rig.deal(channel=rig.discord.add_channel(rig.guild))


async def test_a_restart_and_a_blip_cost_no_request_where_screens_are_current(rig):
    mod = rig.person("Mod", permissions=1 << 5)
    await rig.discord.command(mod, rig.channel, "results post", game="sunny").shown()
    party = await rig.deal()
    await party.move()
    await rig.deal("jumma", rig.discord.add_channel(rig.guild), closed_dms=1)
    await rig.quiet()
    await rig.stop()
    rig.discord.counters.reset()
    await rig.start()
    await rig.quiet()
    rig.discord.gateway.drop()
    await rig.until(lambda: rig.discord.counters.resumes and rig.bot.uptime.is_up)
    await rig.quiet()
    assert rig.discord.counters.requests.keys() <= LOGIN
    await party.move()


async def test_a_screen_that_was_behind_at_a_restart_is_brought_up_to_date(rig):
    party = await rig.deal()
    await party.mover()
    await rig.quiet()
    await rig.stop()
    await rig.start()
    rig.faults.fail(*EDITS, status=503, times=None)
    before = party.board
    await party.move()
    await rig.stop()
    rig.faults.clear()
    await rig.start()
    await rig.until(lambda: party.board.text != before.text)
    await party.move()


async def test_an_old_message_that_takes_no_more_edits_is_replaced_without_waiting(rig):
    party = await rig.deal()
    await party.mover()
    await rig.quiet()
    old = party.board
    rig.discord.expire_tokens()
    rig.discord.limits.old_seconds, rig.discord.limits.old_edit_rate = 0, Rate(0, 5)
    await party.move()
    await rig.until(lambda: party.board.id != old.id, within=4)


async def mid_game(rig):
    """A casual table at rest after one move, with its mover and their hand."""
    party = await rig.deal(rated=False)
    await party.move()
    mover = await party.mover()
    await rig.quiet()
    return party, mover, party.hand(mover)


@pytest.mark.settings(pictures=True)
async def test_an_unchanged_picture_is_not_uploaded_again(rig):
    party, mover, hand = await mid_game(rig)
    before = hand.message
    hinted = await rig.discord.click(mover, before, hand.offered("hint")[0]).shown()
    assert hinted.text != before.text
    assert hinted.attachments == before.attachments != ()

    await party.move()
    assert party.hand(mover).message.attachments not in (before.attachments, ())


@pytest.mark.settings(pictures=True)
async def test_a_picture_that_discord_will_not_keep_is_uploaded_anew(rig):
    _, mover, hand = await mid_game(rig)
    before = hand.message
    rig.faults.fail(*ANSWERS, status=400)
    hinted = await rig.discord.click(mover, before, hand.offered("hint")[0]).shown()
    assert hinted.text != before.text
    assert hinted.attachments not in (before.attachments, ())


@pytest.mark.settings(pictures=True)
@pytest.mark.parametrize("status", [400, 413])
async def test_a_picture_that_discord_rejects_gives_way_to_text(rig, status):
    party = await rig.deal()
    await party.mover()
    rig.faults.fail("*", "*", status=status, times=None, uploads_only=True)
    await party.move()
    await party.move()
    opened = await party.press_my_hand(await party.mover()).shown()
    assert opened.controls
    assert not opened.attachments
    await rig.until(lambda: not party.board.attachments)

    rig.faults.clear()
    await party.move()
    await rig.until(lambda: party.board.attachments)


@pytest.mark.parametrize("mishap", ["hangs", "is limited for minutes"])
async def test_a_table_whose_thread_is_slow_in_coming_uses_the_channel(rig, mishap):
    await rig.deal()
    if mishap == "hangs":
        rig.faults.delay(*THREADS, 3600, times=None)
    else:
        rig.discord.limits.thread_rate = Rate(0, 280)
    for name, speed in (("Boris", "slow"), ("Clara", "fast")):
        tables = len(rig.crowd.boards)
        rig.discord.command(rig.person(name), rig.channel, "play jumma", speed=speed)
        await rig.until(lambda: len(rig.crowd.boards) > tables, within=8, speed=5)  # noqa: B023
    assert {board.message.channel for board in rig.crowd.boards.values()} == {rig.channel}
    assert rig.discord.counters.requests["POST /channels/{channel}/threads"] == 1


async def test_an_announcement_channel_gets_its_own_type_of_thread(rig):
    news = rig.discord.add_channel(rig.guild, kind=ChannelType.ANNOUNCEMENT)
    await rig.deal(channel=news)
    party = await rig.deal(channel=news)
    assert party.board.channel.type is ChannelType.ANNOUNCEMENT_THREAD


async def test_a_table_that_loses_its_forum_post_goes_on_by_dm(rig):
    post = rig.discord.add_thread(rig.discord.add_channel(rig.guild, kind=ChannelType.FORUM), "Us")
    party = await rig.deal(channel=post)
    rig.discord.delete_channel(post)
    for _ in range(3):
        await party.move()
        await rig.quiet(0.1)
    assert rig.bot.presenter.public(party.table).blocked
    assert not rig.discord.counters.errors[40058], "nothing is sent to the forum itself"


async def test_a_finished_table_s_thread_is_archived(rig):
    await rig.deal()
    party = await rig.deal()
    thread = party.board.channel
    await party.close()
    await rig.until(lambda: not rig.bot.room.tables.get(party.number))
    await rig.until(lambda: thread.archived, speed=200)


@pytest.mark.settings(pace=1)
async def test_dms_are_opened_at_a_pace_that_discord_takes(rig):
    rig.discord.limits.dm_rate = Rate(40, 1)
    people = rig.crowd.gather(rig.guild, 60, playing=False)
    people[-1].dms_open, closed = False, []

    async def note_closed():
        closed.append(True)

    for person in people:
        rig.bot.sender.dms.tell(person.id, Note("You are in."), note_closed)
    await rig.until(lambda: closed and all(map(rig.discord.dms, people[:-1])), speed=5)
    assert (closed, rig.discord.counters.errors[40003]) == ([True], 0)


async def test_after_40003_no_dm_is_opened_for_a_while(rig):
    ann, *others = people = rig.crowd.gather(rig.guild, 5, playing=False)
    refused = rig.faults.fail("POST", "/users/@me/channels", code=40003)
    rig.bot.sender.dms.tell(ann.id, Note("You are in."))
    await rig.until(lambda: refused.hits)
    await rig.quiet(0.1)
    for person in others:
        rig.bot.sender.dms.tell(person.id, Note("You are in."))
    await rig.quiet(0.1)
    assert rig.discord.counters.requests[DM_OPENINGS] == 1
    await rig.until(lambda: all(map(rig.discord.dms, people)), speed=30)


@pytest.mark.settings(pace=1)
async def test_two_messages_for_one_person_take_one_place_in_the_line_for_dms(rig):
    people = rig.crowd.gather(rig.guild, 20, playing=False)
    for words in ("You are in.", "Your hand."):
        for person in people:
            rig.bot.sender.dms.tell(person.id, Note(words))

    def all_have(count):
        return all(len(rig.discord.dms(person)) >= count for person in people)

    await rig.until(lambda: all_have(1), speed=5)
    # By a clock that stands all but still, only what waits for no further turn arrives.
    await rig.until(lambda: all_have(2), within=10, speed=0.01)
    assert rig.discord.counters.requests[DM_OPENINGS] == len(people)
