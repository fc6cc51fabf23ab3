"""Whole tournaments with random results, forfeits, withdrawals, entries and corrections."""

import pickle
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.pairing import FORMATS_IN_ROUNDS
from engine.errors import Refusal
from engine.tournament.pairing import contenders, next_round, rounds_in_all
from engine.tournament.plan import Format, Plan
from engine.tournament.play_offs import MOST_PLAY_OFFS
from engine.tournament.ranking import standings, through
from engine.tournament.rounds import GameResult, Kind, Prize
from engine.tournament.scoresheet import Scoresheet
from tests.engine.tournament.playing import JUMMA, SUNNY, begin, play_out

TABLES = [(JUMMA, 3), *((SUNNY, size) for size in SUNNY)]


def any_result(dice, seats):
    if dice.random() < 0.1:
        forfeits = frozenset(seat for seat in range(seats) if dice.random() < 0.6)
        return GameResult(tuple(dice.choices((1, 2), k=seats)), forfeits)
    odd_one, rank = dice.randrange(seats), dice.choice((1, 2, 3))
    return GameResult(tuple(rank if seat == odd_one else 2 for seat in range(seats)))


def disturb(cup, dice, leaving):
    for entrant in cup.active:
        if dice.random() < leaving:
            cup = cup.disqualify(entrant) if dice.random() < 0.2 else cup.withdraw(entrant)
    if leaving and dice.random() < 0.3:
        with suppress(Refusal):
            cup = cup.enter(dice.randrange(len(cup.entrants) + 3))
    return cup


def check_round(cup, round_):
    plan, seated = cup.plan, round_.entrants
    assert len(set(seated)) == len(seated)
    assert set(seated) <= set(cup.active)
    assert set(seated) <= contenders(cup) or round_.prize is Prize.TITLE
    assert round_.prize is not Prize.RUNNER_UP
    assert round_.matches
    for match in round_.matches:
        assert len(match.seats) in plan.seats
        assert len(match.entrants) >= 2
        assert None not in match.seats or len(match.seats) == plan.seats[0]
    if round_.kind is Kind.PLAY_OFF:
        return

    knockout = plan.format is Format.KNOCKOUT
    if knockout and cup.rounds:
        assert set(seated) == through(cup)[-1]
        assert len(seated) < len(cup.regular_rounds[-1].entrants)
    elif knockout or round_.kind is Kind.REGULAR:
        assert set(seated) == set(cup.active)
    else:
        assert len(seated) == min(plan.full_table, len(cup.active))
    sizes = [len(match.entrants) for match in round_.matches]
    assert max(sizes) - min(sizes) <= 1
    assert max(sizes) <= plan.full_table
    if knockout and plan.full_table == 2:
        assert (len(round_.matches) + len(round_.byes)).bit_count() == 1
    else:
        assert len(round_.byes) == (len(seated) % 2 if plan.full_table == 2 else 0)

    # A league's schedule evens out fillers over its whole length, which test_league checks.
    if round_.byes or plan.format is not Format.LEAGUE:
        before = Counter(each for earlier in cup.regular_rounds for each in padded(earlier))
        now = padded(round_)
        spared = [before[entrant] for entrant in seated if entrant not in now]
        assert all(before[entrant] <= min(spared) for entrant in now if spared)


def padded(round_):
    short = (match for match in round_.matches if None in match.seats)
    return {*round_.byes, *(entrant for match in short for entrant in match.entrants)}


def check_ranking(cup):
    rows = standings(cup)
    assert [row.place for row in rows] == list(range(1, len(cup.entrants) + 1))
    assert sorted(row.entrant for row in rows) == sorted(cup.entrants)
    barred = [row.entrant.disqualified for row in rows]
    assert barred == sorted(barred)


