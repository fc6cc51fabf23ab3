"""`/moderate`: bars, voiding many games, suspicious pairs and the log."""

import json

import pytest

from cogs.scores.posted_boards import SECONDS_BETWEEN_EDITS
from data.dates import DAY
from tests.flows.playing import open_table, play_out
from tests.flows.puzzles import (
    solve,
)
from tests.flows.scorekeeping import tables_with
from tests.flows.scores import beat, delete, export, rows
from tests.flows.tournaments import open_tournament


def names(board):
    return [row.split(" · ")[0] for row in rows(board)]


async def test_only_moderators_have_these_tools(world):
    ann, boris = world.people(2)
    await beat(world, ann, boris)
    screen = await ann.slash("history")
    for address in ("bars:0", "mod-log:0", "void-many:1:1", "void-undo:1", "roles", "role-untie"):
        assert "Manage Server" in (await ann.forge(screen, address)).text
    for command in await world.bot.tree.fetch_commands():
        world.guild.set_command_permissions(command.id, {ann.member: True})
    for command in ("bar", "lift", "void", "bars", "suspects", "log"):
        options = {"player": boris} if command in ("bar", "lift", "void") else {}
        assert "Manage Server" in (await ann.slash(f"moderate {command}", **options)).text


async def test_a_bar_holds_at_every_way_into_a_game_and_only_in_its_server(world, mod):
    ann, boris = people = world.people(2)
    ended = await open_table(ann, boris)
    await play_out(people)
    hall, den = (world.guild.create_text_channel(name) for name in ("hall", "den"))
    lobby = await boris.slash("play jumma", channel=hall)
    cup = await mod.slash("tournament create", channel=den, game="sunny")
    await boris.slash("play sunny", **{"with": ann})
    call = next(seen for seen in world.messages() if "challenges you" in seen.text)
    await mod.slash("moderate bar", player=ann)
    await world.restart()

    for answer in (
        await ann.slash("play sunny", channel=den),
        await ann.click(lobby, "Join"),
        await ann.click(ended, "Rematch"),
        await ann.click(cup, "Join"),
        await ann.click(call, "Accept"),
    ):
        assert "barred you from playing here" in answer.text
    assert not world.bot.room.attended_by(ann.id)
    guild, _ = world.server("Next door")
    assert not world.bot.bars.holds(guild.id, ann.id)

    await mod.slash("moderate lift", player=ann)
    await ann.click(lobby, "Join")
    assert "Ann" in lobby.text
    assert "is not barred" in (await mod.slash("moderate lift", player=ann)).text


async def test_a_bar_takes_its_player_out_of_lobbies_games_and_tournaments(world, mod):
    _, cup, (ann, boris) = await open_tournament(world, 2, begin=False)
    await open_table(ann, boris)
    lobby = await boris.slash("play jumma", channel=world.guild.create_text_channel("hall"))
    await ann.click(lobby, "Join")
    await mod.slash("moderate bar", player=ann, days=1)
    await world.wait(10)
    assert not world.bot.room.attended_by(ann.id)
    assert "Ann" not in lobby.text and "Ann" not in cup.text


async def test_a_bar_keeps_its_player_off_the_boards_until_it_runs_out(world, mod):
    await mod.choose(await mod.slash("settings"), "Ended by hand")
    ann, boris, clara = world.people(3)
    for game in ((ann, boris), (ann, clara), (boris, clara)):
        await beat(world, *game)
    posted = await mod.slash("results post", game="sunny", period="all-time")
    whole = rows(posted)
    await mod.slash("moderate bar", player=ann, days=2)
    await world.wait(SECONDS_BETWEEN_EDITS)
    assert names(posted) == ["🥇 Boris", "**#2** Clara"]
    for by in ("rating", "wins", "streak"):
        board = await ann.slash("leaderboard", by=by)
        assert names(board) == names(posted) and "You are not on this leaderboard" in board.text
    assert "#1" in (await boris.slash("profile")).text
    assert "until <t:" in (await ann.slash("play sunny")).text

    await mod.click(await mod.slash("results end-season"), "End season 1")
    await world.jump(2 * DAY)
    await world.wait(60 + SECONDS_BETWEEN_EDITS)
    assert rows(posted) == whole and "Join" in (await ann.slash("play sunny")).buttons
    assert names(await mod.slash("leaderboard", season=1))[0] == "🥇 Boris"
    assert "🥇 Season 1" in (await boris.slash("profile")).text
    assert "Season 1" not in (await ann.slash("profile")).text


async def test_a_bar_outlasts_the_deletion_of_ones_data(world, mod):
    ann, boris = world.people(2)
    await beat(world, ann, boris)
    await mod.slash("moderate bar", player=ann, reason="Ann *cheats* @everyone")
    for command in ("bars", "log"):
        screen = await mod.slash(f"moderate {command}")
        assert f"<@{ann.id}>" in screen.text and "\\*cheats\\* @\u200beveryone" in screen.text
    found = json.loads((await export(ann))[1])
    assert found["bars"][0]["reason"] == found["moderation_log"][0]["reason"] != ""
    assert str(mod.id) not in json.dumps(found)

    for person in (ann, mod):
        await delete(person)
    await world.restart()
    assert await tables_with(world.bot.database, ann.id, "Ann", mod.id) == set()
    assert "barred you" in (await ann.slash("play sunny")).text
    assert len(json.loads((await export(ann))[1])["bars"]) == 1
    assert "Deleted player barred Deleted player" in (await mod.slash("moderate log")).text
    listed = await mod.slash("moderate bars")
    await mod.choose(listed, "Lift bar 1")
    assert "Nobody is barred" in listed.text and "Join" in (await ann.slash("play sunny")).buttons


