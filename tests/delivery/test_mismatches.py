"""What the real Discord is known to do, and a plainer simulation would hide."""

import pytest

from benchmarks.loopback import Permission
from cogs.delivery.private_api import KeptPicture
from tests.flows.rig import ANSWERS


async def hint(rig):
    """A table with hints, its mover's hand, and their tap on Hint."""
    (ann,) = rig.crowd.gather(rig.guild, 1, playing=False)
    number = await rig.crowd.open_table(rig.channel, [ann], "jumma", speed="slow")
    await rig.until(lambda: (hand := rig.crowd.hands.get((ann, number))) and hand.offered("hint"))
    await rig.quiet()
    return ann, rig.crowd.hands[ann, number].message


@pytest.mark.settings(pictures=True)
async def test_a_hint_keeps_the_picture_that_is_there(rig):
    ann, hand = await hint(rig)
    hinted = await rig.discord.click(ann, hand, "Hint").shown()
    assert "💡" in hinted.text
    assert hinted.attachments == hand.attachments
    assert not rig.discord.counters.errors


@pytest.mark.settings(pictures=True)
async def test_a_refused_request_is_not_sent_again_after_a_deferral(rig):
    ann, hand = await hint(rig)
    rig.faults.fail(*ANSWERS, code=50035)
    rig.faults.fail(*ANSWERS, status=503, times=10, uploads_only=True)
    rig.discord.counters.reset()
    hinted = await rig.discord.click(ann, hand, "Hint").shown()
    assert hinted.attachments
    assert "PATCH @original with a kept file" not in rig.discord.counters.kinds


@pytest.mark.settings(pictures=True)
async def test_a_placeholder_is_filled_in_words_after_one_refusal(rig):
    party = await rig.deal()
    mover = await party.mover()
    await rig.quiet()
    rig.faults.delay(*ANSWERS, 3600, uploads_only=True)
    refused = rig.faults.fail("*", "/webhooks/*", code=50035, times=None, uploads_only=True)
    assert "Cards held" in (await party.press_my_hand(mover).shown()).text
    assert refused.hits == 1


@pytest.mark.settings(pictures=True)
async def test_a_hand_goes_on_if_a_refused_answer_uses_the_click_up(rig, monkeypatch):
    ann, hand = await hint(rig)
    rig.discord.limits.refusal_uses_up = True
    with monkeypatch.context() as broken:
        broken.setattr(KeptPicture, "to_dict", lambda kept: {"id": str(kept.id)})
        rig.discord.click(ann, hand, "Hint")
        await rig.until(lambda: rig.discord.counters.errors[40060])
    assert await rig.crowd.move(ann, next(iter(rig.bot.room.tables)))


async def test_an_interaction_that_arrives_twice_is_carried_out_once(rig):
    olga = rig.person("Olga", permissions=Permission.MANAGE_GUILD)
    for line, options in [("play sunny", {}), ("tournament create", {"game": "durak"})]:
        command = rig.discord.command(olga, rig.channel, line, **options)
        rig.discord.repeat(command)
        await command.shown()
        rig.discord.repeat(command)
        await rig.quiet()
    (lobby,) = rig.bot.room.tables.values()
    assert len(await rig.bot.database.read("SELECT * FROM tournaments")) == 1

    rig.discord.repeat(rig.discord.click(olga, rig.crowd.boards[lobby.id].message, "Add computer"))
    rig.discord.repeat(rig.discord.autocomplete(olga, rig.channel, "tournament show", "tournament"))
    await rig.quiet()
    assert len(rig.bot.room.tables[lobby.id].seats) == 2
    assert not rig.discord.counters.errors


async def test_a_server_that_is_announced_twice_is_greeted_once(rig):
    guild = rig.discord.add_guild(has_bot=False)
    channel = rig.discord.add_channel(guild)
    guild.system_channel_id = channel.id
    for _ in range(2):
        rig.discord.add_bot(guild)
        await rig.quiet()
    assert len(rig.discord.messages(channel)) == 1


@pytest.mark.parametrize("is_deferred", [False, True])
async def test_an_open_hand_follows_though_its_message_was_not_found_at_first(rig, is_deferred):
    party = await rig.deal("jumma")
    mover = await party.mover()
    waiting = next(person for person in party.people if person is not mover)
    await rig.quiet()
    before = len(rig.discord.ephemeral(waiting))
    if is_deferred:
        rig.faults.reset(*ANSWERS, times=2)
    rig.faults.reset(*ANSWERS, when="after")
    hand = await party.press_my_hand(waiting).shown()
    await rig.until(lambda: rig.discord.counters.errors[10008])
    await rig.quiet(1)
    assert len(rig.discord.ephemeral(waiting)) == before + 1
    await party.move()
    await rig.until(lambda: rig.discord.latest(hand).text != hand.text, 5)


async def test_an_edit_waits_for_a_message_that_is_not_found_at_first(rig):
    ann = rig.person()
    screen = await rig.discord.command(ann, rig.channel, "help").shown()
    rig.faults.reset(*ANSWERS, when="after")
    rig.discord.click(ann, screen, "Commands")
    await rig.until(lambda: rig.discord.counters.errors[10008])
    await rig.quiet(1)
    (shown,) = rig.discord.ephemeral(ann)
    assert "/play" in shown.text


async def test_a_picker_may_be_left_empty(rig):
    olga = rig.person("Olga", permissions=Permission.MANAGE_GUILD)
    screen = await rig.discord.command(olga, rig.channel, "settings").shown()
    assert [select for select in screen.selects if select.raw["min_values"] == 0]
