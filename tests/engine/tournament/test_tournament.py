from contextlib import contextmanager

import pytest

from data.text.texts import texts_for
from engine.errors import Refusal
from engine.tournament.pairing import next_round
from engine.tournament.plan import Format, Plan
from engine.tournament.ranking import standings
from engine.tournament.rounds import GameResult
from engine.tournament.scoresheet import Scoresheet
from tests.engine.tournament.playing import (
    JUMMA,
    SUNNY,
    begin,
    draws,
    favourites,
    finish_round,
    open_round,
    outsiders,
    play_out,
    play_round,
    ranking,
)


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code
    assert texts_for("en").refusal(caught.value)


@pytest.mark.parametrize(
    ("code", "format_", "seats", "choices"),
    [
        ("plan-table-size", Format.SWISS, SUNNY, {"table_size": 11}),
        ("plan-table-size-fixed", Format.SWISS, JUMMA, {"table_size": 4}),
        ("plan-rounds", Format.SWISS, JUMMA, {"rounds": 0}),
        ("plan-rounds-swiss-only", Format.LEAGUE, JUMMA, {"rounds": 3}),
        ("plan-games", Format.KNOCKOUT, JUMMA, {"games": 7}),
    ],
)
def test_a_bad_plan_is_refused(code, format_, seats, choices):
    with refused(code):
        Plan(format_, seats, **choices)


@pytest.mark.parametrize(
    ("code", "format_", "allowed", "entrants"),
    [
        ("plan-too-few", Format.SWISS, 3, 2),
        ("plan-too-many", Format.KNOCKOUT, 256, 257),
        ("plan-league-too-many", Format.LEAGUE, 12, 13),
    ],
)
def test_the_limits_of_the_field(code, format_, allowed, entrants):
    Plan(format_, JUMMA).check_entrants(allowed)
    with refused(code):
        Plan(format_, JUMMA).check_entrants(entrants)


def test_a_result_reported_twice_counts_once():
    cup = open_round(begin(Format.SWISS, JUMMA, 3)).record(0, 0, 0, GameResult((1, 2, 2)))
    assert cup.record(0, 0, 0, GameResult((2, 1, 2))) == cup


def test_a_callers_mistakes_are_errors():
    fresh = begin(Format.SWISS, JUMMA, 3)
    cup = open_round(fresh)
    for message, mistake in {
        "not in play": lambda: cup.record(0, 0, 1, GameResult((1, 2, 2))),
        "needs 3 ranks": lambda: cup.record(0, 0, 0, GameResult((1, 2))),
        "void": lambda: GameResult(()),
        "not seats": lambda: GameResult.by_forfeit(3, [3]),
        "no round can begin": lambda: cup.with_round(cup.rounds[0]),
        "pair it again": lambda: fresh.withdraw(0).with_round(cup.rounds[0]),
        "entered twice": lambda: Scoresheet.begin(cup.plan, [1, 1]),
    }.items():
        with pytest.raises(ValueError, match=message):
            mistake()


def test_a_correction_changes_who_goes_on_until_the_next_round():
    cup = play_round(begin(Format.KNOCKOUT, SUNNY, 4, 2, games=1))
    upset = outsiders(cup.rounds[0].matches[0])
    assert set(next_round(cup.correct(0, 0, 0, upset)).entrants) == {3, 1}
    with refused("correction-too-late"):
        open_round(cup).correct(0, 0, 0, upset)
    with refused("correction-no-game"):
        cup.correct(0, -1, 0, upset)


def test_the_final_can_be_corrected_after_its_play_off():
    cup = play_out(play_round(begin(Format.KNOCKOUT, SUNNY, 2, games=1), draws))
    assert ranking(cup) == [0, 1]
    cup = cup.correct(0, 0, 0, outsiders(cup.rounds[0].matches[0]))
    assert cup.finished
    assert ranking(cup) == [1, 0]


def test_a_late_entrant_plays_from_the_next_round_and_adds_none():
    cup = finish_round(open_round(begin(Format.SWISS, JUMMA, 6)).enter(77), favourites)
    assert 77 in next_round(cup).entrants
    late = next(row for row in standings(cup) if row.entrant.id == 77)
    assert (late.seed, late.points, late.entrant.entered) == (7, 0, 1)
    assert len(play_out(cup).regular_rounds) == 3


def test_who_may_enter_late():
    cup = play_round(begin(Format.SWISS, JUMMA, 6, rounds=2))
    assert 0 in next_round(cup.withdraw(0).enter(0)).entrants
    for code, target, entrant in [
        ("entry-twice", cup, 0),
        ("entry-disqualified", cup.disqualify(0), 0),
        ("entry-too-late", open_round(cup), 9),
        ("entry-swiss-only", begin(Format.LEAGUE, JUMMA, 6), 9),
        ("plan-too-many", begin(Format.SWISS, JUMMA, 256), 999),
    ]:
        with refused(code):
            target.enter(entrant)
    with refused("entry-unknown"):
        cup.withdraw(9)


def test_closing_ends_after_the_current_round():
    cup = open_round(begin(Format.KNOCKOUT, JUMMA, 9)).close()
    assert not cup.finished
    cup = finish_round(cup, outsiders)
    assert cup.finished
    assert next_round(cup) is None
    assert ranking(cup)[:3] == [6, 7, 8]


def test_a_champion_can_be_disqualified_but_not_withdraw():
    cup = play_out(begin(Format.KNOCKOUT, JUMMA, 3))
    assert cup.withdraw(0) == cup
    assert ranking(cup.disqualify(0)) == [1, 2, 0]
