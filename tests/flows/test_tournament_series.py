"""Recurring tournaments, Run again, and how a server hears of them."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import discord
import pytest

from tests.flows.test_tournament_restarts import Crashes, duplicates
from tests.flows.tournaments import (
    confirm,
    in_play,
    open_tournament,
    podiums,
    said,
    settle_round,
    stored,
)

HOUR, DAY, WEEK = 3600, 24 * 3600, 7 * 24 * 3600
ONE_GAME = {"games": 1, "rounds": 1}


async def weekly(world, entrants=0, **options):
    options = {"start": "in 2h", "repeat": "weekly", **ONE_GAME} | options
    return await open_tournament(world, entrants, begin=False, **options)


def sheet(world, edition):
    (seen,) = (one for one in world.messages() if f"Cup \\#{edition}\n-#" in one.text)
    return seen


async def until(world, event_id, before=0):
    await world.jump((await stored(world, event_id)).setup.starts_at - before - world.now)


async def play_edition(world, edition, people):
    """The first of them wins."""
    await until(world, edition, before=900)
    for person in people:
        await person.click(sheet(world, edition), "Check in")
    await until(world, edition)
    await settle_round(world, people)


async def choose(world, **settings):
    await world.bot.servers.change(world.guild.id, lambda own: replace(own, **settings))
    for hook in world.bot.when_server_changes:
        with world.env._bot_scope():
            hook(world.guild.id)
    await world.wait(0)


async def test_each_edition_opens_by_itself_at_the_same_local_time_and_joins_the_roll(world):
    await choose(world, time_zone="Europe/Berlin")
    _, board, _ = await weekly(world, start="2026-03-27 20:00")
    ann, boris = world.people(2)
    assert "**Repeats:** Weekly" in board.text
    await play_edition(world, 1, [ann, boris])
    assert [seen.id for seen in world.messages()[-2:]] == [podiums(world)[0].id, sheet(world, 2).id]
    summer = datetime(2026, 4, 3, 20, tzinfo=ZoneInfo("Europe/Berlin"))
    assert f"<t:{int(summer.timestamp())}:F>" in sheet(world, 2).text

    await play_edition(world, 2, [boris, ann])
    roll = (await ann.click(sheet(world, 3), "Champions")).text
    assert roll.index("2 · 🥇 **Boris**") < roll.index("1 · 🥇 **Ann**")
    assert "Cup \\#1" in (await ann.slash("profile")).text
    assert "Boris" in (await ann.slash("tournament show", tournament="cup #2")).text


async def test_a_series_needs_a_start_but_waits_for_one_that_is_in_doubt(world):
    organiser = world.person("Olga", manage_events=True)
    refused = await organiser.slash("tournament create", game="sunny", repeat="daily")
    assert refused.private and "needs a **start**" in refused.text
    organiser, board, _ = await weekly(world, start="tomorrow 8:30")
    assert "once it has a start time" in board.text
    (question,) = board.follow_ups
    await organiser.click(question, next(b for b in question.buttons if "20:30" in b))
    assert "**Repeats:** Weekly." in board.text
    assert "needs a **start**" in (await organiser.slash("tournament edit", start="by hand")).text


async def test_an_edit_holds_for_the_series_unless_it_is_for_this_edition_only(world):
    organiser, board, (ann,) = await weekly(world, 1)
    first = (await stored(world)).setup.starts_at
    await organiser.slash("tournament edit", speed="fast")
    await organiser.slash("tournament edit", start="in 5h", deck=52, only_this=True)
    assert "52 cards" in board.text and "Fast" in board.text
    await confirm(organiser, await organiser.slash("tournament skip"))
    assert said(world, "skipped") and "Called off" in board.text

    second = sheet(world, 2)
    assert "52 cards" not in second.text and "Fast" in second.text and ann.name not in second.text
    assert (await stored(world, 2)).setup.starts_at == first + WEEK
    await organiser.slash("tournament edit", repeat="daily")
    desk = await organiser.click(second, "Organise")
    await confirm(organiser, await organiser.click(desk, "Skip edition"))
    assert (await stored(world, 3)).setup.starts_at == first + WEEK + DAY


async def test_a_series_is_edited_or_stopped_while_an_edition_is_played(world):
    organiser, _, people = await weekly(world, 2)
    await confirm(organiser, await organiser.slash("tournament start"))
    assert "has started" in (await organiser.slash("tournament skip")).text
    saved = await organiser.slash("tournament edit", start="in 50h", game="jumma")
    assert in_play(world)[0].terms.game == "sunny"
    await settle_round(world, people)
    second = await stored(world, 2)
    assert second.setup.game == "jumma" and f"<t:{int(second.setup.starts_at)}:F>" in saved.text

    await confirm(organiser, await organiser.slash("tournament stop"))
    assert "the last of its series" in sheet(world, 2).text
    await confirm(organiser, await organiser.slash("tournament cancel"))
    assert await stored(world, 3) is None


async def test_a_series_that_nobody_enters_three_times_running_stops_and_says_so(world):
    await weekly(world)
    for edition in range(1, 6):
        if edition == 2:
            await world.person("Ann").click(sheet(world, 2), "Join")
        assert not said(world, "series stops")
        await until(world, edition)
    assert len(said(world, "series stops")) == 1 and await stored(world, 6) is None


@pytest.mark.parametrize("first", [0, 1, 3])
async def test_an_edition_is_made_once_through_crashes_and_downtime(world, monkeypatch, first):
    await weekly(world)
    date = (await stored(world)).setup.starts_at
    await world.restart(down_for=3 * WEEK)
    crashes = Crashes(world, monkeypatch)
    await crashes.during(lambda: until(world, 1), first)
    await world.jump(900)
    assert crashes.count and not duplicates(world) and await stored(world, 3) is None
    assert f"<t:{int(date + 3 * WEEK)}:F>" in sheet(world, 2).text


async def test_an_edition_that_nobody_has_joined_calls_for_players_at_check_in(world):
    await weekly(world)
    await until(world, 1, before=900)
    await world.person("Ann").click(said(world, "Check in to play")[0], "Check in")
    assert "✓ Ann" in sheet(world, 1).text


async def test_removing_the_bot_stops_a_series(world):
    await weekly(world)
    await world.remove_bot()
    assert (await stored(world)).phase == "cancelled" and await stored(world, 2) is None


async def test_a_finished_event_is_run_again_once_and_only_by_an_organiser(world):
    organiser, board, people = await open_tournament(world, 2, deck=52, **ONE_GAME)
    await settle_round(world, people)
    await world.jump(2 * DAY)
    assert "for organisers" in (await people[0].click(board, "Run again")).text
    again = await organiser.click(podiums(world)[0], "Run again")
    assert not again.private and "Join" in again.buttons
    assert (await stored(world, 2)).setup == (await stored(world)).setup
    assert "Set start time" in again.follow_ups[0].buttons
    assert "already being run again" in (await organiser.click(board, "Run again")).text


async def test_sign_up_and_check_in_are_announced_with_the_servers_role(world):
    news, role = world.guild.create_text_channel("news"), world.guild.create_role("Cards")
    await choose(world, announce_channel=news.id, announce_role=role.id)
    organiser, board, _ = await weekly(world, name="@everyone <@&1>")
    (opened,) = world.messages(news)
    sent = next(r.json for r in world.requests_to(news) if r.method == "POST")
    assert opened.text.startswith(f"<@&{role.id}> Sign-up is open")
    assert [int(each) for each in sent["allowed_mentions"]["roles"]] == [role.id]
    assert not sent["allowed_mentions"].get("parse")
    await world.person("Ann").click(opened, "Join")
    assert "Ann" in board.text
    await organiser.slash("tournament edit", speed="fast", name="Cup")
    await until(world, 1, before=900)
    await until(world, 1)
    told = [seen.text for seen in world.messages(news)]
    assert len(told) == 3 and "Check in to play" in told[1] and "Cup \\#2" in told[2]


def calendar(world):
    return list(world.env.backend.get_guild(world.guild.id).scheduled_events.values())


def calendar_requests(world):
    return [request for request in world.requests if "scheduled-events" in request.path]


async def test_a_tournament_in_a_hidden_channel_is_not_made_known(world):
    news = world.guild.create_text_channel("news")
    await choose(world, announce_channel=news.id, scheduled_events=True)
    hidden = {
        world.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        world.bot.user: discord.PermissionOverwrite(view_channel=True),
    }
    staff = world.guild.create_text_channel("staff", overwrites=hidden)
    organiser = world.person("Olga", administrator=True)
    board = await organiser.slash("tournament create", staff, game="sunny", start="in 2h")
    assert "not announced" in board.follow_ups[0].text
    assert not world.messages(news) and not calendar(world)


async def test_a_discord_event_follows_the_switch_edits_and_cancellation(world):
    organiser, _, _ = await weekly(world, 1)
    assert not calendar_requests(world)
    await choose(world, scheduled_events=True)
    (entry,) = calendar(world)
    await organiser.slash("tournament edit", name="Big cup", start="in 3h")
    starts_at = datetime.fromisoformat(entry.scheduled_start_time).timestamp()
    assert (entry.name, starts_at) == ("Big cup #1", int((await stored(world)).setup.starts_at))

    await world.restart(down_for=30)
    assert [request.method for request in calendar_requests(world)] == ["POST", "PATCH"]
    await confirm(organiser, await organiser.slash("tournament cancel"))
    assert [entry.name for entry in calendar(world)] == ["Big cup #2"]
    await choose(world, scheduled_events=False)
    assert not calendar(world)


async def test_a_discord_event_begins_with_an_early_start_and_goes_at_the_finish(world):
    await choose(world, scheduled_events=True)
    _, _, people = await open_tournament(world, 2, start="in 2h", **ONE_GAME)
    assert [entry.status for entry in calendar(world)] == [discord.EventStatus.active.value]
    await settle_round(world, people)
    assert not calendar(world)


@pytest.mark.parametrize("first", [1, 2])
async def test_a_discord_event_is_made_once_through_a_crash(world, monkeypatch, first):
    await weekly(world)
    crashes = Crashes(world, monkeypatch)
    await crashes.during(lambda: choose(world, scheduled_events=True), first)
    assert crashes.count and len(calendar(world)) == 1


async def test_a_refused_discord_event_waits_for_new_permissions(world):
    await choose(world, scheduled_events=True)
    world.fail("POST", "/guilds/*/scheduled-events", 403, 50013)
    await weekly(world, 3)
    assert len(calendar_requests(world)) == 1
    world.mend()
    await world.gateway("guild_join", world.bot.get_guild(world.guild.id))
    assert len(calendar(world)) == 1
