from dataclasses import replace

import pytest

from engine.tournament.pairing import contenders, heirs, next_round, rounds_in_all
from engine.tournament.plan import Format
from engine.tournament.play_offs import MOST_PLAY_OFFS
from engine.tournament.ranking import through
from engine.tournament.rounds import GameResult, Kind, Prize
from tests.engine.tournament.playing import (
    JUMMA,
    SUNNY,
    begin,
    draws,
    favourites,
    finish_round,
    in_order,
    open_round,
    outsiders,
    play_out,
    play_round,
    ranking,
    tables,
)


def knockout(*arguments, **choices):
    return begin(Format.KNOCKOUT, *arguments, **choices)


def test_the_best_seeds_are_kept_apart():
    assert tables(next_round(knockout(SUNNY, 8, 2))) == [[0, 7], [1, 6], [2, 5], [3, 4]]
    assert tables(next_round(knockout(JUMMA, 9))) == [[0, 5, 6], [1, 4, 7], [2, 3, 8]]
    assert next_round(knockout(SUNNY, 5, 2)).byes == (0, 1, 2)


def test_ranking_goes_by_how_far_each_got():
    cup = play_out(knockout(SUNNY, 8, 2), outsiders)
    assert [round_.kind for round_ in cup.rounds] == [Kind.REGULAR, Kind.REGULAR, Kind.FINAL]
    assert through(cup) == ({4, 5, 6, 7}, {6, 7})
    assert ranking(cup)[:2] == [7, 6]
    assert set(ranking(cup)[2:4]) == {4, 5}


def test_half_of_a_large_table_goes_on():
    assert through(play_round(knockout(SUNNY, 12, 6))) == (set(range(6)),)


def test_the_best_runner_up_fills_the_final():
    cup = play_round(knockout(JUMMA, 6), in_order({0: 1, 1: 1, 3: 2, 4: 3, 2: 3, 5: 3}.get))
    final = next_round(cup)
    assert (final.kind, tables(final)) == (Kind.FINAL, [[0, 1, 3]])


@pytest.mark.parametrize(("entrants", "byes", "rounds"), [(6, 2, 3), (17, 15, 5), (8, 0, 3)])
def test_heads_up_the_best_seeds_get_byes_and_no_loser_plays_on(entrants, byes, rounds):
    cup = play_out(knockout(SUNNY, entrants, 2, games=1), outsiders)
    assert cup.rounds[0].byes == tuple(range(byes))
    assert len(cup.rounds) == rounds_in_all(cup.plan, entrants) == rounds


@pytest.mark.parametrize("entrants", range(4, 30))
def test_the_beaten_never_play_off_at_larger_tables(entrants):
    def one_winner(match):
        return GameResult(tuple(1 if one == max(match.entrants) else 2 for one in match.seats))

    cup = play_round(knockout(JUMMA, entrants, games=1), one_winner)
    for each in (cup, cup.withdraw(entrants - 1)):
        assert Kind.PLAY_OFF not in {round_.kind for round_ in play_out(each, one_winner).rounds}


def test_who_is_out_and_who_inherits():
    cup = open_round(knockout(SUNNY, 4, 2, games=1))
    cup = cup.record(0, 0, 0, favourites(cup.rounds[0].matches[0]))
    assert contenders(cup) == {0, 1, 2} and not heirs(cup)
    cup = finish_round(cup, favourites).withdraw(0)
    assert heirs(cup) == {3} and heirs(cup.retire(3)) == {2}
    assert next_round(cup.retire(3).retire(2)) is None
    assert ranking(cup.retire(3).retire(2))[0] == 1


def test_a_seat_at_the_final_table_is_inherited_too():
    cup = play_out(begin(Format.LEAGUE, SUNNY, 4, 2, games=1))
    cup = replace(cup, plan=replace(cup.plan, final=True), closed=False)
    assert contenders(cup) == {0, 1} and heirs(cup.withdraw(1)) == {2}


def test_a_legacy_knockout_keeps_its_one_bye_and_its_runners_up_play_off():
    assert next_round(knockout(SUNNY, 5, 2, legacy=True)).byes == (0,)
    cup = play_round(knockout(JUMMA, 6, legacy=True))
    play_off = next_round(cup)
    assert (play_off.prize, tables(play_off)) == (Prize.RUNNER_UP, [[2, 3]])
    assert through(cup) == ({0, 1},)
    assert through(play_round(cup, outsiders)) == ({0, 1, 3},)


def test_a_filler_that_wins_does_not_go_on():
    def fillers_win(match):
        return GameResult(tuple(-1 if each is None else each for each in match.seats))

    cup = play_out(knockout(JUMMA, 4), fillers_win)
    assert set(cup.stages[-1].round.matches[0].seats) == {0, 1, 2}
    assert ranking(cup) == [0, 1, 2, 3]


def test_a_tie_that_outlasts_its_play_offs_goes_by_seeding():
    cup = play_out(knockout(SUNNY, 4, 2), draws)
    assert [len(stage.play_offs) for stage in cup.stages] == [MOST_PLAY_OFFS] * 2
    assert ranking(cup) == [0, 1, 2, 3]


def test_no_play_off_when_both_go_on_anyway():
    cup = play_round(
        knockout(SUNNY, 6, 2, legacy=True), lambda m: (draws if 0 in m.seats else favourites)(m)
    )
    assert set(next_round(cup).entrants) == {0, 5, 1, 2}


def test_a_winner_who_withdraws_makes_way_for_the_next_best():
    cup = play_round(knockout(JUMMA, 9)).withdraw(0)
    assert tables(next_round(cup)) == [[1, 2, 5]]


def test_a_table_where_nobody_came_holds_nothing_up():
    def absent(match):
        return GameResult.by_forfeit(3, range(3)) if 0 in match.seats else favourites(match)

    cup = play_round(knockout(JUMMA, 9), absent)
    missed = [entrant for match in cup.rounds[0].matches for entrant in match.missed_by]
    assert sorted(missed) == [0, 5, 6]
    for entrant in missed:
        cup = cup.withdraw(entrant)
    assert ranking(play_out(cup)) == [1, 2, 3, 4, 7, 8, 0, 5, 6]


def test_the_bracket_fills_in_as_tables_finish():
    cup = open_round(knockout(SUNNY, 4, 2, games=1))
    assert through(cup) == (set(),)
    cup = cup.record(0, 0, 0, outsiders(cup.rounds[0].matches[0]))
    assert through(cup) == ({3},)
    assert through(finish_round(cup, favourites)) == ({3, 1},)
