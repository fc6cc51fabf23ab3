"""An interaction is answered in time, and carried out only if it can be."""

import asyncio

import pytest

from benchmarks.loopback import Answer
from tests.flows.rig import ANSWERS, outcome


@pytest.mark.settings(pictures=True)
async def test_a_slow_upload_does_not_keep_a_click_from_being_acknowledged(rig):
    party = await rig.deal()
    await party.mover()
    taps = []
    rig.crowd.on_tap.append(taps.append)
    stuck = rig.faults.delay(*ANSWERS, 3600, times=None, uploads_only=True)
    await party.move()
    assert taps[0].interaction.answer is Answer.DEFERRED_UPDATE
    assert taps[0].interaction.message.attachments
    assert (stuck.hits, rig.discord.counters.missed_acks) == (1, 0)


async def test_an_answer_whose_reply_is_slow_is_not_given_twice(rig):
    ann = rig.person()
    rig.faults.delay(*ANSWERS, 3600, when="after")
    await rig.discord.command(ann, rig.channel, "help").shown()
    await rig.until(lambda: rig.discord.counters.errors[40060], speed=5)
    await rig.quiet()
    assert len(rig.discord.ephemeral(ann)) == 1


async def test_an_answer_that_was_broken_off_may_land_after_the_deferral(rig):
    """Discord refuses it where the bot cannot hear, and loses the placeholder for a moment."""
    rig.discord.limits.original_lag_seconds = 1
    rig.faults.delay(*ANSWERS, 1.9)
    rig.faults.delay("PATCH", "/webhooks/*", 0.8)
    shown = await rig.discord.command(rig.person(), rig.channel, "help").shown()
    assert rig.discord.counters.errors[10008] and "Durak" in shown.text


@pytest.mark.parametrize("wrong_by", [0, 600, -600])
async def test_a_replayed_command_is_carried_out_only_if_it_can_be_answered(rig, wrong_by):
    rig.clock.wrong_by = wrong_by
    late, in_time = rig.person("Ann"), rig.person("Boris")
    rig.discord.limits.answer_seconds = 0.01
    rig.discord.gateway.drop(down_for=3600)
    expired = rig.discord.command(late, rig.channel, "play sunny")
    await expired.settled()
    rig.discord.limits.answer_seconds = 30
    with rig.clock.fast(10):
        await asyncio.sleep(0.3)
    fresh = rig.discord.command(in_time, rig.channel, "play jumma")
    rig.discord.gateway.restore()

    await fresh.shown()
    await rig.quiet()
    assert [table.people for table in rig.bot.room.tables.values()] == [(in_time.id,)]


@pytest.mark.parametrize("wrong_by", [600, -600])
async def test_a_wrong_host_clock_makes_no_command_look_old(rig, wrong_by):
    rig.clock.wrong_by = wrong_by
    command = rig.discord.command(rig.person(), rig.channel, "play sunny")
    assert await command.answered() is Answer.MESSAGE


async def test_a_server_with_the_commands_alone_is_given_the_invite_link(rig):
    guild = rig.discord.add_guild(has_bot=False)
    ann, channel = rig.discord.add_person(guild, "Ann"), rig.discord.add_channel(guild)
    answer = await rig.discord.command(ann, channel, "play sunny").shown()
    assert answer.only_for is ann
    assert rig.bot.invite in answer.text
    assert not rig.bot.room.tables


async def test_what_arrives_during_a_shutdown_gets_a_plain_answer(rig):
    party = await rig.deal()
    mover = await party.mover()
    await rig.bot.wind_down()
    command = rig.discord.command(rig.person(), rig.channel, "leaderboard")
    for interaction in (command, party.press_my_hand(mover)):
        assert "restarting" in (await interaction.shown()).text


async def test_a_command_under_way_at_a_shutdown_is_let_finish(rig, monkeypatch):
    reached, person = asyncio.Event(), rig.bot.readers.person

    async def slowly(*arguments):
        reached.set()
        await asyncio.sleep(0.3)
        return await person(*arguments)

    monkeypatch.setattr(rig.bot.readers, "person", slowly)
    command = rig.discord.command(rig.person(), rig.channel, "play sunny")
    await reached.wait()
    await rig.bot.wind_down()
    assert "Join" in [button.label for button in (await command.shown()).buttons]


async def test_answers_and_rate_limits_are_reported_to_whoever_counts_them(rig):
    answers, limited = [], []
    rig.bot.signals.click_answered.listen(answers.append)
    rig.bot.signals.rate_limited.listen(lambda: limited.append(429))
    ann = rig.person()
    rig.faults.rate_limit(*ANSWERS, retry_after=0.05)
    await rig.discord.command(ann, rig.channel, "help").shown()
    rig.discord.limits.answer_seconds = 0
    await outcome(rig.discord.command(ann, rig.channel, "help"))
    await rig.until(lambda: len(answers) == 2)
    assert answers[0] > 0
    assert answers[1] is None
    assert limited == [429]
