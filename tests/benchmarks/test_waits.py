from random import Random
from statistics import mean

import pytest

from benchmarks.waits import TARGETS, waits_in


@pytest.mark.parametrize("game", TARGETS)
def test_a_slow_game_for_four_takes_few_replies_in_a_row(game):
    dice = Random(0)
    assert 15 < mean(waits_in(game, dice) for _ in range(20)) <= TARGETS[game]
