import pytest

from data.dates import DAY
from data.privacy import erasure
from data.scores import history, rebuild
from tests.flows.scorekeeping import (
    GUILD,
    START,
    books,
    play_at_random,
    rebuild_all,
    record,
    tables_with,
)


async def test_forgetting_a_person_changes_nothing_for_the_others(database):
    await play_at_random(database, 60)
    standings, _, steps = await books(database)
    async with database.transaction() as connection:
        await erasure.forget_person(connection, 3, 0, ())
    after = await books(database)
    open_season = max(period for _, period, *_ in standings)
    nameless = [
        (game, period, 0 if user == 3 else user, *rest)
        for game, period, user, *rest in standings
        if user != 3 or 0 < period < open_season
    ]
    assert after[0] == sorted(nameless)
    assert {row[2] for row in nameless} == {0, 1, 2, 4, 5, 6}
    assert after[2] == [row for row in steps if row[1] != 3]
    assert await tables_with(database, "Player 3") == set()
    await rebuild_all(database)
    assert await books(database) == after

    receipt = await record(database, {3: 1, 1: 2}, at=START + 400 * DAY)
    assert receipt.changes[0].before == 1500
    assert len((await history.list_games(database, GUILD, None, 3, 0))[0]) == 1


async def test_deleting_ones_data_makes_nobody_a_fresh_opponent(database):
    for number in range(12):
        farmer, honest = await record(database, {1: 1, 2: 2}), await record(database, {3: 1, 4: 2})
        assert (farmer.note, number) == (honest.note, number)
        if number % 3 == 2:
            async with database.transaction() as connection:
                await erasure.forget_person(connection, 2, 0, ())
    assert farmer.note == "rating-faded"
    kept = await books(database)
    await rebuild_all(database)
    assert await books(database) == kept


async def test_a_server_is_due_thirty_days_after_it_was_last_missed(database):
    for day, present in ((0, [1, 2, 3]), (1, [3]), (5, [2, 3]), (6, [3]), (20, [3])):
        await erasure.note_servers(database, present, START + day * DAY)
    due = [await erasure.servers_due(database, START + day * DAY) for day in (30.9, 31, 36, 999)]
    assert due == [[], [1], [1, 2], [1, 2]]


async def test_a_deletion_that_is_cut_short_is_finished_later(database, monkeypatch):
    await erasure.note_servers(database, [GUILD, 7], START)
    await play_at_random(database, 20)
    await record(database, {11: 1, 12: 2}, guild=7)
    neighbour = await books(database, 7)

    async def crash(*arguments):
        await rebuild.delete_in_steps(*arguments)
        raise OSError

    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(erasure, "delete_in_steps", crash)
        await erasure.forget_server(database, GUILD)
    assert await erasure.servers_due(database, START) == [GUILD]
    await erasure.forget_server(database, GUILD)
    await rebuild.sweep(database)

    assert await tables_with(database, GUILD) == set()
    assert await books(database, 7) == neighbour
    for table, rows in {"records": 1, "results": 2, "standings": 4, "rating_steps": 2}.items():
        assert len(await database.read(f"SELECT 1 FROM {table}")) == rows
