"""The daily puzzle, held to a search of every line through the rules engine."""

from datetime import date, timedelta
from functools import cache

import pytest

from engine.ai import Level
from engine.ai.bout.position import after
from engine.cards import CODES, cards_in
from engine.playthrough import replay
from engine.puzzle.endings import ending_at, missed_win
from engine.puzzle.making import make, try_deals
from engine.puzzle.solving import DEFENCE, SOLVER, Refutation, answer, winning_line
from engine.record import parse_record
from tests.engine.ai.games import brute_force, durak, game_of, move_of, play_on, then

MONDAY = date(2026, 1, 5)
WEEK = [MONDAY + timedelta(days) for days in range(7)]
SEARCHED = WEEK[:6]
"""Sunday's takes the plain search below too long."""
EASY_DAYS = [day + timedelta(weeks=week) for week in range(3) for day in WEEK[:3]]


@cache
def puzzle(day):
    return replay(make(day))


@cache
def can_win(state):
    if state.result:
        return not state.hands[SOLVER] and bool(state.hands[DEFENCE])
    choose = any if state.turn == SOLVER else all
    return choose(can_win(after(state, move)) for move in state.legal)


@pytest.mark.parametrize("day", sorted({*SEARCHED, *EASY_DAYS}), ids=str)
def test_exactly_one_of_three_or_more_first_moves_wins(day):
    start = puzzle(day)
    assert (start.turn, start.state.stock) == (SOLVER, ())
    assert parse_record(start.record.to_json()) == start.record
    assert len(start.legal) >= 3
    line = winning_line(start)
    assert [move for move in start.legal if can_win(after(start.state, move))] == [line[0]]
    assert then(start, *map(str, line)).result[:2] == ("fool", (1, 2))


@pytest.mark.parametrize("day", EASY_DAYS, ids=str)
def test_every_winning_move_is_accepted_and_every_other_is_refuted_truly(day):
    values, frontier, verdicts = brute_force(puzzle(day).state), [puzzle(day)], set()
    while frontier:
        position = frontier.pop()
        for move in position.legal:
            value, answered = values[after(position.state, move)], answer(position, move)
            verdicts.add(value)
            if value == 1:
                assert answered.turn != DEFENCE
                assert answered.result or len(answered.legal) > 1
                frontier.append(answered)
            else:
                assert isinstance(answered, Refutation)
                assert answered.events[-1].kind == ("fool" if value == -1 else "all-out")
                assert bool(answered.left) == (value == -1)
    assert len(verdicts) > 1


def test_a_move_that_only_draws_is_told_from_one_that_loses():
    lost = durak("6C 8D", "7C")
    assert answer(lost, lost.legal[0]).left == lost.legal[1].cards
    drawn = durak("8C AD", "9C 8D")
    verdicts = [answer(drawn, move) for move in drawn.legal]
    assert [each.left for each in verdicts if isinstance(each, Refutation)] == [()]


def test_the_defence_sets_a_problem_whenever_one_of_its_replies_does():
    def is_trap(state):
        while len(state.legal) == 1:
            state = after(state, state.legal[0])
        if state.turn == DEFENCE:
            return any(is_trap(after(state, move)) for move in state.legal)
        return not all(can_win(after(state, move)) for move in state.legal)

    mattered = 0
    for position in map(puzzle, EASY_DAYS):
        for move in winning_line(position):
            traps = {each: is_trap(after(position.state, each)) for each in position.legal}
            if position.turn == DEFENCE and len(set(traps.values())) > 1:
                assert traps[move]
                mattered += 1
            position = position.play(move)
    assert mattered > 3


@pytest.mark.parametrize("day", WEEK, ids=str)
def test_medium_cannot_solve_it(day):
    position = puzzle(day)
    while not isinstance(position, Refutation):
        assert position.legal
        position = answer(position, move_of(Level.MEDIUM, position))


def test_the_first_move_is_sometimes_mediums_and_mostly_not():
    days = {*WEEK, *EASY_DAYS}
    alike = [winning_line(puzzle(day))[0] == move_of(Level.MEDIUM, puzzle(day)) for day in days]
    assert 0 < sum(alike) < len(days) / 2


def test_it_gets_harder_through_the_week():
    def traps(position):
        found = 0
        for move in winning_line(position):
            if position.turn == SOLVER:
                found += not all(can_win(after(position.state, each)) for each in position.legal)
            position = position.play(move)
        return found

    assert [sum(puzzle(day).state.hands).bit_count() for day in WEEK] == list(range(6, 13))
    fewest = (1, 2, 3, 3, 4, 5)
    assert all(traps(puzzle(day)) >= least for day, least in zip(SEARCHED, fewest, strict=True))


def test_a_date_keeps_its_puzzle_from_release_to_release():
    hands = [[CODES[c] for c in cards_in(hand)] for hand in puzzle(WEEK[6]).state.hands]
    assert hands == [["8C", "8H", "TS", "JD", "JH", "QD"], ["7C", "9C", "QC", "QH", "AD", "AH"]]


def test_making_it_in_steps_gives_the_same_puzzle():
    steps = (try_deals(WEEK[4], range(first, first + 4)) for first in range(0, 1000, 4))
    assert next(filter(None, steps)) == puzzle(WEEK[4]).record


def test_where_there_is_no_win_a_move_that_holds_the_draw_is_accepted():
    position = then(durak("6C", "7C"), "attack 6C")
    ending = ending_at(position)
    beat, take = ending.legal
    assert answer(ending, beat).result.outcome == "draw"
    assert answer(ending, take).left


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [("sunny", 3, {"variant": "transfer"}), ("durak", 3, {}), ("durak", 4, {"sides": "pairs"})],
)
def test_an_ending_from_a_game_offers_the_same_moves_to_the_same_end(name, players, options):
    found = 0
    for seed in range(6):
        game = game_of(name, options, seed, players, Level.EASY)
        for position in game:
            if ending := ending_at(position):
                found, seat = found + 1, position.turn
                assert (ending.turn, ending.legal) == (SOLVER, position.legal)
                assert parse_record(ending.record.to_json()) == ending.record
                end = then(ending, *game[-1].record.moves[len(position.steps) :])
                assert end.state.hands[SOLVER] == game[-1].state.hands[seat]
                assert end.result.outcome == game[-1].result.outcome
    assert found > 10


def test_a_lost_game_gives_a_puzzle_only_if_its_player_threw_a_win_away():
    thrown = play_on(then(durak("6C AH", "7C"), "attack 6C"))[-1].record
    assert str(winning_line(replay(missed_win(thrown, 0)))[0]) == "attack AH"
    assert missed_win(thrown, 0, skip={0}) is None
    assert missed_win(play_on(durak("6C 6H 7D", "AS"))[-1].record, 0) is None
