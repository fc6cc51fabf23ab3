"""A clock runs only while its player could move, and a table that waits is left alone."""

import sqlite3
from contextlib import closing

import pytest

from cogs.core import workers
from engine.ai import Level
from tests.flows.playing import deadline, is_to_move, make_move, mover, open_table


def stamp(world):
    return world.bot.room.tables[1].stamp


def silence(world, *, silent=True):
    async def hears():
        return not silent

    world.bot.uptime.hears = hears


async def fast_game(world):
    people = world.people(3)
    return await open_table(*people, game="jumma", speed="fast"), people[1]


@pytest.mark.parametrize("into_the_turn", [2, 28])
async def test_a_network_that_is_silently_gone_costs_no_turn(world, into_the_turn):
    _, boris = await fast_game(world)
    await world.wait(into_the_turn)
    silence(world)
    await world.wait(45)
    assert not world.bot.uptime.is_up
    silence(world, silent=False)
    await world.wait(15)
    assert stamp(world) == 0
    assert deadline(boris.dm) > world.now
    await world.wait(30)
    assert stamp(world) == 1


@pytest.mark.parametrize("refusing", ["tables", "memos"])
async def test_a_disk_that_refuses_costs_no_turn(world, refusing):
    """The heartbeat is a small write, which may work when a move does not, and the reverse."""
    _, boris = await fast_game(world)
    with closing(sqlite3.connect(world.bot.database.path, isolation_level=None)) as other:
        other.execute("CREATE TABLE ballast (weight)")
        for change in ("INSERT", "UPDATE"):
            other.execute(
                f"CREATE TRIGGER heavy_{change} AFTER {change} ON {refusing}"
                " BEGIN INSERT INTO ballast VALUES (zeroblob(1000000)); END"
            )

    async def room_for(pages):
        async with world.bot.database.transaction() as connection:
            await connection.execute(f"PRAGMA max_page_count = {pages}")

    await room_for(1)
    if refusing == "tables":
        await make_move(boris)
        assert "disk is full" in boris.dm.text
    await world.wait(33)
    await room_for(1_000_000)
    await world.wait(15)
    assert stamp(world) == 0
    await world.wait(30)
    assert stamp(world) == 1


@pytest.mark.parametrize("step", [-3600, -40, 40, 3600])
async def test_setting_the_systems_clock_neither_costs_time_nor_gives_it(world, step):
    table, boris = await fast_game(world)
    await world.wait(6)
    left = deadline(table) - world.now
    world.clock.wrong_by += step
    await boris.slash("abort")
    await world.wait(10)
    assert deadline(boris.dm) - world.now == pytest.approx(left - 10, abs=1.5)
    await world.wait(left - 13)
    assert stamp(world) == 0
    await world.wait(6)
    assert stamp(world) == 1


async def test_a_short_lapse_rewrites_no_waiting_table_and_is_still_given_back(world):
    people = world.people(3)
    table = await open_table(*people, game="jumma", speed="slow")
    await world.wait(10)
    stored, due = world.bot.room.tables[1], deadline(table)
    await world.gateway("shard_disconnect", 0)
    await world.wait(2)
    await world.gateway("shard_resumed", 0)
    await world.restart(down_for=300)
    await world.restart(down_for=300)
    await world.wait(10)
    assert world.bot.room.tables[1] == stored

    await world.jump(due - world.now + 10)
    assert mover(people) is people[1]
    assert deadline(table) == pytest.approx(due + 602, abs=15)
    await world.jump(620)
    assert mover(people) is people[2]


@pytest.mark.parametrize("broken", [{Level.EASY}, {Level.EASY, Level.MEDIUM}])
@pytest.mark.parametrize("fault", [lambda: 1 / 0, lambda: "no move at all"])
async def test_a_faulty_computer_holds_up_no_table(world, monkeypatch, errors, broken, fault):
    (ann,) = world.people(1)
    table = await open_table(ann, game="jumma", sets=3, computers=1, start=False)
    await ann.choose(table, next(label for label in table.choices if "Easy" in label))
    choose, tried = workers.choose, []

    def faulty(level, *position):
        tried.append(level)
        return fault() if level in broken else choose(level, *position)

    monkeypatch.setattr(workers, "choose", faulty)
    await ann.click(table, "Start")
    assert is_to_move(ann.dm)
    assert tried[:2] == [Level.EASY, Level.MEDIUM]
    assert "computer failed" in errors[0].getMessage()
    errors.clear()
