"""The strength benchmark's own arithmetic."""

import pytest

from benchmarks.strength import HEADLINES, Match, interval, matches, play_deal
from engine.games import GAMES


def test_the_rows_have_their_names_and_cover_every_house_rule():
    keys = [match.key for match in matches()]
    assert keys[:5] == ["sunny2_score", "sunny3_fool", "jumma_wins", "durak2_score", "durak3_fool"]
    assert len(set(keys)) == len(keys)
    played = {(match.game, *rule) for match in matches() for rule in match.options.items()}
    assert played == {
        (name, option, value)
        for name, game in GAMES.items()
        for option, values in game.options.items()
        for value in values[1:]
    } | {("durak", "sides", "pairs")}


@pytest.mark.parametrize(
    ("game", "seats"), [("sunny", 2), ("sunny", 3), ("jumma", 3), ("durak", 2)]
)
def test_equal_players_get_an_equal_share_of_each_deal(game, seats):
    match = Match(game, seats, {}, player="medium")
    assert {play_deal(match, "equal", number).share for number in range(3)} == {1 / seats}


def test_a_pair_plays_each_deal_from_both_sides():
    match = Match("durak", 4, {"sides": "pairs"}, player="medium")
    assert match._replace(player="hard").key == "pairs_score"
    assert {play_deal(match, "equal", number).share for number in range(3)} == {0.5}


def test_games_of_a_deal_that_all_end_alike_count_as_one():
    assert interval([0, 1] * 50, games=300) == pytest.approx((0.404, 0.596), abs=0.001)
    assert interval([0] * 100, games=300) == pytest.approx((0, 0.037), abs=0.001)


def test_a_fool_rate_meets_its_target_from_below():
    assert [match.meets_target(0.03) for match in HEADLINES] == [False, True, False, False, True]
    assert [match.meets_target(0.9) for match in HEADLINES] == [True, False, True, True, False]


@pytest.mark.parametrize(("game", "seats"), [("sunny", 2), ("jumma", 3), ("durak", 2)])
def test_easy_is_clearly_weaker_than_medium(game, seats):
    match = Match(game, seats, {}, player="easy")
    shares = [play_deal(match, "easy", number).share for number in range(120)]
    assert interval(shares, 120 * seats)[1] < 1 / seats
