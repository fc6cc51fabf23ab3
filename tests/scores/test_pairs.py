"""Stored games in pairs: a partner is no opponent."""

from dataclasses import replace

from data.moderation import voiding
from data.moderation.suspects import suspicious_pairs
from data.scores import results_csv
from data.scores.profiles import load_profile
from engine.game import Header
from engine.record import Record
from tests.flows.scorekeeping import GUILD, books, finished, rebuild_all, record, store

IN_PAIRS = Record(Header("durak", 4, options={"sides": "pairs"}))


async def pairs(database, *seated, ranks=(1, 3, 1, 3), **details):
    game = finished(dict(zip(seated, ranks, strict=True)), game="durak", **details)
    return await store(database, replace(game, record=IN_PAIRS))


def gains(receipt):
    return [change.after - change.before for change in receipt.changes]


async def test_a_side_is_rated_as_a_team_also_in_a_rebuild(database):
    alone = await record(database, {11: 1, 12: 2}, game="durak")
    receipt = await pairs(database, 1, 2, 3, 4)
    won, lost, *others = gains(receipt)
    assert others == [won, lost] and lost < 0 < won <= gains(alone)[0] and receipt.note is None
    await pairs(database, 1, 2, 3, 4, ranks=(1, 4, 1, 3), forfeits=[2])
    before = await books(database)
    await rebuild_all(database)
    assert await books(database) == before


async def test_games_as_partners_do_not_fade_a_game_against_each_other(database):
    for _ in range(4):
        receipt = await pairs(database, 1, 2, 3, 4)
    assert receipt.note == "rating-faded"
    assert (await record(database, {1: 1, 3: 2}, game="durak")).note is None
    assert (await record(database, {1: 1, 2: 2}, game="durak")).note == "rating-faded"


async def test_a_forfeit_is_to_the_opponents_and_not_to_the_partner(database):
    await pairs(database, 1, 2, 3, 4, ranks=(1, 4, 1, 3), forfeits=[2])
    to_partner = await record(database, {4: 1, 2: 2}, game="durak", forfeits=[2])
    to_opponent = await record(database, {1: 1, 2: 2}, game="durak", forfeits=[2])
    assert gains(to_partner)[0] > 0 == gains(to_opponent)[0]


async def test_partners_are_no_suspects_rivals_or_pair_to_void(database):
    for game in range(3):
        await pairs(database, 10 + game, 2, 20 + game, 4, ranks=(1, 4, 1, 3), forfeits=[2])
    assert not await suspicious_pairs(database, GUILD)
    assert (await load_profile(database, GUILD, "durak", 2, 4)).rivalry == (0, 0, 0)
    assert (await load_profile(database, GUILD, "durak", 2, 10)).rivalry == (1, 0, 0)
    members = dict(map(tuple, await database.read("SELECT user_id, id FROM members")))
    for people, games in [((2, 4), 0), ((2, 10), 1), ((2,), 3)]:
        assert await voiding.count_games(database, GUILD, [members[p] for p in people]) == games


async def test_the_export_names_the_sides(database):
    await pairs(database, 1, 2, 3, 4)
    (sheet,) = [sheet async for sheet in results_csv.results_of(database, GUILD)]
    sides = [line.rpartition(",")[2] for line in sheet.csv.decode().splitlines()]
    assert sides == ["side", "A", "B", "A", "B"]
