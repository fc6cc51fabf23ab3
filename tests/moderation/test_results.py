"""`/results`, posted boards, and the turn of a season."""

import csv

import pytest

from cogs.scores.podiums import AT_ONCE
from cogs.scores.posted_boards import SECONDS_BETWEEN_EDITS
from data.dates import DAY
from data.db.database import StorageTrouble
from data.scores import rebuild, seasons
from tests.flows.playing import open_table, play_out
from tests.flows.scores import beat, cells, let_bot, rows


def podiums(world, channel=None):
    return [seen for seen in world.messages(channel) if "is over!" in seen.text]


async def played_in_the_channel(world, *people):
    await beat(world, *people)
    async with world.bot.database.transaction() as connection:
        await seasons.note_channel(connection, world.guild.id, world.channel.id)


async def test_only_moderators_have_the_tools(world):
    ann, boris = world.people(2)
    await beat(world, ann, boris)
    screen = await ann.slash("history")
    for address in ("void:1", "void:1:void", "end-season:1", "settings", "house-rules:sunny"):
        assert "Manage Server" in (await ann.forge(screen, address)).text
    # A server can show moderators' commands to anyone.
    for command in await world.bot.tree.fetch_commands():
        world.guild.set_command_permissions(command.id, {ann.member: True})
    for command, options in {
        "settings": {},
        "results void": {"number": 1},
        "results export": {},
        "results post": {"game": "sunny"},
        "results unpost": {"game": "sunny"},
        "results end-season": {},
    }.items():
        assert "Manage Server" in (await ann.slash(command, **options)).text


async def test_voiding_a_result_rebuilds_the_boards_and_can_be_undone(world, mod):
    ann, boris, clara = world.people(3)
    await beat(world, ann, boris)
    without = rows(await mod.slash("leaderboard"))
    await beat(world, clara, ann)
    posted = await mod.slash("results post", game="sunny")
    whole = rows(posted)

    question = await mod.click(await mod.slash("history", number=2), "Void…")
    assert "Clara" in question.text and rows(await mod.slash("leaderboard")) == whole
    await mod.click(question, "Void this result")
    await world.wait(SECONDS_BETWEEN_EDITS)
    assert rows(await mod.slash("leaderboard")) == rows(posted) == without
    assert "Voided by a moderator" in (await ann.slash("history")).text
    assert "No finished games" in (await clara.slash("profile")).text

    await mod.click(await mod.slash("results void", number=2), "Restore this result")
    assert rows(await mod.slash("leaderboard")) == whole


async def test_a_rebuild_that_a_crash_cut_short_is_done_after_the_restart(world, mod):
    ann, boris = world.people(2)
    for game in ((ann, boris), (boris, ann)):
        await beat(world, *game)
    await rebuild.set_voided(world.bot.database, world.guild.id, 2, True)
    await world.restart()
    assert rows(await mod.slash("leaderboard", by="wins"))[0] == "🥇 Ann · **1 win**, 1 game"


async def test_results_are_exported_as_csv(world, mod):
    sly, boris = world.person("=HYPERLINK(1)"), world.person("Борис")
    receipt = await beat(world, sly, boris)
    export = await mod.slash("results export")
    name, content = next(iter(export.files.items()))
    first, second = csv.DictReader(content.decode("utf-8-sig").splitlines())
    assert (name, export.private) == ("results.csv", True)
    assert (first["name"], first["won"], first["user_id"]) == ("'=HYPERLINK(1)", "1", str(sly.id))
    assert (second["name"], second["rating_after"]) == ("Борис", str(receipt.changes[1].after))


async def test_a_posted_board_keeps_itself_up_to_date_across_a_restart(world, mod):
    ann, boris = people = world.people(2)
    hall = world.guild.create_text_channel("hall-of-fame")
    posted = await mod.slash("results post", channel=hall, game="sunny", by="wins")
    assert not posted.private and "No rated games" in posted.text
    await world.restart(down_for=3600)
    await open_table(ann, boris)
    await play_out(people)
    await world.wait(SECONDS_BETWEEN_EDITS)
    assert len(rows(posted)) == 2 and "By wins" in posted.text
    assert [seen.id for seen in world.messages(hall)] == [posted.id]

    own = await ann.click(posted, "My rank")
    assert own.private and "**Ann** (you)" in own.text and "(you)" not in posted.text

    moved = await mod.slash("results post", game="sunny", period="all-time")
    assert not posted.exists and "All time" in moved.text
    assert "taken down" in (await mod.slash("results unpost", game="sunny")).text
    assert not moved.exists
    assert "No Sunny leaderboard" in (await mod.slash("results unpost", game="sunny")).text


