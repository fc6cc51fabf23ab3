"""`/settings`, and that each setting takes effect."""

from datetime import UTC, datetime

import pytest

from cogs.common.permissions import PERMISSIONS
from data.text.texts import LANGUAGES, texts_for
from tests.flows.playing import open_table
from tests.flows.scores import beat, let_bot, permissions_in_link


async def test_tables_open_only_in_allowed_channels(world, mod):
    den = world.guild.create_text_channel("den")
    screen = await mod.slash("settings")
    await mod.select(screen, "settings:channels", [den])
    await world.restart()
    assert f"played in <#{den.id}>" in (await mod.slash("play sunny")).text
    assert "Join" in (await mod.slash("play sunny", channel=den)).buttons

    await world.delete_channel(den)
    screen = await mod.slash("settings")
    assert "no table can open" in screen.text
    await mod.click(screen, "Allow every channel")
    assert "Join" in (await mod.slash("play sunny")).buttons


async def test_default_rules_and_speed_hold_unless_play_says_otherwise(world, mod):
    screen = await mod.slash("settings")
    await mod.choose(screen, "Fast, 30 s a move")
    await mod.click(screen, "House rules")
    await mod.click(screen, "Sunny")
    await mod.choose(screen, "52 cards")
    await mod.choose(screen, "Transfer Durak")
    await mod.click(screen, "Back")
    await mod.click(screen, "House rules")
    await mod.choose(screen, "Quick call, one button")

    table = await open_table(mod, world.person("Ann"))
    assert "52 cards · Transfer Durak · Fast, 30 s a move" in table.text
    (live,) = world.bot.room.tables.values()
    assert (live.play.header.options["deck"], live.clock_seconds) == (52, 30)
    den, hall = (world.guild.create_text_channel(name) for name in ("den", "hall"))
    lobby = await mod.slash("play sunny", channel=den, deck=36, speed="slow")
    assert "Transfer Durak · Slow" in lobby.text and "52 cards" not in lobby.text
    assert "Quick call" in (await mod.slash("play jumma", channel=hall)).text

    guild, channel = world.server("Next door")
    lobby = await world.person("Eva", guild=guild).slash("play sunny", channel=channel)
    assert "Usual rules" in lobby.text
    assert world.bot.room.in_server(guild.id)[0].terms.speed == "normal"


async def test_season_length_and_time_zone_move_the_end_of_the_season(world, mod):
    await beat(world, *world.people(2))
    screen = await mod.slash("settings")
    await mod.choose(screen, "A new season every quarter")
    for typed, answer in (("Moskow", "Did you mean Europe/Moscow?"), ("@Mars", "“@\u200bMars”")):
        await mod.submit(await mod.click(screen, "Time zone"), zone=typed)
        assert answer in screen.text and ": UTC," in screen.text
    await mod.submit(await mod.click(screen, "Time zone"), zone="moscow")
    assert "Europe/Moscow" in screen.text

    ends = int((await mod.slash("leaderboard")).text.split("<t:")[1].split(":")[0])
    turn = datetime.fromtimestamp(ends + 3 * 3600, UTC)
    assert (turn.month % 3, turn.day, turn.hour) == (1, 1, 0)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_public_screens_follow_the_servers_language(world, mod, language):
    texts = texts_for(language)
    lobby, posted = await mod.slash("play sunny"), await mod.slash("results post", game="sunny")
    screen = await mod.slash("settings")
    await mod.choose(screen, texts("language-name"))
    await world.wait(15)
    assert texts("button-join") in lobby.buttons
    assert texts("button-my-rank") in posted.buttons
    assert "Server settings" in screen.text
    await mod.choose(screen, "As the server’s Discord")
    assert "Join" in lobby.buttons


async def test_the_organiser_role_may_create_tournaments_until_it_is_cleared(world, mod):
    role, screen = world.guild.create_role("Hosts"), await mod.slash("settings")
    host = world.person("Host", roles=[role])
    for picked in ([role], []):
        await mod.select(screen, "settings:role", picked)
        answer = await host.slash("tournament create", game="sunny")
        assert ("Join" in answer.buttons) == bool(picked)


async def test_announcements_get_a_channel_and_a_role_that_can_be_used(world, mod):
    news, strict = world.guild.create_text_channel("news"), world.channel_without("send_messages")
    fans, staff = (world.guild.create_role(name, mentionable=name == "F") for name in "FS")
    screen = await mod.click(await mod.slash("settings"), "Announcements")
    for name in ("announce_channel", "puzzle_channel"):
        await mod.select(screen, f"announcing:{name}", [news])
        await mod.select(screen, f"announcing:{name}", [strict])
        assert f"cannot post in <#{strict.id}>" in screen.text
    await mod.select(screen, "announcing:announce_role", [fans])
    assert "⚠️" not in screen.text
    await mod.select(screen, "announcing:announce_role", [staff])
    assert f"cannot ping <@&{staff.id}>" in screen.text

    server = await world.bot.servers.get(world.guild.id)
    chosen = (server.announce_channel, server.puzzle_channel, server.announce_role)
    assert chosen == (news.id, news.id, fans.id)
    await mod.select(screen, "announcing:puzzle_channel", [])
    assert (await world.bot.servers.get(world.guild.id)).puzzle_channel is None
    assert "Manage Server" in (await world.person("Ann").forge(screen, "announcing")).text


async def test_create_events_is_asked_for_when_events_are_switched_on(world, mod):
    await let_bot(world, create_events=False)
    screen = await mod.click(await mod.slash("settings"), "Announcements")
    assert "Create Events" not in screen.text and not PERMISSIONS.create_events
    await mod.click(screen, "Show them as events")
    asked = permissions_in_link(screen)
    assert "Create Events" in screen.text and asked.create_events and asked >= PERMISSIONS
    assert (await world.bot.servers.get(world.guild.id)).scheduled_events
    await mod.click(screen, "Stop showing them")
    assert (await world.bot.servers.get(world.guild.id)).scheduled_events is False
