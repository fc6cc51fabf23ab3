from collections import Counter
from itertools import combinations
from math import comb

import pytest

from engine.tournament.league import schedule
from engine.tournament.plan import MOST_IN_LEAGUE, Format
from tests.engine.tournament.playing import JUMMA, SUNNY, begin, play_out, play_round, tables


def meetings(rounds):
    return Counter(
        pair for round_ in rounds for table in round_ for pair in combinations(sorted(table), 2)
    )


@pytest.mark.parametrize("size", SUNNY)
@pytest.mark.parametrize("entrants", range(2, MOST_IN_LEAGUE + 1))
def test_all_meet_and_sit_short_in_turn(size, entrants):
    rounds = schedule(begin(Format.LEAGUE, SUNNY, entrants, size))
    assert len(meetings(rounds)) == comb(entrants, 2)
    assert len(rounds) < MOST_IN_LEAGUE
    short = Counter(dict.fromkeys(range(entrants), 0))
    for round_ in rounds:
        assert sorted(each for table in round_ for each in table) == list(range(entrants))
        largest = max(map(len, round_))
        short.update(each for table in round_ if len(table) < largest for each in table)
    assert max(short.values()) - min(short.values()) <= 1


@pytest.mark.parametrize(
    ("seats", "size", "entrants", "rounds"),
    [(JUMMA, 3, 9, 4), (JUMMA, 3, 8, 4), (SUNNY, 2, 12, 11), (SUNNY, 2, 7, 7), (SUNNY, 6, 5, 1)],
)
def test_everyone_meets_exactly_once_where_the_numbers_allow(seats, size, entrants, rounds):
    cup = play_out(begin(Format.LEAGUE, seats, entrants, size))
    assert len(cup.regular_rounds) == rounds
    met = meetings(map(tables, cup.regular_rounds))
    assert list(met.values()) == [1] * comb(entrants, 2)


def test_a_withdrawal_leaves_the_other_heads_up_fixtures_alone():
    cup = play_out(play_round(begin(Format.LEAGUE, SUNNY, 8, 2)).withdraw(3))
    met = meetings(map(tables, cup.regular_rounds))
    assert all(met[pair] == 1 for pair in combinations(cup.active, 2))


def test_an_oversized_league_stops_at_eleven_rounds_without_repeats():
    cup = play_out(begin(Format.LEAGUE, SUNNY, 30, 2))
    assert len(cup.regular_rounds) == 11
    assert set(meetings(map(tables, cup.regular_rounds)).values()) == {1}
