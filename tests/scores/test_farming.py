"""Games arranged with a second account do not pay, and honest ones do."""

import pytest

from data.dates import DAY, HOUR
from data.moderation import suspects
from data.privacy import erasure
from data.scores import meetings
from data.scores.boards import Board, Measure, read_page
from data.scores.profiles import load_profile
from data.scores.ratings import ALL_TIME
from tests.flows.scorekeeping import GUILD, START, books, rebuild_all, record

CHEAT, SECOND = 1, 2


async def standing(database, user=CHEAT, game="sunny", period=ALL_TIME):
    return (await read_page(database, Board(GUILD, game, period=period), 0, user)).own.standing


async def forfeit(database, at=START):
    return await record(database, {CHEAT: 1, SECOND: 2}, forfeits=[SECOND], at=at)


async def delete(database, user):
    async with database.transaction() as connection:
        await erasure.forget_person(connection, user, 0, ())


async def assert_a_rebuild_changes_nothing(database):
    async with database.transaction() as connection:
        await meetings.drop_old_marks(connection, START + 999 * DAY)
    kept = await books(database)
    await rebuild_all(database)
    assert await books(database) == kept


@pytest.mark.parametrize("deleting", [False, True])
@pytest.mark.parametrize("gap", [60, 2 * DAY])
async def test_only_the_first_of_repeated_forfeits_pays(database, deleting, gap):
    for winner, loser in ((3, 4), (3, 4)):
        await record(database, {winner: 1, loser: 2})
    for number in range(5):
        receipt = await forfeit(database, START + number * gap)
        assert receipt.changes[1].after < receipt.changes[1].before, "the quitter always pays"
        if deleting:
            await delete(database, SECOND)
    own = await standing(database)
    assert (own.rating, own.games, own.wins, own.best_streak) == (1519, 1, 1, 1)
    assert own.provisional and receipt.note == "rating-forfeited-again"
    for measure in Measure:
        assert (await read_page(database, Board(GUILD, "sunny", measure))).lines[0].user_id == 3
    assert (await load_profile(database, GUILD, "sunny", CHEAT, CHEAT)).record.wins == 1
    await assert_a_rebuild_changes_nothing(database)


async def test_a_forfeit_pays_again_after_a_week_and_from_anyone_else(database):
    await forfeit(database)
    await record(database, {CHEAT: 1, 3: 2}, forfeits=[3])
    await record(database, {4: 1, SECOND: 2}, forfeits=[SECOND])
    await forfeit(database, START + 7 * DAY + HOUR)
    await record(database, {CHEAT: 1, SECOND: 2}, at=START + 8 * DAY)
    assert ((await standing(database)).wins, (await standing(database, 4)).wins) == (4, 1)


async def test_beside_a_repeated_forfeit_only_the_others_are_rated_against(database):
    for _ in range(2):
        await record(database, {CHEAT: 1, 3: 1, SECOND: 3}, forfeits=[SECOND])
    assert (await standing(database)).wins == (await standing(database, 3)).wins == 1
    receipt = await record(database, {CHEAT: 1, 3: 2, SECOND: 3}, forfeits=[SECOND])
    winner, loser, _ = (change.after - change.before for change in receipt.changes)
    assert (winner, loser) == (18, -19), "as at a table for two, and not twice that"


@pytest.mark.parametrize("deleting", [False, True])
async def test_leaving_provisional_takes_a_second_opponent(database, deleting):
    await record(database, {3: 1, 4: 2})
    for number in range(8):
        receipt = await record(database, {CHEAT: 1, SECOND: 2}, at=START + number * DAY)
        if deleting:
            await delete(database, SECOND)
    assert receipt.changes[0].provisional and (await standing(database, period=1)).provisional
    await assert_a_rebuild_changes_nothing(database)
    receipt = await record(database, {3: 1, CHEAT: 2}, at=START + 9 * DAY)
    assert not receipt.changes[1].provisional


async def test_two_who_have_the_server_to_themselves_leave_provisional_for_good(database):
    for _ in range(5):
        await record(database, {1: 1, 2: 2})
    await record(database, {3: 1, 4: 2})
    assert not (await record(database, {1: 1, 2: 2})).changes[0].provisional
    await assert_a_rebuild_changes_nothing(database)


async def test_games_of_the_first_edition_keep_their_ratings_through_a_rebuild(database):
    await record(database, {3: 1, 4: 2})
    for _ in range(5):
        await forfeit(database)
    await database.write("UPDATE games SET edition = ?", (meetings.FIRST_EDITION,))
    await rebuild_all(database)
    own = await standing(database)
    assert (own.rating, own.wins, own.provisional) == (1579, 5, False)


@pytest.mark.parametrize("ranks", [{3: 1, 1: 2}, {1: 1, 3: 2}])
async def test_a_newcomer_is_not_taken_for_a_deleted_player(database, ranks):
    for _ in range(6):
        await record(database, {1: 1, 2: 2})
    await delete(database, 2)
    receipt = await record(database, ranks)
    newcomer = receipt.changes[list(ranks).index(3)]
    assert receipt.note is None and abs(newcomer.after - newcomer.before) > 15
    assert (await record(database, {1: 1, 2: 2})).note == "rating-faded"
    await assert_a_rebuild_changes_nothing(database)


@pytest.mark.parametrize(
    ("ranks", "gains"),
    [({1: 1, None: 2, 2: 2}, [19, -19]), ({None: 1, 1: 2, 2: 2}, [0, 0])],
)
async def test_people_beside_a_computer_are_rated_against_each_other_only(database, ranks, gains):
    receipt = await record(database, ranks, game="jumma", beside_computer=True)
    assert receipt.changes[list(ranks).index(None)] is None
    assert [change.after - 1500 for change in receipt.changes if change] == gains
    assert (await standing(database, game="jumma")).games == 1
    await assert_a_rebuild_changes_nothing(database)
    assert (await record(database, ranks, game="jumma")).unrated == "computer"


async def test_suspects_are_the_one_sided_pairs_and_no_honest_ones(database):
    for number in range(6):
        await forfeit(database)
        await record(database, {3: 1, 4: 2} if number % 2 else {4: 1, 3: 2})
        await record(database, {5: 1, 6: 2})
        await record(database, {7: 1, 8: 2})
        await record(database, {8: 1, 3: 2} if number % 2 else {3: 1, 8: 2})
    await delete(database, SECOND)
    pairs = await suspects.suspicious_pairs(database, GUILD)
    found = [(one.user_id, other.user_id, *figures) for one, other, *figures in pairs]
    gain = (await standing(database, 5)).rating - 1500
    assert found == [(CHEAT, None, 6, 6, 6, 19, 6), (5, 6, 6, 6, 0, gain, 6)]
    assert await suspects.suspicious_pairs(database, GUILD + 1) == []