def run(plan, entrants, dice, leaving):
    cup = disturb(Scoresheet.begin(plan, range(entrants)), dice, leaving)
    while round_ := next_round(cup):
        check_round(cup, round_)
        cup = disturb(cup.with_round(round_), dice, leaving)
        last, seats = len(cup.rounds) - 1, len(round_.matches[0].seats)
        halfway = cup.record(last, 0, 0, any_result(dice, seats))
        check_ranking(halfway)
        matches = tuple(
            replace(m, results=tuple(any_result(dice, len(m.seats)) for _ in range(m.games)))
            for m in round_.matches
        )
        cup = replace(cup, rounds=(*cup.rounds[:-1], replace(round_, matches=matches)))
        cup = disturb(cup.correct(last, 0, 0, any_result(dice, seats)), dice, leaving)
        assert len(cup.rounds) < 80
    cup = cup.close()
    assert cup.finished
    check_ranking(cup)
    for stage in cup.stages:
        played = Counter((each.prize, one) for each in stage.play_offs for one in each.entrants)
        assert max(played.values(), default=0) <= MOST_PLAY_OFFS
    return cup


@pytest.mark.parametrize("format_", FORMATS_IN_ROUNDS)
@settings(derandomize=True, deadline=None, max_examples=80)
@given(
    table=st.sampled_from([*TABLES[:4], *TABLES]),
    entrants=st.integers(2, 20),
    final=st.booleans(),
    games=st.none() | st.integers(1, 6),
    leaving=st.sampled_from((0, 0.02, 0.1, 0.5)),
    seed=st.integers(0, 10**6),
)
def test_small_fields_end_with_a_full_ranking(
    format_, table, entrants, final, games, leaving, seed
):
    plan = Plan(format_, *table, final=final, games=games, seed=str(seed))
    run(plan, entrants, Random(seed), leaving)


@pytest.mark.parametrize("format_", FORMATS_IN_ROUNDS)
@settings(derandomize=True, deadline=None, max_examples=6)
@given(
    table=st.sampled_from(TABLES),
    entrants=st.integers(21, 256),
    final=st.booleans(),
    seed=st.integers(0, 10**6),
)
def test_large_fields_end_with_a_full_ranking(format_, table, entrants, final, seed):
    if format_ is Format.LEAGUE:
        # No organiser can have one of over 12. The next test has the very largest.
        entrants = 13 + entrants // 10
    run(Plan(format_, *table, final=final, seed=str(seed)), entrants, Random(seed), 0.03)


@pytest.mark.parametrize("format_", FORMATS_IN_ROUNDS)
@pytest.mark.parametrize("table", TABLES[:2])
@pytest.mark.parametrize("entrants", [2, 256])
def test_the_smallest_and_largest_fields(format_, table, entrants):
    run(Plan(format_, *table), entrants, Random(entrants), 0.01)


@pytest.mark.parametrize("format_", FORMATS_IN_ROUNDS)
@pytest.mark.parametrize("table", TABLES[:4])
@pytest.mark.parametrize("entrants", [3, 7, 10])
def test_the_count_of_rounds_is_exact_when_nobody_leaves(format_, table, entrants):
    plan = Plan(format_, *table, final=entrants == 7)
    rounds = [stage.round for stage in run(plan, entrants, Random(1), 0).stages]
    assert rounds_in_all(plan, entrants) == len(rounds)


@pytest.mark.parametrize("format_", FORMATS_IN_ROUNDS)
@pytest.mark.parametrize("table", TABLES[:2])
def test_a_pickled_tournament_pairs_and_ranks_the_same(format_, table):
    cup = play_out(begin(format_, table[0], 11, table[1], seed="x"))
    for number, round_ in enumerate(cup.rounds):
        earlier = Scoresheet(cup.plan, cup.entrants, cup.rounds[:number])
        again = next_round(pickle.loads(pickle.dumps(earlier)))
        assert [match.seats for match in again.matches] == [match.seats for match in round_.matches]
    assert pickle.loads(pickle.dumps(standings(cup))) == standings(cup)
