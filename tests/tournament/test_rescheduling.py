"""Editing a start, the zone and the dates of a series, and what follows them."""

import sqlite3
from contextlib import closing
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from cogs.tournament.times.autocomplete import readings
from cogs.tournament.times.start_time import Doubt, read_time
from data import migrations
from data.text.texts import texts_for
from tests.flows.tournaments import (
    confirm,
    open_tournament,
    podiums,
    said,
    set_server,
    settle_round,
    sheet,
    stored,
    until,
)

DAY = 24 * 3600
BERLIN = "Europe/Berlin"
THURSDAY = datetime(2026, 1, 1, 13, tzinfo=ZoneInfo("UTC")).timestamp()


async def cup(world, entrants=0, start="saturday 19:00", **options):
    """It is Thursday, 1 January 2026."""
    options = {"repeat": "weekly", "games": 1, "rounds": 1} | options
    options = {name: value for name, value in options.items() if value}
    return await open_tournament(world, entrants, begin=False, start=start, **options)


def local(moment, zone="UTC"):
    return f"{datetime.fromtimestamp(moment, ZoneInfo(zone)):%m-%d %H:%M}"


async def start_of(world, number=1, zone="UTC"):
    return local((await stored(world, number)).setup.starts_at, zone)


async def skip(organiser):
    await confirm(organiser, await organiser.slash("tournament skip"))


async def play_now(world, organiser, people):
    await confirm(organiser, await organiser.slash("tournament start"))
    await settle_round(world, people)


async def test_the_announcement_follows_a_new_start_a_new_name_and_a_cancellation(world):
    news = world.guild.create_text_channel("news")
    await set_server(world, announce_channel=news.id)
    organiser, _, _ = await cup(world, repeat=None)
    (announced,) = world.messages(news)
    await world.restart()
    await organiser.slash("tournament edit", start="sunday 19:00")
    assert f"<t:{int((await stored(world)).setup.starts_at)}:F>" in announced.text
    await organiser.slash("tournament edit", name="Shield")
    assert "Shield" in announced.text and "Join" in announced.buttons
    await confirm(organiser, await organiser.slash("tournament cancel"))
    assert "cancelled" in announced.text and not announced.buttons
    assert len(world.messages(news)) == 1


async def test_the_announcement_closes_at_the_start_and_tells_no_hidden_name(world):
    news = world.guild.create_text_channel("news")
    await set_server(world, announce_channel=news.id)
    organiser, _, people = await cup(world, 2)
    await play_now(world, organiser, people)
    first, second = world.messages(news)
    assert "has closed" in first.text and not first.buttons
    channel = world.bot.get_channel(world.channel.id)
    await channel.set_permissions(channel.guild.me, view_channel=True)
    await channel.set_permissions(channel.guild.default_role, view_channel=False)
    await world.person("Admin", administrator=True).slash("tournament edit", name="Secret")
    assert "out of date" in second.text and "Secret" not in second.text


@pytest.mark.parametrize("how", ["command", "form", "question", "running", "moved"])
async def test_a_time_alone_keeps_the_day(world, how):
    organiser, board, people = await cup(world, 2)
    if how == "running":
        await confirm(organiser, await organiser.slash("tournament start"))
    if how == "moved":
        await organiser.slash("tournament edit", start="friday 19:00", only_this=True)
    if how == "form":
        form = await organiser.click(await organiser.click(board, "Organise"), "Set start time")
        await organiser.submit(form, start="20:30")
    elif how == "question":
        question = await organiser.slash("tournament edit", start="8:30")
        await organiser.click(question, "2026-01-03 20:30 UTC")
    else:
        await organiser.slash("tournament edit", start="20:30")
    first = {"running": "01-03 19:00", "moved": "01-02 20:30"}.get(how, "01-03 20:30")
    assert await start_of(world) == first
    await (settle_round(world, people) if how == "running" else skip(organiser))
    assert await start_of(world, 2) == "01-10 20:30"


