"""The arena's points, and who is seated with whom."""

from random import Random

import pytest

from engine.errors import Refusal
from engine.tournament.arena import tallies
from engine.tournament.arena_seating import (
    COMPUTER_SECONDS,
    NEARER_SECONDS,
    REMATCH_SECONDS,
    FreePlayer,
    tables_to_deal,
)
from engine.tournament.plan import Format, Plan
from engine.tournament.ranking import standings
from engine.tournament.rounds import GameResult, Kind, Match, Round
from engine.tournament.scoresheet import Scoresheet

RANKS = {"w": (1, 2), "l": (2, 1), "d": (1, 1)}


def game(seats, ranks, forfeits=()):
    return Round(Kind.REGULAR, (Match(seats, 1, (GameResult(ranks, frozenset(forfeits)),)),))


def free(entrant, waited=0, last=()):
    """Their place in the standings is their number."""
    return FreePlayer(entrant, entrant, waited, frozenset(last))


def seated(players, size=2, others_play=True):
    return sorted(map(sorted, tables_to_deal(players, size, others_play=others_play)))


@pytest.mark.parametrize(
    ("results", "points"),
    [("wdl", 3), ("ww", 4), ("wwww", 12), ("wwd", 6), ("wwdw", 8), ("wwlww", 8), ("wdww", 7)],
)
def test_points_are_doubled_after_two_wins_in_a_row(results, points):
    assert tallies(game((1, 2), RANKS[each]) for each in results)[1].points == points


def test_only_the_first_forfeit_of_an_opponent_scores_or_makes_a_streak():
    games = [game((1, 2), (1, 1), {1})] * 3 + [game((1, 3), (1, 1), {1}), game((1, 2), (1, 2))]
    assert [tallies(games[:count])[1].points for count in range(1, 6)] == [2, 2, 2, 4, 8]
    assert tallies(games)[2].points == 0


def test_beside_a_repeated_forfeit_only_beating_the_third_player_scores():
    first = game((1, 2, None), (1, 1, 1), {1})
    assert tallies([first, first])[1].points == 2
    assert tallies([first, game((1, 2, 3), (1, 2, 2), {1})])[1].points == 4
    assert tallies([game((1, 2, None), (2, 2, 1))])[1].points == 0


def test_a_game_in_play_scores_nothing_and_the_disqualified_come_last():
    sheet = Scoresheet.begin(Plan(Format.ARENA, range(2, 7)), [1, 2, 3, 4])
    sheet = sheet.with_round(Round(Kind.REGULAR, (Match((1, 2), 1),)))
    sheet = sheet.with_round(game((3, 4), (2, 1))).enter(5)
    assert [row.entrant.id for row in standings(sheet)] == [4, 3, 1, 2, 5]
    assert standings(sheet.close().disqualify(4))[-1].entrant.id == 4


@pytest.mark.parametrize(
    "choice", [{"rounds": 2}, {"games": 2}, {"final": True}, {"table_size": 3}]
)
def test_an_arena_has_no_matches(choice):
    with pytest.raises(Refusal, match="plan-arena"):
        Plan(Format.ARENA, range(2, 7), **choice)


def test_neighbours_in_the_standings_meet_and_the_newest_waits():
    players = [free(9, 4), free(1, 3), free(8, 2), free(2, 1), free(3, 0)]
    assert seated(players) == [[1, 2], [8, 9]]


def test_a_nearer_opponent_who_is_about_to_be_ready_is_waited_for_but_not_long():
    resting = [free(2, -3), free(8, -3)]
    assert seated([free(1), free(9), *resting]) == []
    assert seated([free(1, NEARER_SECONDS), free(9), *resting]) == [[1, 9]]


def test_last_opponents_meet_again_only_if_nobody_else_comes():
    def pair(waited):
        return [free(1, waited, [2]), free(2, waited, [1])]

    assert seated(pair(0), others_play=False) == [[1, 2]]
    assert seated(pair(REMATCH_SECONDS - 1)) == []
    assert seated(pair(REMATCH_SECONDS)) == [[1, 2]]
    assert seated([*pair(REMATCH_SECONDS), free(7, -5)], others_play=False) == []
    assert seated([*pair(3), free(7), free(8)]) in ([[1, 7], [2, 8]], [[1, 8], [2, 7]])


def test_a_computer_is_the_third_only_after_a_wait_and_never_the_second():
    assert seated([free(1, COMPUTER_SECONDS - 1), free(2)], 3) == []
    assert seated([free(1, COMPUTER_SECONDS), free(2)], 3) == [[1, 2]]
    assert seated([free(1, COMPUTER_SECONDS), free(2), free(3, -4)], 3) == []
    assert seated([free(1, 999)], 3) == seated([free(1, 999)], 2) == []


@pytest.mark.parametrize("size", [2, 3])
def test_a_crowd_that_comes_free_together_gets_new_opponents(size):
    dice = Random(size)
    for _ in range(20):
        order = dice.sample(range(size * 5), size * 5)
        tables = [set(order[first : first + size]) for first in range(0, len(order), size)]
        dealt = seated([free(one, 0, table - {one}) for table in tables for one in table], size)
        assert sorted(one for table in dealt for one in table) == sorted(order)
        assert all(len(old & set(new)) <= 1 for old in tables for new in dealt)