async def test_a_board_needs_a_channel_where_the_bot_can_speak(world, mod):
    strict = world.channel_without("send_messages")
    assert "Send Messages" in (await mod.slash("results post", channel=strict, game="sunny")).text
    doomed = world.guild.create_text_channel("doomed")
    await mod.slash("results post", channel=doomed, game="sunny")
    await world.delete_channel(doomed)
    await beat(world, *world.people(2))
    await world.restart()
    assert "No Sunny leaderboard" in (await mod.slash("results unpost", game="sunny")).text


async def test_the_podium_is_announced_once_even_if_the_bot_was_down_at_the_turn(world):
    ann, boris = people = world.people(2)
    await open_table(ann, boris)
    await play_out(people)
    final = rows(await ann.slash("leaderboard"))
    await world.restart(down_for=70 * DAY)
    await world.restart()
    await world.jump(40 * DAY)
    (podium,) = podiums(world)
    assert "Season 1 is over!" in podium.text and "🥇 Boris" in podium.text
    assert rows(await ann.click(podium, "Sunny: final ranks")) == final
    assert "Season 1 · Sunny" in (await boris.slash("profile")).text
    assert "Season 1 · Sunny" not in (await ann.slash("profile")).text, "she won no game"

    board = await ann.slash("leaderboard")
    assert "Season 2 (now)" in board.text and "No rated games of Sunny in this" in board.text
    for period in ("Season 1", "All time"):
        await ann.choose(board, period)
        assert rows(board) == final
    assert rows(await ann.slash("leaderboard", season=1)) == final


async def test_a_podium_that_was_sent_just_before_a_crash_is_not_sent_again(world, monkeypatch):
    async def crash(*_):
        world.bot.scheduler.stopped = True
        raise StorageTrouble("storage-failed")

    await played_in_the_channel(world, *world.people(2))
    with monkeypatch.context() as patch:
        patch.setattr(seasons, "mark_announced", crash)
        await world.jump(32 * DAY)
    assert len(podiums(world)) == len(await seasons.unannounced(world.bot.database)) == 1
    await world.restart(down_for=DAY)
    assert len(podiums(world)) == 1
    assert await seasons.unannounced(world.bot.database) == []


@pytest.mark.settings(pictures=True)
async def test_a_season_ended_by_hand_is_announced_beside_the_posted_board(world, mod):
    assert "nothing to end" in (await mod.slash("results end-season")).text
    await mod.choose(await mod.slash("settings"), "Ended by hand")
    await played_in_the_channel(world, *world.people(2))
    hall = world.guild.create_text_channel("hall-of-fame")
    posted = await mod.slash("results post", channel=hall, game="sunny")
    await world.jump(100 * DAY)
    assert "Season 1 (now)" in posted.text and not podiums(world, hall)

    question = await mod.slash("results end-season")
    address = question.buttons["End season 1"]
    await mod.press(question, address)
    assert "already ended" in (await mod.forge(question, address)).text
    await world.wait(SECONDS_BETWEEN_EDITS)
    (podium,) = podiums(world, hall)
    assert podium.pictures == ["The podium. Sunny · season 1: Ann"]
    assert "Season 2 (now)" in posted.text and not podiums(world)


async def test_every_server_gets_its_podium_when_many_turn_together(world):
    channels = []
    for number in range(2 * AT_ONCE + 1):
        guild, channel = world.server(f"Club {number}")
        await beat(world, *(world.person(name, guild=guild) for name in "AB"), guild=guild)
        async with world.bot.database.transaction() as connection:
            await seasons.note_channel(connection, guild.id, channel.id)
        channels.append(channel)
    await world.jump(32 * DAY)
    assert [len(podiums(world, channel)) for channel in channels] == [1] * len(channels)