async def test_a_new_time_keeps_a_monthly_series_on_the_31st(world):
    organiser, _, _ = await cup(world, start="2026-01-31 19:00", repeat="monthly")
    await skip(organiser)
    await organiser.slash("tournament edit", start="20:00")
    await skip(organiser)
    assert [await start_of(world, n) for n in (2, 3)] == ["02-28 20:00", "03-31 20:00"]


@pytest.mark.parametrize("how", ["at once", "later", "question", "suggestion"])
async def test_a_series_keeps_the_zone_that_its_start_named(world, how):
    typed = "28 March 8:00 Berlin time" if how == "question" else "2026-03-28 20:00 Berlin time"
    if how == "suggestion":
        typed = readings(typed, "UTC", world.now, texts_for())[0].value
    organiser, board, _ = await cup(world, start=typed, repeat=how != "later" and "weekly")
    if how == "later":
        await organiser.slash("tournament edit", repeat="weekly")
    if how == "question":
        await organiser.click(board.follow_ups[0], "2026-03-28 19:00 UTC")
    assert f"20:00 ({BERLIN})" in board.text
    await skip(organiser)
    assert await start_of(world, 2, BERLIN) == "04-04 20:00"


async def test_setting_the_same_start_again_takes_up_the_servers_zone(world):
    organiser, _, _ = await cup(world, start="2026-03-28 19:00")
    await set_server(world, time_zone=BERLIN)
    await organiser.slash("tournament edit", start="2026-03-28 20:00")
    await skip(organiser)
    assert await start_of(world, 2, BERLIN) == "04-04 20:00"


@pytest.mark.parametrize(
    ("typed", "zone", "meant"),
    [
        ("saturday 8pm CST", "Asia/Shanghai", "01-03 20:00"),
        ("saturday 8pm IST", "Asia/Kolkata", "01-03 20:00"),
        ("saturday 8pm PST", "Asia/Manila", "01-03 20:00"),
        ("saturday 8pm CST", BERLIN, "01-04 03:00"),
        ("Samstag 20 Uhr c.t.", BERLIN, "01-03 20:15"),
        ("Samstag 20 Uhr s.t.", BERLIN, "01-03 20:00"),
    ],
)
def test_an_abbreviation_means_what_it_does_on_that_server(typed, zone, meant):
    reading = read_time(typed, zone, THURSDAY)
    assert ([local(one, zone) for one in reading.moments], reading.doubt) == ([meant], None)


def test_dotted_initials_are_no_zone():
    assert read_time("20:00 c.t.", BERLIN, THURSDAY).doubt is Doubt.UNREADABLE


@pytest.mark.parametrize(
    ("typed", "doubt"),
    [
        ("sat 9999-12-31", Doubt.FAR),
        ("sat 9999-12-31 8pm", Doubt.FAR),
        ("sun 0001-01-01 8pm", Doubt.PAST),
        ("mon 0100-01-01", Doubt.PAST),
        ("every 8pm", Doubt.UNREADABLE),
    ],
)
def test_an_absurd_date_is_refused(typed, doubt):
    assert read_time(typed, BERLIN, THURSDAY)[:2] == ((), doubt)


def test_a_stored_abbreviation_becomes_its_place():
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        connection.create_function("with_keys_moved", 2, lambda document, _: document)
        for number, path in migrations.steps().items():
            if number == 10:
                connection.execute("""INSERT INTO servers VALUES (1, '{"time_zone":"EST"}')""")
                row = (1, 1, "live", 1, "", "", "", 0, None, '{"series":{"zone":"MST"}}')
                connection.execute("INSERT INTO tournaments VALUES (?,?,?,?,?,?,?,?,?,?)", row)
                break
            connection.executescript(path.read_text("utf-8"))
        migrations.apply(connection, 9)
        query = "SELECT document FROM servers UNION ALL SELECT document FROM tournaments"
        assert [document for (document,) in connection.execute(query)] == [
            '{"time_zone":"America/New_York"}',
            '{"series":{"zone":"America/Denver"}}',
        ]


