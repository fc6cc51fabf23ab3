from engine.tournament import (
    MOST_PLAY_OFFS,
    Format,
    GameResult,
    Kind,
    Prize,
    next_round,
    through,
)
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
    assert next_round(knockout(SUNNY, 5, 2)).byes == (0,)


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


def test_runners_up_who_are_level_play_off():
    cup = play_round(knockout(JUMMA, 6))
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
    cup = play_round(knockout(SUNNY, 6, 2), lambda m: (draws if 0 in m.seats else favourites)(m))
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
