import doctest
import subprocess
import sys
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

import engine.tournament
from benchmarks.pairing import FORMATS_IN_ROUNDS
from engine.tournament.pairing import next_round, rounds_in_all
from engine.tournament.plan import Format
from engine.tournament.play_offs import MOST_PLAY_OFFS
from engine.tournament.ranking import standings
from engine.tournament.rounds import Kind, Prize
from tests.engine.tournament.playing import (
    JUMMA,
    SUNNY,
    begin,
    draws,
    favourites,
    in_order,
    open_round,
    outsiders,
    play_out,
    play_round,
    ranking,
    tables,
)


def swiss(*arguments, **choices):
    return begin(Format.SWISS, *arguments, **choices)


def test_the_example_in_the_package_runs():
    failed, attempted = doctest.testmod(engine.tournament)
    assert attempted
    assert not failed


def test_the_matching_library_is_not_loaded_at_import():
    code = "import sys, engine.tournament; print('rustworkx' in sys.modules)"
    root = Path(engine.__file__).parents[1]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root).strip() == b"False"


@pytest.mark.parametrize(("seats", "size", "entrants"), [(JUMMA, 3, 27), (SUNNY, 2, 16)])
def test_swiss_avoids_repeats(seats, size, entrants):
    dice = Random(1)
    cup = play_out(swiss(seats, entrants, size, rounds=4), in_order(lambda _: dice.randrange(9)))
    met = [p for each in cup.regular_rounds for t in tables(each) for p in combinations(t, 2)]
    assert len(met) == len(set(met))


@pytest.mark.parametrize(("seats", "size", "entrants"), [(JUMMA, 3, 27), (SUNNY, 2, 16)])
def test_swiss_seats_equal_scores_together(seats, size, entrants):
    cup = play_round(swiss(seats, entrants, size))
    points = {row.entrant.id: row.points for row in standings(cup)}
    assert all(len({points[each] for each in table}) == 1 for table in tables(next_round(cup)))


@pytest.mark.parametrize(("entrants", "rounds"), [(3, 2), (6, 3), (10, 4), (27, 6), (256, 7)])
def test_default_rounds_at_jumma(entrants, rounds):
    assert rounds_in_all(swiss(JUMMA, entrants).plan, entrants) == rounds


def test_the_seed_draws_the_lots():
    assert next_round(swiss(JUMMA, 12, seed="a")) != next_round(swiss(JUMMA, 12, seed="b"))


@pytest.mark.parametrize(("size", "dealers"), [(2, [0, 1]), (3, [0, 1, 2]), (7, [0, 1, 2])])
def test_a_match_is_a_game_a_seat_up_to_three_with_the_deal_passing(size, dealers):
    cup, seen = open_round(swiss(SUNNY, size, size)), []
    while not (match := cup.rounds[0].matches[0]).complete:
        seen.append(match.dealer)
        cup = cup.record(0, 0, len(match.results), draws(match))
    assert seen == dealers


def test_the_final_table_decides_the_top_places():
    cup = play_out(play_round(swiss(JUMMA, 9, rounds=1, final=True)), outsiders)
    winners = sorted((min(table) for table in tables(cup.rounds[0])), reverse=True)
    assert cup.rounds[-1].kind is Kind.FINAL
    assert ranking(cup)[:3] == winners


def test_a_tie_for_the_last_seat_at_the_final_is_played_off():
    cup = play_round(swiss(SUNNY, 3, 2, rounds=1, final=True), draws)
    assert next_round(cup).prize is Prize.GOING_ON
    assert tables(next_round(play_round(cup, outsiders))) == [[1, 2]]


def test_a_tie_for_the_title_is_played_off():
    cup = play_round(swiss(SUNNY, 4, 4, rounds=1), in_order(lambda entrant: entrant == 3))
    assert (next_round(cup).prize, tables(next_round(cup))) == (Prize.TITLE, [[0, 1, 2]])
    assert ranking(play_out(cup, outsiders)) == [2, 1, 0, 3]


def test_seeding_settles_a_title_that_play_offs_cannot():
    cup = play_out(swiss(JUMMA, 7), draws)
    assert len(cup.stages[-1].play_offs) == MOST_PLAY_OFFS
    assert ranking(cup) == list(range(7))


def test_withdrawing_concedes_a_tie():
    cup = play_round(swiss(SUNNY, 2, rounds=1), draws).withdraw(0)
    assert ranking(play_out(cup)) == [1, 0]


@pytest.mark.parametrize("format_", FORMATS_IN_ROUNDS)
@pytest.mark.parametrize("staying", [0, 1])
def test_a_deserted_tournament_ends(format_, staying):
    cup = play_round(begin(format_, JUMMA, 7))
    for entrant in range(staying, 7):
        cup = cup.withdraw(entrant)
    assert next_round(cup) is None
    assert sorted(ranking(cup)) == list(range(7))


def test_no_round_is_paired_while_one_is_in_play():
    with pytest.raises(ValueError, match="still in play"):
        next_round(open_round(swiss(JUMMA, 6)))


@pytest.mark.parametrize(("entrants", "rounds"), [(5, None), (6, None), (6, 5), (8, 6), (8, 7)])
def test_heads_up_no_rematch_is_forced_by_an_earlier_round(entrants, rounds):
    for seed in range(30):
        dice, cup = Random(seed), swiss(SUNNY, entrants, 2, rounds=rounds, seed=str(seed))
        played = play_out(cup, in_order(lambda _, dice=dice: dice.randrange(9))).regular_rounds
        met = [tuple(t) for each in played for t in (*tables(each), *zip(each.byes))]
        assert len(met) == len(set(met)), seed


def test_a_play_off_for_a_tie_that_a_correction_removed_counts_for_nothing():
    cup = play_round(swiss(SUNNY, 4, 2, rounds=1, games=1), outsiders)
    cup = play_out(cup, outsiders)
    champion, runner_up = ranking(cup)[:2]
    table, match = next((n, m) for n, m in enumerate(cup.rounds[0].matches) if champion in m.seats)
    newcomer = min(match.entrants)
    rows = standings(cup.correct(0, table, 0, favourites(match)))
    assert newcomer < runner_up
    assert [row.entrant.id for row in rows[:2]] == [newcomer, runner_up]
    assert not any(row.play_offs for row in rows)
    assert ranking(cup.correct(0, table, 0, outsiders(match))) == ranking(cup)