@pytest.mark.parametrize(
    ("typed", "button", "second"),
    [
        ("every friday 8pm", "Weekly: 2026-01-02 20:00 UTC", "01-09 20:00"),
        ("Fridays at 8pm", "Weekly: 2026-01-02 20:00 UTC", "01-09 20:00"),
        ("samstags 20 Uhr", "Weekly: 2026-01-03 20:00 UTC", "01-10 20:00"),
        ("по субботам в 20:00", "Weekly: 2026-01-03 20:00 UTC", "01-10 20:00"),
        ("каждую пятницу в 20:00", "Weekly: 2026-01-02 20:00 UTC", "01-09 20:00"),
        ("jeden Tag um 20 Uhr", "Daily: 2026-01-01 20:00 UTC", "01-02 20:00"),
    ],
)
async def test_a_start_that_sounds_like_a_series_offers_one(world, typed, button, second):
    (suggestion,) = readings(typed, "UTC", world.now, texts_for())
    organiser, board, _ = await cup(world, start=suggestion.value, repeat=None)
    (question,) = board.follow_ups
    assert f"Once: {button.partition(': ')[2]}" in question.buttons
    await organiser.click(question, button)
    await skip(organiser)
    assert await start_of(world, 2) == second


async def test_a_series_that_was_asked_for_is_not_offered(world):
    _, board, _ = await cup(world, start="every friday 8pm")
    assert not board.follow_ups and await start_of(world) == "01-02 20:00"


def test_a_suggestion_for_an_edit_leaves_a_time_alone_as_it_is():
    first, *_ = readings("20:00", "UTC", THURSDAY, texts_for(), editing=True)
    assert first.value == "20:00" and "keeps the day" in first.name


async def test_one_edition_cannot_repeat_by_itself(world):
    organiser, board, _ = await cup(world)
    refused = await organiser.slash("tournament edit", repeat="monthly", only_this=True)
    assert "whole series" in refused.text and "Weekly" in board.text


async def test_disqualifying_after_an_edition_means_that_one_or_asks(world):
    organiser, _, (ann, boris) = await cup(world, 2)
    await play_now(world, organiser, [ann, boris])
    await boris.click(sheet(world, 2), "Join")
    assert "several" in (await organiser.slash("tournament disqualify", player=boris)).text
    await confirm(organiser, await organiser.slash("tournament disqualify", player=ann))
    assert "Cup \\#1" in said(world, "disqualified")[0].text


@pytest.mark.parametrize("repeat", ["weekly", None])
async def test_a_start_that_is_long_past_after_downtime_is_not_held(world, repeat):
    _, board, _ = await cup(world, 2, repeat=repeat)
    await world.restart(down_for=9.5 * DAY + 8 * 3600)
    await world.jump(3600)
    assert len(said(world, "I was offline")) == 1 and not said(world, "Check in")
    if repeat:
        assert "Called off" in board.text and await start_of(world, 2) == "01-17 19:00"
    else:
        assert "when an organiser says so" in board.text and "Ann" in board.text


async def test_an_edition_missed_in_downtime_does_not_count_as_unentered(world):
    await cup(world)
    for edition in (1, 2):
        await until(world, edition)
    await world.restart(down_for=8 * DAY)
    assert await stored(world, 4) and not said(world, "series stops")


async def test_an_edition_that_another_follows_is_not_run_again(world):
    organiser, board, people = await cup(world, 2)
    await play_now(world, organiser, people)
    assert "Run again" not in podiums(world)[0].buttons | board.buttons
    assert "next edition" in (await organiser.forge(board, "organise:1:again")).text
    assert await stored(world, 3) is None
