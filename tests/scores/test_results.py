"""Recording games, and rebuilding what follows from them."""

import sqlite3

import pytest

from data.dates import DAY
from data.db.database import Database
from data.privacy import erasure
from data.scores import ratings, rebuild
from engine.game import Outcome
from engine.rating import FULL_MEETINGS
from tests.flows.scorekeeping import (
    GUILD,
    START,
    books,
    finished,
    play_at_random,
    rebuild_all,
    record,
    store,
)


@pytest.fixture
def small_steps(monkeypatch):
    monkeypatch.setattr(rebuild, "ROWS_A_WRITE", 7)


def gain(receipt, seat=0):
    return receipt.changes[seat].after - receipt.changes[seat].before


@pytest.mark.parametrize(
    ("ranks", "details", "why"),
    [
        ({1: 1, None: 2}, {}, "computer"),
        ({1: 1, 2: 2}, {"rated": False}, "casual"),
        ({1: None, 2: None}, {"outcome": Outcome.VOID}, "foul"),
    ],
)
async def test_an_unrated_game_says_why_and_moves_no_rating(database, ranks, details, why):
    receipt = await record(database, ranks, **details)
    assert (receipt.unrated, receipt.changes) == (why, ())
    assert await ratings.ratings_of(database, GUILD, "sunny", [1, 2]) == {}


async def test_ratings_are_kept_for_each_server_and_game(database):
    receipt = await record(database, {1: 1, 2: 2})
    shown = {1: receipt.changes[0].after, 2: receipt.changes[1].after}
    assert await ratings.ratings_of(database, GUILD, "sunny", [1, 2, 3]) == shown
    assert await ratings.ratings_of(database, GUILD, "jumma", [1, 2]) == {}
    assert await ratings.ratings_of(database, GUILD + 1, "sunny", [1, 2]) == {}


async def test_a_game_is_never_stored_twice(database):
    game = finished({1: 1, 2: 2})
    await store(database, game)
    before = await books(database)
    with pytest.raises(sqlite3.IntegrityError):
        await store(database, game)
    assert await books(database) == before


async def test_gains_from_one_opponent_shrink_for_a_day_outside_tournaments(database):
    receipts = [await record(database, {1: 1, 2: 2}, at=START + n) for n in range(12)]
    notes = [receipt.note for receipt in receipts]
    assert notes == [None] * FULL_MEETINGS + ["rating-faded"] * (12 - FULL_MEETINGS)
    assert gain(receipts[-1]) < gain(receipts[0]) / 8
    for ranks, details in (
        ({1: 1, 2: 2}, {"in_tournament": True, "at": START + 20}),
        ({1: 1, 3: 2}, {"at": START + 21}),
        ({1: 1, 2: 2}, {"game": "jumma", "at": START + 22}),
        ({1: 1, 2: 2}, {"at": START + DAY + 12}),
    ):
        receipt = await record(database, ranks, **details)
        assert receipt.note is None
        assert gain(receipt) > 3 * gain(receipts[-1])


async def test_a_game_given_up_early_gives_the_others_nothing(database):
    receipt = await record(database, {1: 1, 2: 2}, forfeits=[2], given_up_early=True)
    assert (receipt.note, gain(receipt, 0)) == ("rating-given-up", 0)
    assert gain(receipt, 1) < 0
    assert list(await ratings.ratings_of(database, GUILD, "sunny", [1, 2])) == [2]


@pytest.mark.parametrize("seed", range(2))
async def test_rebuilt_ratings_equal_those_kept_up_game_by_game(database, small_steps, seed):
    await play_at_random(database, 120, seed)
    kept = await books(database)
    assert len({period for _, period, *_ in kept[0]}) > 4
    await rebuild_all(database)
    assert await books(database) == kept
    ((ledgers, strays),) = await database.read(
        "SELECT count(*), (SELECT count(*) FROM crowds WHERE ledger < 3) FROM ledgers"
    )
    assert (ledgers, strays) == (2, 0)


async def test_a_voided_game_is_as_if_never_played_until_it_is_restored(database, tmp_path):
    numbers, struck = await play_at_random(database, 60), (3, 4, 20, 41)
    whole = await books(database)
    other = await Database.open(tmp_path / "other.db")
    try:
        await play_at_random(other, 60, skipping=struck)
        without = await books(other)
    finally:
        await other.close()
    assert without != whole
    for voided, expected in ((True, without), (False, whole)):
        for place in struck:
            await rebuild.set_voided(database, GUILD, numbers[place], voided)
        for ledger in await rebuild.due(database):
            assert await rebuild.rebuild(database, ledger)
        assert await books(database) == expected
        assert await rebuild.due(database) == []


async def test_another_servers_game_cannot_be_voided(database):
    receipt = await record(database, {1: 1, 2: 2})
    await rebuild.set_voided(database, GUILD + 1, receipt.game_id, True)
    assert not await database.read("SELECT 1 FROM games WHERE voided")


def meanwhile(monkeypatch, happening):
    """Have something happen once a rebuild has read the results, and before it takes effect."""
    store_draft = rebuild._Draft.store

    async def store_and_wait(draft, keeping=()):
        await store_draft(draft, keeping)
        if not keeping:
            monkeypatch.setattr(rebuild._Draft, "store", store_draft)
            await happening()

    monkeypatch.setattr(rebuild._Draft, "store", store_and_wait)


async def test_a_rebuild_takes_in_games_and_deletions_that_happen_meanwhile(database, monkeypatch):
    await play_at_random(database, 20)
    kept = []

    async def happening():
        await play_at_random(database, 70, seed=1, start=START + 200 * DAY)
        async with database.transaction() as connection:
            await erasure.forget_person(connection, 3, 0, ())
        kept.extend(await books(database))

    meanwhile(monkeypatch, happening)
    await rebuild_all(database)
    assert await books(database) == kept
    assert {user for _, _, user, *_ in kept[0]} == {0, 1, 2, 4, 5, 6}


async def test_a_void_during_a_rebuild_calls_for_another(database, monkeypatch):
    first, second = [(await record(database, {1: 1, 2: 2})).game_id for _ in range(2)]
    before = await books(database)
    await rebuild.set_voided(database, GUILD, first, True)
    meanwhile(monkeypatch, lambda: rebuild.set_voided(database, GUILD, second, True))
    assert not await rebuild.rebuild(database, *await rebuild.due(database))
    assert await books(database) == before
    assert await rebuild.rebuild(database, *await rebuild.due(database))
    assert await books(database) == [[], [], []]
