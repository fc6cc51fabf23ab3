"""The solver of two-player endings, held to a search of every line through the rules engine."""

from random import Random

import pytest

from engine.ai import Level
from engine.ai.bout.position import after
from engine.ai.bout.solver import OutOfWork, Solver
from engine.bout.rules import STALL_LIMIT
from engine.cards import CODES
from tests.engine.ai.games import assert_agrees, brute_force, move_of, play_on
from tests.engine.examples import bout

GOING_ROUND = [
    ("7C 7D 9C", "8C 8D 9D 9H"),
    ("7C 7D 7H 8S", "8C 8D 8H"),
    ("7C 7D 9C 6D", "8C 8D TH 6H"),
]


def ending(seed, size, variant):
    """Cards of few ranks, so that there is much to add and to transfer."""
    dice = Random(seed)
    dealt, cut = dice.sample(CODES[-12:], size), dice.randint(2, size - 2)
    return bout(" ".join(dealt[:cut]), " ".join(dealt[cut:]), variant=variant)


def with_takes(state, takes):
    return state._replace(bout=state.bout._replace(takes=takes))


def test_throw_in_endings():
    roots = [ending(seed, 4 + seed % 4, "throw-in").state for seed in range(24)]
    roots.append(bout("6C 6D", "7C 7D").state)
    assert {assert_agrees(root)[root] for root in roots} == {-1, 0, 1}


def test_transfer_endings():
    roots = [ending(seed, 4 + seed % 3, "transfer").state for seed in range(24)]
    roots.append(bout("7C 7D 7H", "8C 8D 8H", variant="transfer").state)
    assert {assert_agrees(root)[root] for root in roots} == {-1, 0, 1}


@pytest.mark.parametrize("hands", GOING_ROUND)
def test_endings_in_which_positions_repeat(hands):
    values = assert_agrees(bout(*hands, variant="transfer").state, sample=150)
    assert any(state.bout.takes == STALL_LIMIT for state in values)


@pytest.mark.parametrize("variant", ["throw-in", "transfer"])
def test_endings_close_to_the_draw_by_takes(variant):
    for seed in range(12):
        assert_agrees(with_takes(ending(seed, 7, variant).state, STALL_LIMIT - 1 - seed % 4))


@pytest.mark.parametrize("variant", ["throw-in", "transfer"])
def test_hard_wins_a_won_ending_against_the_best_defence(variant):
    won = 0
    for seed in range(20, 32):
        position = ending(seed, 6, variant)
        values = brute_force(position.state)
        best, won = values[position.state], won + (values[position.state] == 1)
        while position.legal:
            replies = {move: values[after(position.state, move)] for move in position.legal}
            stubborn = min(replies, key=replies.get)
            position = position.play(stubborn if position.turn else move_of(Level.HARD, position))
        assert values[position.state] == best
    assert won >= 3


@pytest.mark.parametrize(
    ("own", "other", "trump", "winner"),
    [
        ("6H 7S 8H 8S TS JD", "TD KD KS AC AD AS", "S", "attack 6H"),
        ("6H TC JS QC QS AS", "7C JD KD AC AD AH", "H", "attack TC"),
    ],
)
def test_hard_wins_large_endings_with_transfers(own, other, trump, winner):
    position = bout(own, other, game="durak", trump=trump, variant="transfer")
    assert str(move_of(Level.HARD, position)) == winner
    assert play_on(position, Level.HARD)[-1].result.places == (1, 2)


def test_the_solver_stops_when_its_work_is_spent():
    state = bout("6C 7D 8H 9C TD JH QC KD", "6D 7H 8C 9D TH JC QD KH").state
    solver = Solver(state.setup, 100)
    with pytest.raises(OutOfWork):
        solver.wins(state, 1)
    assert solver.work > -50