async def test_a_podium_joins_a_board_that_is_posted_in_a_thread(world):
    moderator, (ann, boris) = world.person("Mod", manage_guild=True), world.people(2)
    await ann.slash("play sunny")
    await boris.slash("play jumma")
    (thread,) = world.threads
    await moderator.slash("results post", channel=thread, game="sunny")
    await beat(world, ann, boris)
    await moderator.click(await moderator.slash("results end-season"), "End season 1")
    await world.wait(61)
    assert sum("Season 1 is over" in seen.text for seen in world.messages(thread)) == 1


@pytest.mark.parametrize("code", [50013, 200000])
async def test_a_refused_podium_is_posted_once_the_refusals_end(world, code):
    await played_in_the_channel(world, *world.people(2))
    world.fail("POST", f"/channels/{world.channel.id}/messages", 403, code)
    await world.jump(32 * DAY)
    await world.wait(600)
    tries = [each for each in world.requests_to(world.channel) if each.method == "POST"]
    assert not podiums(world) and len(tries) == 4 * 2, "ever more seldom, each with a fallback"
    world.mend()
    await world.jump(3600)
    assert len(podiums(world)) == 1
    await world.restart(down_for=DAY)
    assert len(podiums(world)) == 1


async def test_a_podium_waits_for_the_permission_to_speak(world):
    await played_in_the_channel(world, *world.people(2))
    await let_bot(world, send_messages=False)
    await world.jump(32 * DAY)
    assert not world.requests_to(world.channel)
    await let_bot(world, send_messages=True)
    assert len(podiums(world)) == 1


async def test_a_void_that_moves_an_ended_seasons_trophies_corrects_its_podium(world, mod):
    ann, boris, clara = world.people(3)
    for game in ((ann, boris), (ann, clara), (boris, clara), (ann, clara)):
        await played_in_the_channel(world, *game)
    await mod.click(await mod.slash("results end-season"), "End season 1")
    (podium,) = world.messages()
    await world.restart()
    await mod.click(await mod.slash("results void", number=4), "Void this result")
    assert [seen.id for seen in world.messages()] == [podium.id], "no trophy moved"

    done = await mod.click(await mod.slash("moderate void", player=ann), "Void them")
    (corrected,) = world.messages()
    assert "corrected podium" in corrected.text and "🥇 Boris" in corrected.text
    assert "Ann" not in corrected.text and "🥇 Season 1" in (await boris.slash("profile")).text
    await mod.click(await mod.slash("results void", number=3), "Void this result")
    (emptied,) = world.messages()
    assert "nobody has a trophy" in emptied.text
    await mod.click(done, "Undo")
    await world.restart()
    (restored,) = world.messages()
    assert "🥇 Ann" in restored.text


async def test_board_profile_and_podium_agree_and_no_medal_goes_with_no_wins(world, mod):
    ann, boris, clara, dima = world.people(4)
    for winner in (boris, clara, dima, boris, boris):
        await played_in_the_channel(world, winner, ann)
    assert "#4" in (await ann.slash("profile")).text
    await mod.click(await mod.slash("results end-season"), "End season 1")
    (podium,) = podiums(world)
    *medallists, last = (
        row.split(" · ")[0] for row in rows(await mod.slash("leaderboard", season=1))
    )
    assert medallists == ["🥇 Boris", "🥈 Clara", "🥈 Dima"] and last == "**#4** Ann"
    assert "\n".join(medallists) in podium.text
    assert "🥈 Season 1" in (await clara.slash("profile")).text


async def test_a_restart_costs_no_request_for_a_board_that_is_current(world, mod):
    ann, boris = world.people(2)
    await beat(world, ann, boris)
    posted = await mod.slash("results post", game="sunny")
    await world.wait(60)
    made = len(world.requests_to(world.channel))
    await world.restart(down_for=60)
    await world.wait(60)
    assert len(world.requests_to(world.channel)) == made
    await beat(world, ann, boris)
    await world.restart()
    await world.wait(60)
    assert "won 2 of 2" in posted.text


async def test_the_exported_workbook_keeps_text_as_text(world, mod):
    people = [world.person(name) for name in ("{=1+1}", "=Борис", "007")]
    await beat(world, *people)
    headings, *seats = cells((await mod.slash("results export")).files["results.xlsx"])
    assert headings[0] == "game_number" and seats[0][0] == 1
    for person, seat in zip(people, seats, strict=True):
        assert str(person.id) in seat and person.name in seat
