from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import ratings as simulation
from engine.rating import FIRST_RATING, FULL_MEETINGS, MODEL, Contest, Standing, rate
from engine.scoring import Score

NEW = Standing()


def scores(*ranks, forfeits=()):
    won = [rank == 1 and max(ranks) > 1 for rank in ranks]
    return [Score(r, r, r, won[seat], forfeit=seat in forfeits) for seat, r in enumerate(ranks)]


def gains(standings, contest):
    return [b.rating - a.rating for a, b in zip(standings, rate(standings, contest), strict=True)]


def test_a_jumma_winner_gains_what_the_other_two_lose():
    winner, second, third = gains([NEW] * 3, Contest(scores(1, 2, 2)))
    assert second == third < 0
    assert winner == pytest.approx(-second - third, abs=1)


@pytest.mark.parametrize("seats", range(2, 11))
def test_the_fool_pays_each_of_the_others_alike(seats):
    *others, fool = gains([NEW] * seats, Contest(scores(*[1] * (seats - 1), seats)))
    assert len(set(others)) == 1
    assert others[0] > 0
    assert fool == pytest.approx(-sum(others), abs=seats / 2)


def test_a_draw_moves_unequal_players_together_and_equal_ones_not_at_all():
    assert gains([NEW] * 3, Contest(scores(1, 1, 1))) == [0, 0, 0]
    strong, weak = gains([Standing(mu=40), NEW], Contest(scores(1, 1)))
    assert strong < 0 < weak


seat = st.tuples(st.floats(-40, 90), st.floats(0.5, 9), st.sampled_from((1, 1, 2, 3)))


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(seat, min_size=2, max_size=10), st.integers(0, 30))
def test_a_loss_never_raises_a_rating_and_a_win_never_lowers_it(seats, met):
    ranks = [1 + sum(other < rank for *_, other in seats) for *_, rank in seats]
    standings = [Standing(mu, sigma) for mu, sigma, _ in seats]
    contest = Contest(scores(*ranks), meetings={(0, 1): met})
    for rank, gain in zip(ranks, gains(standings, contest), strict=True):
        assert rank == 1 or gain <= 0
        assert rank > 1 or max(ranks) == 1 or gain >= 0


def test_gains_fade_after_some_meetings_but_a_forfeit_costs_in_full():
    def after(met, forfeits=()):
        return gains([NEW] * 2, Contest(scores(1, 2, forfeits=forfeits), meetings={(0, 1): met}))

    won = [after(met)[0] for met in range(30)]
    assert won[0] == won[FULL_MEETINGS - 1] > won[FULL_MEETINGS] > won[FULL_MEETINGS + 2]
    assert won[-1] == 0
    assert after(29, forfeits=[1]) == [0, after(0)[1]]


def test_fresh_faces_at_the_table_do_not_hide_a_fool_who_keeps_losing():
    assert Contest(scores(1, 1, 1, 4), meetings={(0, 3): 20}).weight(0) < 0.05


def test_a_game_given_up_early_counts_for_the_leaver_alone():
    stayer, leaver = rate([NEW] * 2, Contest(scores(1, 2, forfeits=[1]), given_up_early=True))
    assert stayer == NEW
    assert (leaver.games, leaver.rating < FIRST_RATING) == (1, True)


def test_streaks_and_the_end_of_being_provisional():
    standing, provisional = NEW, []
    for won in (True, True, False, True, False):
        standing = standing.counting(won)
        provisional.append(standing.provisional)
    assert standing[2:] == (5, 3, 0, 2, 0)
    assert provisional == [True, True, True, True, False]


def test_ratings_find_the_order_of_players_of_known_strength():
    marks = simulation.mark(MODEL, simulation.club("sunny", [3, 4, 6], Random(0)))
    assert marks.order > 0.7
    assert abs(marks.drift) < 25


def test_the_stakes_are_as_the_manual_says():
    assert [simulation.stakes(MODEL, seats) for seats in (2, 6)] == [(19, -19), (19, -93)]
