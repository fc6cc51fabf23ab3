"""Challenges, roles and scheduled events, against a Discord that holds them to its rules."""

from dataclasses import replace

import pytest

from benchmarks.loopback import Permission
from benchmarks.loopback.model import BOT_PERMISSIONS
from data.settings.servers import Achievement, Reward
from tests.flows.scorekeeping import record


@pytest.fixture
async def club(rig):
    allowed = BOT_PERMISSIONS | Permission.MANAGE_ROLES | Permission.CREATE_EVENTS
    rig.guild = rig.discord.add_guild(bot_permissions=allowed)
    rig.channel = rig.discord.add_channel(rig.guild)
    await rig.until(lambda: rig.bot.get_channel(rig.channel.id))
    yield rig
    assert not rig.discord.counters.errors


async def set_server(rig, **settings):
    await rig.bot.servers.change(rig.guild.id, lambda own: replace(own, **settings))


async def test_a_challenge_is_accepted_and_dealt(club):
    ann, boris = club.person("Ann"), club.person("Boris")
    await club.discord.command(ann, club.channel, "play durak", **{"with": boris}).shown()
    (call,) = await club.until(
        lambda: [each for each in club.discord.messages(club.channel) if boris.id in each.pinged]
    )
    club.discord.click(boris, call, call.buttons[0])
    await club.until(lambda: len({person for person, _ in club.crowd.hands}) == 2)


async def test_a_role_is_given_and_taken(club):
    crown = club.discord.add_role(club.guild, "Crown")
    ann, boris = club.person("Ann"), club.person("Boris")
    where = {"guild": club.guild.id, "at": club.clock.now()}
    await record(club.bot.database, {ann.id: 1, boris.id: 2}, **where)
    for rewards, holders in [
        ((Reward(crown.id, "sunny", Achievement.LEADER),), {ann}),
        ((), set()),
    ]:
        await set_server(club, rewards=rewards)
        club.bot.role_giver.take_on(club.guild.id)
        await club.until(lambda holders=holders: crown.holders == holders, speed=20)


async def test_a_scheduled_event_is_made_moved_and_deleted(club):
    olga = club.person("Olga", permissions=Permission.MANAGE_GUILD)
    await set_server(club, scheduled_events=True)

    def starts():
        return [event["scheduled_start_time"] for event in club.guild.events.values()]

    club.discord.command(olga, club.channel, "tournament create", game="durak", start="in 2h")
    (first,), made = await club.until(starts), set(club.guild.events)
    await club.quiet()
    club.discord.command(olga, club.channel, "tournament edit", start="in 3h")
    await club.until(lambda: starts()[0] > first)
    assert set(club.guild.events) == made
    question = await club.discord.command(olga, club.channel, "tournament cancel").shown()
    club.discord.click(olga, question, question.buttons[0])
    await club.until(lambda: not starts())