async def test_a_deletion_puts_no_barred_player_on_the_puzzle_board(world, mod):
    ann, boris = world.people(2)
    await mod.slash("moderate bar", player=ann)
    await delete(ann)
    for person in (ann, boris):
        screen = await solve(person, await person.slash("puzzle"))
    board = await boris.click(screen, "Solvers")
    assert "Boris" in board.text and "Ann" not in board.text


@pytest.mark.parametrize(("with_opponent", "count"), [(False, 3), (True, 2)])
async def test_many_games_are_voided_in_one_step_and_undone(world, mod, with_opponent, count):
    ann, boris, clara = world.people(3)
    for game in ((ann, boris), (ann, boris), (boris, ann), (ann, clara), (boris, clara)):
        await beat(world, *game)
    await mod.click(await mod.slash("results void", number=1), "Void this result")
    before = rows(await mod.slash("leaderboard"))

    options = {"opponent": boris} if with_opponent else {}
    question = await mod.slash("moderate void", player=ann, **options)
    assert f"({count} games)" in question.text and rows(await mod.slash("leaderboard")) == before
    await mod.click(question, "Void them")
    assert (await ann.slash("history")).text.count("Voided") == count + 1
    assert ("Ann" in (await mod.slash("leaderboard")).text) == with_opponent
    assert "no such game" in (await mod.slash("moderate void", player=ann, **options)).text

    guild, channel = world.server("Next door")
    stranger = world.person("Other mod", guild=guild, manage_guild=True)
    theirs = await stranger.slash("moderate log", channel=channel)
    assert "Nothing has been logged" in theirs.text
    assert "already been" in (await stranger.forge(theirs, question.buttons["Undo"])).text
    assert "no such game" in (await stranger.forge(theirs, "void-many:1:2")).text

    await world.restart()
    await mod.click(await mod.slash("moderate log"), "Undo 1")
    assert rows(await mod.slash("leaderboard")) == before
    assert (await ann.slash("history")).text.count("Voided") == 1
    assert "already been" in (await mod.click(question, "Undo")).text


async def test_a_suspicious_pair_is_voided_although_one_of_them_deleted_their_data(world, mod):
    ann, boris, clara = world.people(3)
    await beat(world, clara, ann)
    assert "No pair stands out" in (await mod.slash("moderate suspects")).text
    for _ in range(5):
        await beat(world, ann, boris, forfeits=[boris.id])
    await delete(boris)
    screen = await mod.slash("moderate suspects")
    assert f"Ann (<@{ann.id}>) against Deleted player" in screen.text
    assert "Won 5 of 5, 5 by forfeit" in screen.text
    await mod.click(await mod.click(screen, "Void 1…"), "Void them")
    assert rows(await mod.slash("leaderboard"))[1] == "**#2** Ann · **1481?** · won 0 of 1"
    assert "No pair stands out" in (await mod.slash("moderate suspects")).text


async def test_the_log_tells_who_did_what_latest_first(world, mod):
    ann, boris = world.people(2)
    await beat(world, ann, boris)
    await mod.choose(await mod.slash("settings"), "Ended by hand")
    await mod.slash("results post", game="sunny")
    await mod.slash("results unpost", game="sunny")
    await mod.slash("results export")
    await mod.click(await mod.slash("results end-season"), "End season 1")
    await mod.click(await mod.slash("results void", number=1), "Void this result")
    await mod.slash("moderate bar", player=ann, days=3)

    log = await mod.slash("moderate log")
    lines = log.text.splitlines()
    await mod.click(log, "Older")
    deeds = [line for line in lines + log.text.splitlines() if line.startswith(f"<@{mod.id}> ")]
    assert log.private and [deed.split(" ", 1)[1].split(" <t:")[0] for deed in deeds] == [
        f"barred <@{ann.id}> until",
        "voided game 1",
        "ended season 1",
        "exported the results",
        "took the Sunny leaderboard down",
        "posted the Sunny leaderboard",
        "changed the length of seasons",
    ]


async def test_a_bar_is_shortened_only_after_a_question(world, mod):
    ann, other = world.person("Ann"), world.person("Other", manage_guild=True)
    await mod.slash("moderate bar", player=ann)
    question = await other.slash("moderate bar", player=ann, days=1, reason="Calmed down")
    assert "already barred for good" in question.text
    assert "for good" in (await mod.slash("moderate bars")).text
    address = question.buttons["Shorten the bar"]
    assert "Manage Server" in (await ann.forge(question, address)).text
    await other.click(question, "Shorten the bar")
    listed = (await mod.slash("moderate bars")).text
    assert "until" in listed and "Calmed down" in listed
    assert "is barred" in (await mod.slash("moderate bar", player=ann, days=2)).text
    await other.forge(question, address)
    assert (await mod.slash("moderate log")).text.count("barred") == 3


async def test_ending_a_season_says_whom_a_bar_leaves_off(world, mod):
    ann, boris, idle = world.people(3)
    await beat(world, ann, boris)
    assert "barred" not in (await mod.slash("results end-season")).text.lower()
    for person in (ann, idle):
        await mod.slash("moderate bar", player=person, days=1)
    question = (await mod.slash("results end-season")).text
    assert [f"<@{one.id}>" in question for one in (ann, boris, idle)] == [True, False, False]
