"""`/profile`, `/history` and `/privacy` for games that belong to no server."""

import json
from dataclasses import replace

from data.dates import DAY
from data.tables.no_server import NO_SERVER
from tests.flows.playing import play_out
from tests.flows.scorekeeping import finished, store
from tests.flows.scores import beat, delete, export


async def practise(world, person, level, won):
    ranks = {person.id: 1, None: 2} if won else {None: 1, person.id: 2}
    game = finished(ranks, guild=NO_SERVER, at=world.now, names={person.id: person.name})
    players = tuple(each._replace(level=each.level and level) for each in game.players)
    return await store(world.bot.database, replace(game, players=players))


async def test_a_dm_shows_ones_own_private_games_by_level(world):
    ann, boris = world.people(2)
    assert "No private games" in (await ann.slash_in_dm("profile")).text
    await beat(world, ann, boris)
    for level, won in (("easy", True), ("hard", False), ("hard", True), ("hard", False)):
        await practise(world, ann, level, won)
    theirs = await practise(world, boris, "medium", True)
    await world.jump(40 * DAY)

    profile = await ann.slash_in_dm("profile")
    assert "Against Easy: **won 1 of 1**\nAgainst Hard: **won 1 of 3**" in profile.text
    assert "Medium" not in profile.text and "Share" not in profile.buttons
    history = await ann.click(profile, "Past games")
    assert history.text.count("**#") == 4 and "Boris" not in history.text
    assert "Games: **1**" in (await ann.slash("profile")).text

    for address in (f"record:{theirs.game_id}", f"past:all:0:0:{theirs.game_id}:0"):
        assert "You played no game" in (await ann.forge(history, address)).text
    assert "only your own" in (await ann.forge(history, f"history:all:{boris.id}:0")).text
    assert "Boris" not in (await ann.forge(history, "history:all:0:0")).text
    assert "only your own" in (await ann.forge(history, f"profile:{boris.id}", ["sunny"])).text
    assert "no finished game" in (await ann.slash("history", number=theirs.game_id)).text


async def test_private_games_are_exported_and_then_deleted_whole(world):
    ann, boris = world.people(2)
    for person in (ann, boris):
        await practise(world, person, "easy", True)
    (result,) = json.loads((await export(ann))[1])["results"]
    assert (result["server_id"], result["won"]) == (None, 1)
    await delete(ann)
    for table, left in {"games": 1, "records": 1, "results": 2, "members": 1}.items():
        assert len(await world.bot.database.read(f"SELECT 1 FROM {table}")) == left


async def test_a_game_played_in_the_dm_is_on_its_profile_and_can_be_shared_in_a_server(world):
    ann, boris = world.people(2)
    await ann.slash_in_dm("play sunny")
    await play_out([ann])
    assert "Against Medium: **won" in (await ann.slash_in_dm("profile")).text
    history = await ann.slash_in_dm("history")
    assert "Your private games" in history.text
    await ann.choose(history, "Sunny · game 1")
    assert "/history number:1" in (await ann.click(history, "Share")).text

    await ann.click(await ann.slash("history", number=1), "Share")
    (shared,) = world.messages()
    assert "Sunny · game 1" in shared.text and not shared.controls
    assert "No finished games" in (await boris.slash("history")).text
