from random import Random

import pytest

from data.dates import HOUR
from data.moderation.bars import Bars
from data.scores import history, profiles
from data.scores.boards import PAGE, Board, Measure, read_page
from data.scores.ratings import ALL_TIME, CASUAL
from engine.errors import Refusal
from engine.game import Outcome
from tests.flows.scorekeeping import GUILD, START, record

SCORE = {
    Measure.RATING: lambda standing: (not standing.provisional, standing.rating),
    Measure.WINS: lambda standing: standing.wins,
    Measure.STREAK: lambda standing: standing.best_streak,
}


async def test_pages_list_everyone_once_and_equal_scores_share_a_rank(database):
    dice, players = Random(0), range(1, 35)
    for number in range(68):
        fool = players[number % 34]
        others = dice.sample([player for player in players if player != fool], 2)
        await record(database, {**dict.fromkeys(others, 1), fool: 3}, at=START + number * HOUR)
    for measure, score in SCORE.items():
        board = Board(GUILD, "sunny", measure, ALL_TIME)
        lines = [line for n in range(4) for line in (await read_page(database, board, n)).lines]
        scores = [score(line.standing) for line in lines]
        assert sorted(line.user_id for line in lines) == list(players)
        assert scores == sorted(scores, reverse=True)
        assert [line.rank for line in lines] == [1 + scores.index(each) for each in scores]
        assert {line.standing.provisional for line in lines} == {True, False}
        for position, line in enumerate(lines):
            own = await read_page(database, board, None, line.user_id)
            assert (own.own, own.number, own.pages) == (line, position // PAGE, 4)
        assert (await read_page(database, board, 10**12)).lines == lines[30:]


async def test_casual_wins_are_shown_only_until_the_first_rated_game(database):
    await record(database, {1: 1, None: 2})
    await record(database, {2: 1, 1: 2}, rated=False)
    page = await read_page(database, Board(GUILD, "sunny"))
    assert page.board.period == CASUAL
    assert [(line.rank, *line.standing[2:4]) for line in page.lines] == [(1, 2, 1), (1, 1, 1)]
    await record(database, {3: 1, 2: 2})
    page = await read_page(database, Board(GUILD, "sunny", Measure.WINS))
    assert [(line.user_id, line.standing.wins) for line in page.lines] == [(3, 1), (2, 0)]


@pytest.mark.parametrize("period", [2, CASUAL])
async def test_a_season_that_never_was_is_refused(database, period):
    await record(database, {1: 1, 2: 2})
    with pytest.raises(Refusal, match="no-such-season"):
        await read_page(database, Board(GUILD, "sunny", period=period))


async def test_a_profile_counts_unrated_games_too(database):
    for ranks, details in (
        ({1: 1, 2: 2}, {}),
        ({1: 1, None: 2}, {}),
        ({1: 1, 2: 1, 3: 3}, {"rated": False}),
        ({2: 1, 1: 2}, {"forfeits": [1]}),
        ({1: None, 2: None}, {"outcome": Outcome.VOID, "foul": 1}),
        ({1: 1, 2: 2}, {"forfeits": [2], "given_up_early": True}),
        ({1: 1, 2: 2}, {}),
        ({2: 1, 1: 2}, {"game": "jumma"}),
        ({2: 1, 1: 2}, {"guild": GUILD + 1}),
    ):
        await record(database, ranks, **details)
    profile = await profiles.load_profile(database, GUILD, "sunny", 1, caller_id=2)
    assert profile.record[2:] == (5, 4, 1, 3, 0)
    assert (profile.fools, profile.fouls, profile.forfeits) == (1, 1, 1)
    assert profile.rivalry == (1, 2, 1)
    assert len(profile.ratings) == profile.all_time.standing.games == 3
    assert profile.ratings[-1] == profile.all_time.standing.rating


async def test_history_pages_by_server_game_and_player(database):
    for number in range(history.PAGE + 2):
        await record(database, {1: 1, 2 + number % 2: 2}, at=START + number)
    await record(database, {1: 1, 2: 2}, guild=GUILD + 1)

    async def listed(*filters):
        games, more = await history.list_games(database, GUILD, *filters)
        return [game.id for game in games], more

    assert await listed(None, None, 0) == ([10, 9, 8, 7, 6, 5, 4, 3], True)
    assert await listed("sunny", 1, 1) == ([2, 1], False)
    assert await listed(None, 2, 0) == ([9, 7, 5, 3, 1], False)
    assert await listed("jumma", None, 0) == await listed(None, None, 2**62) == ([], False)


@pytest.mark.parametrize("measure", Measure)
async def test_pages_and_ranks_close_up_around_barred_players(database, measure):
    for user in range(2, 26):
        await record(database, {user: 1, user // 2: 2})
    board = Board(GUILD, "sunny", measure)

    async def lines():
        return [line for n in range(3) for line in (await read_page(database, board, n)).lines]

    before = await lines()
    barred = {before[n].user_id for n in (0, 9, 10, 24)}
    for user in barred:
        await Bars(database, lambda: 0.0).impose(GUILD, user, None, "")
    after = await lines()
    assert [line[1:] for line in after] == [n[1:] for n in before if n.user_id not in barred]
    for position, line in enumerate(after):
        was = next(old.rank for old in before if old.user_id == line.user_id)
        assert line.rank == was - sum(n.rank < was for n in before if n.user_id in barred)
        own = await read_page(database, board, None, line.user_id)
        assert (own.number, own.own, own.players) == (position // 10, line, 21)
