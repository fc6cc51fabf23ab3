from dataclasses import replace

import pytest

from data.dates import DAY
from data.privacy import erasure
from data.scores import rebuild, seasons, trophies
from data.scores.boards import Board, read_page
from data.scores.ratings import ALL_TIME
from data.scores.season_calendar import SeasonLength
from data.settings.servers import server_store
from data.text.time_zones import find_zone, guess_zone, zone_name
from engine.errors import Refusal
from tests.flows.scorekeeping import GUILD, START, rebuild_all, record, utc


async def choose(database, at=START, **settings):
    await server_store(database).change(GUILD, lambda server: replace(server, **settings))
    async with database.transaction() as connection:
        await seasons.keep_up(connection, GUILD, at)
    return (await seasons.of_server(database, GUILD))[0]


async def crown_all(database):
    for season in await seasons.uncrowned(database):
        async with database.transaction() as connection:
            await trophies.crown(connection, season)
    first = (await seasons.of_server(database, GUILD))[-1]
    return [(each.place, each.user_id) for each in await trophies.podiums(database, first)]


@pytest.mark.parametrize(
    ("length", "zone", "ends"),
    [
        ("monthly", "UTC", utc(2027, 2, 1)),
        ("monthly", "Europe/Moscow", utc(2027, 1, 31, 21)),
        ("quarterly", "Europe/Berlin", utc(2027, 3, 31, 22)),
        ("manual", "UTC", None),
    ],
)
async def test_a_season_ends_at_midnight_in_the_servers_time_zone(database, length, zone, ends):
    await record(database, {1: 1, 2: 2})
    season = await choose(database, season_length=SeasonLength(length), time_zone=zone)
    assert (season.number, season.ends_at) == (1, ends)


async def test_season_ratings_start_afresh_while_all_time_ratings_go_on(database):
    await record(database, {1: 1, 2: 2}, at=utc(2027, 2, 1) - 1)
    await record(database, {1: 1, 2: 2}, at=utc(2027, 2, 1))
    old, new, ever = [
        (await read_page(database, Board(GUILD, "sunny", period=period))).lines[0].standing
        for period in (1, None, ALL_TIME)
    ]
    assert old == new
    assert (ever.games, ever.rating > new.rating) == (2, True)


async def test_months_without_a_game_use_up_no_numbers(database):
    await record(database, {1: 1, 2: 2})
    for month in (2, 3, 7):
        season = await choose(database, utc(2027, month, 5))
        assert (season.number, season.ends_at) == (2, utc(2027, month + 1, 1))


async def test_a_new_time_zone_never_turns_the_same_month_twice(database):
    await record(database, {1: 1, 2: 2})
    await record(database, {1: 1, 2: 2}, at=utc(2027, 2, 1, 1))
    season = await choose(database, utc(2027, 2, 1, 2), time_zone="America/Los_Angeles")
    assert (season.number, season.ends_at) == (2, utc(2027, 3, 1, 8))


async def test_ending_by_hand_ends_only_the_season_that_was_shown(database):
    async def end(number):
        async with database.transaction() as connection:
            await seasons.end_by_hand(connection, GUILD, number, START + DAY)

    await record(database, {1: 1, 2: 2})
    await end(1)
    for number, code in ((1, "season-over"), (2, "season-empty")):
        with pytest.raises(Refusal, match=code):
            await end(number)


async def test_trophies_share_places_and_follow_a_void(database):
    await record(database, {1: 1, 2: 1, 3: 3})
    last = await record(database, {4: 1, 5: 2, 6: 2})
    await choose(database, utc(2027, 2, 2))
    assert await crown_all(database) == [(1, 4), (2, 1), (2, 2)]
    await rebuild.set_voided(database, GUILD, last.game_id, True)
    assert await seasons.uncrowned(database) == []
    await rebuild.rebuild(database, *await rebuild.due(database))
    assert await crown_all(database) == [(1, 1), (1, 2)], "no trophy without a win"


async def test_nobody_moves_up_when_a_champion_deletes_their_data(database):
    for ranks in ({1: 1, 3: 2}, {1: 1, 4: 2}, {2: 1, 5: 2}):
        await record(database, ranks)
    await choose(database, utc(2027, 2, 2))
    assert await crown_all(database) == [(1, 1), (2, 2)]
    async with database.transaction() as connection:
        await erasure.forget_person(connection, 1, 0, ())
    await rebuild_all(database)
    await database.write("UPDATE seasons SET state = 'ended' WHERE number = 1")
    assert await crown_all(database) == [(1, None), (2, 2)]


async def test_a_tournaments_podium_replaces_its_earlier_one(database):
    async with database.transaction() as connection:
        for podium in ([(1, 1), (2, 2)], [(2, 1)]):
            await trophies.award(connection, GUILD, 7, "Cup", "sunny", podium, START)
    assert await trophies.of_person(database, GUILD, 1) == []
    assert await trophies.of_person(database, GUILD, 2) == [("sunny", 1, "Cup", None, START)]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("europe/berlin", "Europe/Berlin"),
        (" New York ", "America/New York"),
        ("São Paulo", "America/Sao Paulo"),
        ("utc", "UTC"),
        ("UTC+3", "UTC+3"),
        ("GMT+3", "UTC+3"),
        ("−05:00", "UTC-5"),
        ("+0", "UTC"),
    ],
)
def test_a_time_zone_is_read_as_people_type_it(typed, shown):
    assert zone_name(find_zone(typed)) == shown


def test_an_offset_points_the_way_people_mean_it():
    assert find_zone("UTC+3") == "Etc/GMT-3"


@pytest.mark.parametrize("typed", ["", "UTC+15", "UTC+5:17", "../etc/passwd", "localtime"])
def test_what_is_no_time_zone_is_not_taken_for_one(typed):
    assert find_zone(typed) is None


def test_a_misspelt_city_is_guessed():
    assert guess_zone("Berlinn") == "Europe/Berlin"
