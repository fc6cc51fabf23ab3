"""Restarts, a disk that refuses, and a worker that dies."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from cogs.table.logic import turns
from data.db import file
from data.scores.history import load_game
from tests.flows.playing import (
    call,
    can_throw,
    deadline,
    fumbled,
    is_over,
    is_to_move,
    make_move,
    mover,
    nudges,
    open_table,
    play_out,
    play_until,
)
from tests.flows.tournaments import open_tournament


def tamper(world):
    return closing(sqlite3.connect(world.bot.database.path, isolation_level=None))


async def test_a_lobby_and_its_game_go_on_with_their_old_buttons(world):
    ann, boris, clara = people = world.people(3)
    table = await open_table(ann, boris, game="jumma", start=False)
    await world.restart(down_for=3600)
    await clara.click(table, "Join")
    await ann.click(table, "Start")
    await make_move(boris)
    await world.restart()
    await play_out(people)
    await world.restart()

    assert len(world.messages()) == 2
    assert all(len(person.dms) == 1 for person in people)
    assert await load_game(world.bot.database, 2) is None
    assert "table 2" in (await ann.click(table, "Rematch")).text


async def test_asking_again_after_a_crash_opens_no_second_lobby(world):
    (ann,) = world.people(1)
    await ann.slash("play sunny")
    await world.restart()
    assert "You have a seat" in (await ann.slash("play sunny")).text
    assert len(world.bot.room.tables) == 1
    await ann.slash("play sunny", deck=52)
    assert len(world.bot.room.tables) == 2


async def test_clocks_get_the_downtime_back_and_a_nudge_is_not_repeated(world):
    _, boris, _ = people = world.people(3)
    table = await open_table(*people, game="jumma")
    await world.wait(50)
    left = deadline(table) - world.now
    await world.restart(down_for=7200)
    assert is_to_move(boris.dm)
    assert left - 4 < deadline(table) - world.now < left + 8
    assert len(nudges(boris.dms)) == 1
    await world.wait(left + 12)
    assert "Boris discards" in table.text
    assert not nudges(boris.dms)


async def test_a_call_goes_on_where_it_was(world):
    people = world.people(3)
    table = await open_table(*people, game="jumma")
    caller = await play_until(people, can_throw)
    await caller.click(caller.dm, "Throw your hand!")
    before = fumbled(caller.dm)
    await world.restart()
    assert fumbled(caller.dm) == before
    await call(caller, caller.dm)
    assert f"{caller.name} wins!" in table.text


@pytest.mark.settings(pace=5)
async def test_a_computer_that_was_about_to_move_does(world):
    (ann,) = world.people(1)
    await open_table(ann, game="jumma")
    await world.restart(down_for=60)
    await world.wait(12)
    assert is_to_move(ann.dm)


async def test_an_unreadable_game_is_set_aside_and_the_others_go_on(world, errors):
    people = world.people(4)
    broken = await open_table(*people[:2])
    await open_table(*people[2:], channel=world.guild.create_text_channel("other"))
    with tamper(world) as connection:
        connection.execute("UPDATE tables SET document = substr(document, 9) WHERE id = 1")
    await world.restart()

    assert "table 1: unreadable" in errors.pop().getMessage()
    assert "could not be restored" in broken.text
    await make_move(mover(people[2:]))
    assert world.bot.room.tables[2].stamp > 0
    assert file.inspect(world.bot.database.path).set_aside == 1


async def test_a_locked_database_refuses_the_move_and_loses_nothing(world):
    _, boris, clara = people = world.people(3)
    table = await open_table(*people, game="jumma")
    async with world.bot.database.transaction() as connection:
        await connection.execute("PRAGMA busy_timeout = 0")
    with tamper(world) as other:
        other.execute("BEGIN IMMEDIATE")
        await make_move(boris)
        assert "database is busy" in boris.dm.text
        assert world.bot.room.tables[1].stamp == 0
        assert "database is busy" in (await boris.slash("table")).text
        assert table.exists
    await make_move(boris)
    assert is_to_move(clara.dm)


async def test_a_full_disk_refuses_the_last_move_and_with_it_the_result(world):
    people = world.people(3)
    table = await open_table(*people, game="jumma", call="quick")
    winner = await play_until(people, lambda screen: "Throw your hand!" in screen.buttons)
    with tamper(world) as other:
        other.execute("CREATE TABLE ballast (weight)")
        other.execute(
            "CREATE TRIGGER heavy AFTER INSERT ON results"
            " BEGIN INSERT INTO ballast VALUES (zeroblob(1000000)); END"
        )
    async with world.bot.database.transaction() as connection:
        await connection.execute("PRAGMA max_page_count = 1")

    await winner.click(winner.dm, "Throw your hand!")
    assert "disk is full" in winner.dm.text
    assert "wins" not in table.text
    assert await load_game(world.bot.database, 1) is None

    await world.restart()
    await winner.click(winner.dm, "Throw your hand!")
    assert is_over(winner.dm)


async def test_a_dead_worker_falls_back_to_medium_and_is_replaced(world):
    (ann,) = world.people(1)
    table = await open_table(ann, game="jumma", sets=3, computers=1, start=False)
    await ann.choose(table, "Fox: Hard")
    await ann.click(table, "Start")
    workers = world.bot.workers
    (first,) = workers._for_play._pool._processes.values()
    first.kill()
    await asyncio.to_thread(first.join)

    await make_move(ann)
    assert "Fox discards" in ann.dm.text
    await make_move(ann)
    (second,) = workers._for_play._pool._processes.values()
    assert second is not first
    assert is_to_move(ann.dm)


@pytest.mark.settings(pace=5)
async def test_a_computers_late_answer_is_dropped(world, monkeypatch):
    (ann,) = world.people(1)
    table = await open_table(ann, game="jumma")
    think = world.bot.workers.move

    async def overtaken(*position):
        await world.bot.room.change(1, turns.play_as_medium)
        return await think(*position)

    monkeypatch.setattr(world.bot.workers, "move", overtaken)
    await world.wait(7)
    assert table.text.count("discards") == 1
    assert "**Bear** to move" in table.text


async def test_a_restart_writes_to_no_message_that_is_current(world, mod):
    _, _, people = await open_tournament(world, 3, begin=False)
    await mod.slash("results post", game="sunny")
    await open_table(*people, game="jumma", speed="slow")
    await world.wait(200)
    made = len(world.requests)
    await world.restart(down_for=60)
    await world.wait(60)
    assert not [request for request in world.requests[made:] if "/channels/" in request.path]

    assert nudges(mover(people).dms)
    await make_move(reminded := mover(people))
    assert not nudges(reminded.dms)
