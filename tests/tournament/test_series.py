"""Recurring tournaments, Run again, and how a server hears of them."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import discord
import pytest

from tests.flows.tournaments import (
    Crashes,
    confirm,
    duplicates,
    in_play,
    open_tournament,
    podiums,
    said,
    set_server,
    settle_round,
    sheet,
    stored,
    until,
)

HOUR, DAY, WEEK = 3600, 24 * 3600, 7 * 24 * 3600
ONE_GAME = {"games": 1, "rounds": 1}


async def weekly(world, entrants=0, **options):
    options = {"start": "in 2h", "repeat": "weekly", **ONE_GAME} | options
    return await open_tournament(world, entrants, begin=False, **options)


async def play_edition(world, edition, people):
    """The first of them wins."""
    await until(world, edition, before=900)
    for person in people:
        await person.click(sheet(world, edition), "Check in")
    await until(world, edition)
    await settle_round(world, people)


async def test_each_edition_opens_by_itself_at_the_same_local_time_and_joins_the_roll(world):
    await set_server(world, time_zone="Europe/Berlin")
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
    assert "**Repeats:** Weekly at 20:30 (UTC)." in board.text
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


async def test_an_edition_that_runs_past_the_next_date_leaves_a_whole_check_in_to_the_next(
    world,
):
    organiser, _, _ = await weekly(world, 2, repeat="daily", speed="slow", start="in 13h")
    date = (await stored(world)).setup.starts_at
    await confirm(organiser, await organiser.slash("tournament start"))
    await organiser.slash("tournament pause")
    await world.jump(date + 2 * DAY - HOUR - world.now)
    assert await stored(world, 2) is None
    await confirm(organiser, await organiser.slash("tournament cancel"))
    assert (await stored(world, 2)).setup.starts_at == date + 3 * DAY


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
    await world.restart(down_for=3 * HOUR)
    crashes = Crashes(world, monkeypatch)
    await crashes.during(lambda: until(world, 1), first)
    await world.jump(900)
    assert crashes.count and not duplicates(world) and await stored(world, 3) is None
    assert f"<t:{int(date + WEEK)}:F>" in sheet(world, 2).text


async def test_an_edition_that_nobody_has_joined_calls_for_players_once_at_check_in(world):
    organiser, _, _ = await weekly(world)
    await until(world, 1, before=930)
    await world.restart(down_for=60)
    await organiser.slash("tournament edit", start="in 20 min")
    await until(world, 1, before=900)
    (call,) = said(world, "Check in to play")
    await world.person("Ann").click(call, "Check in")
    assert "✓ Ann" in sheet(world, 1).text


async def test_an_edit_made_while_a_series_is_stopped_holds_when_it_repeats_again(world):
    organiser, _, _ = await weekly(world)
    await confirm(organiser, await organiser.slash("tournament stop"))
    await organiser.slash("tournament edit", start="in 30h", speed="fast")
    await organiser.slash("tournament edit", repeat="weekly")
    await confirm(organiser, await organiser.slash("tournament skip"))
    first, second = [(await stored(world, number)).setup for number in (1, 2)]
    assert second == replace(first, starts_at=first.starts_at + WEEK)


async def test_removing_the_bot_stops_a_series(world):
    await weekly(world)
    await world.remove_bot()
    assert (await stored(world)).phase == "cancelled" and await stored(world, 2) is None


async def test_a_finished_tournament_is_run_again_once_and_only_by_an_organiser(world):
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
    await set_server(world, announce_channel=news.id, announce_role=role.id)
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
    assert "Check in to play" in world.messages(news)[1].text
    await until(world, 1)
    told = [seen.text for seen in world.messages(news)]
    assert len(told) == 3 and "called off" in told[1] and "Cup \\#2" in told[2]


def calendar(world):
    return list(world.env.backend.get_guild(world.guild.id).scheduled_events.values())


def calendar_requests(world):
    return [request for request in world.requests if "scheduled-events" in request.path]


async def create_in(world, channel):
    organiser = world.person("Olga", administrator=True)
    return await organiser.slash("tournament create", channel, game="sunny", start="in 2h")


@pytest.mark.parametrize("readers", ["everyone", "one member", "the staff"])
async def test_a_hidden_tournament_is_made_known_to_nobody_who_cannot_view_it(world, readers):
    role = world.guild.create_role("Staff")
    staff = world.channel_for("staff", role)
    viewers = {"everyone": world.guild.default_role, "the staff": role}
    news = world.channel_for("news", viewers.get(readers) or world.person("Ann").member)
    await set_server(world, announce_channel=news.id, announce_role=role.id, scheduled_events=True)
    told = "".join(seen.text for seen in (await create_in(world, staff)).follow_ups)
    assert not calendar(world) and "Discord events" in told
    is_announced = readers == "the staff"
    assert bool(world.messages(news)) == is_announced == ("not announced" not in told)
    pings = [one for one in world.messages(news) + world.messages(staff) if "<@&" in one.text]
    assert [one.channel_id for one in pings] == [(news if is_announced else staff).id]


async def test_a_private_thread_keeps_its_tournament_even_once_it_is_archived(world):
    role = world.guild.create_role("Cards")
    await set_server(world, announce_role=role.id)
    parent = world.bot.get_channel(world.channel.id)
    cached = await parent.create_thread(name="cup", type=discord.ChannelType.private_thread)
    await world.env.settle()
    (thread,) = world.threads
    board = await create_in(world, thread)
    for person in world.people(2):
        await person.forge(board, "tourney:1:join")
    # A role that is mentioned in a private thread is let into it.
    assert not [seen for seen in world.messages(thread) if "<@&" in seen.text]

    parent.guild._remove_thread(cached)
    await set_server(world, scheduled_events=True)
    assert not calendar(world)
    assert "no tournament yet" in (await world.person("Eva").slash("tournament list")).text
    await world.restart()
    organiser = world.person("Olga", administrator=True)
    await confirm(organiser, await organiser.slash("tournament start", thread))
    assert [table.channel_id for table in in_play(world)] == [thread.id]


async def test_a_discord_event_goes_when_its_channel_is_hidden(world):
    await set_server(world, scheduled_events=True)
    await weekly(world)
    assert calendar(world)
    channel = world.bot.get_channel(world.channel.id)
    await channel.set_permissions(channel.guild.default_role, view_channel=False)
    await world.wait(0)
    assert not calendar(world)


async def test_a_discord_event_is_made_once_if_its_request_is_repeated(world, monkeypatch):
    create = world.bot.http.create_guild_scheduled_event

    async def twice(*arguments, **body):
        """As discord.py does after a reset or a 502, though the first try may have arrived."""
        await create(*arguments, **body)
        return await create(*arguments, **body)

    monkeypatch.setattr(world.bot.http, "create_guild_scheduled_event", twice)
    await set_server(world, scheduled_events=True)
    await weekly(world)
    assert [entry.id for entry in calendar(world)] == [
        (await stored(world)).messages.calendar_entry.id
    ]


async def test_a_discord_event_follows_the_switch_edits_and_cancellation(world):
    organiser, _, _ = await weekly(world, 1)
    assert not calendar_requests(world)
    await set_server(world, scheduled_events=True)
    (entry,) = calendar(world)
    await organiser.slash("tournament edit", name="Big cup", start="in 3h")
    starts_at = datetime.fromisoformat(entry.scheduled_start_time).timestamp()
    assert (entry.name, starts_at) == ("Big cup #1", int((await stored(world)).setup.starts_at))

    await world.restart(down_for=30)
    *_, edit = requests = calendar_requests(world)
    assert [request.method for request in requests] == ["POST", "GET", "GET", "PATCH"]
    assert edit.json["channel_id"] is None, "Discord asks for it of an external event"
    await confirm(organiser, await organiser.slash("tournament cancel"))
    assert [entry.name for entry in calendar(world)] == ["Big cup #2"]
    await set_server(world, scheduled_events=False)
    assert not calendar(world)


async def test_a_discord_event_begins_with_an_early_start_and_goes_at_the_finish(world):
    await set_server(world, scheduled_events=True)
    _, _, people = await open_tournament(world, 2, start="in 2h", **ONE_GAME)
    assert [entry.status for entry in calendar(world)] == [discord.EventStatus.active.value]
    await settle_round(world, people)
    assert not calendar(world)


@pytest.mark.parametrize("first", [1, 2])
async def test_a_discord_event_is_made_once_through_a_crash(world, monkeypatch, first):
    await weekly(world)
    crashes = Crashes(world, monkeypatch)
    await crashes.during(lambda: set_server(world, scheduled_events=True), first)
    assert crashes.count and len(calendar(world)) == 1


async def test_a_refused_discord_event_waits_for_new_permissions(world):
    await set_server(world, scheduled_events=True)
    world.fail("POST", "/guilds/*/scheduled-events", 403, 50013)
    await weekly(world, 3)
    assert len(calendar_requests(world)) == 1
    world.mend()
    await world.gateway("guild_join", world.bot.get_guild(world.guild.id))
    assert len(calendar(world)) == 1


async def test_a_discord_event_is_made_later_if_discord_was_down(world):
    await set_server(world, scheduled_events=True)
    world.fail("POST", "/guilds/*/scheduled-events", 429, 0)
    await weekly(world)
    assert not calendar(world)
    world.mend()
    await world.wait(61)
    assert len(calendar(world)) == 1


async def test_a_discord_event_that_somebody_deleted_is_not_made_again(world):
    await set_server(world, scheduled_events=True)
    organiser, *_ = await open_tournament(world, 0, begin=False, format="arena", start="in 2h")
    (entry,) = calendar(world)
    start, end = map(datetime.fromisoformat, (entry.scheduled_start_time, entry.scheduled_end_time))
    assert (end - start).total_seconds() == 3600
    world.env.backend.get_guild(world.guild.id).scheduled_events.clear()
    for name in ("Big cup", "Bigger cup"):
        await organiser.slash("tournament edit", name=name)
        assert not calendar(world)
