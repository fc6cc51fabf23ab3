"""What holds for every level in every game."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from benchmarks.yardsticks import one_rollout, random_move
from engine.ai import Level, choose
from engine.game import Outcome
from engine.games import GAMES
from tests.engine.ai.games import decisions, game_of, jumma, move_of, redealt, seen, then
from tests.engine.examples import SETUPS, bout

PAIRS = "2C 2D 3C 3D 4C 4D 5C 5D 6C 6D 7C 7D"


@pytest.mark.parametrize(("name", "options"), SETUPS, ids=str)
def test_choices_are_legal_under_every_house_rule(name, options):
    seats = GAMES[name].seats_for(options)
    for players in {seats[0], Random(str(options)).choice(seats)}:
        for position in decisions(game_of(name, options, "legal", players, Level.EASY), 6):
            for level in Level:
                assert move_of(level, position) in position.legal


@pytest.mark.parametrize(("name", "options"), SETUPS, ids=str)
def test_a_game_of_stand_ins_always_ends(name, options):
    for players in GAMES[name].seats_for(options):
        end = game_of(name, options, players, players)[-1]
        assert end.result.outcome in (Outcome.WIN, Outcome.FOOL, Outcome.DRAW)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("jumma", {}),
        ("jumma", {"draw": "either", "sets": 3}),
        ("sunny", {"deck": 52}),
        ("durak", {"variant": "transfer"}),
    ],
    ids=str,
)
def test_redealing_what_a_seat_cannot_know_never_changes_its_choice(level, name, options):
    dice, changed = Random(0), 0
    for seed in range(2):
        for position in decisions(game_of(name, options, seed)[:-1], 10 if name == "durak" else 30):
            other = redealt(position, position.turn, dice)
            if other.state != position.state:
                assert move_of(level, other) == move_of(level, position)
                changed += 1
    assert changed >= 6


def test_choices_and_reviews_repeat_in_other_processes():
    script = """
from engine.ai import Level, hint, review
from tests.engine.ai.games import decisions, game_of, move_of, seen
transfer = {"variant": "transfer"}
for name, options in ("jumma", {"draw": "either"}), ("sunny", transfer), ("durak", {}):
    positions = game_of(name, options, "again", level=Level.EASY)
    for position in decisions(positions, 6):
        print([move_of(level, position) for level in Level], hint(*seen(position), "dice"))
    print(review(positions[-1].record, 0, skip=range(len(positions) - 12)))
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script],
            cwd=Path(__file__).parents[3],
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
        for seed in ("1", "2")
    )
    assert first == second
    assert first.count(b"Reason(") >= 10


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        (bout("6S 9C 9D KH", "TC JC"), "attack 9C"),
        (then(bout("7C 8H", "6S 9C KC"), "attack 7C"), "beat 9C"),
        (then(bout("7C 8H", "6S 6C"), "attack 7C"), "beat 6S"),
        (then(bout("7C 8H", "6H 6C"), "attack 7C"), "take"),
        (then(bout("7C 7S 9H", "9C KC"), "attack 7C", "beat 9C"), "add 9H"),
        (then(bout("7C 7S", "9C KC"), "attack 7C", "beat 9C"), "pass"),
        (then(bout("7C 8H 9H", "7D 9C", variant="transfer"), "attack 7C"), "transfer 7D"),
        (then(bout("7C 8H 9H", "7S 9C", variant="transfer"), "attack 7C"), "beat 9C"),
        (jumma(PAIRS, "AS", "KS"), "discard KS"),
        (jumma(PAIRS, "2S", "KS", draw="either"), "pick"),
        (jumma(PAIRS.replace("2D", "AD"), "2S", "KS", draw="either"), "draw"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_medium_is_greedy(position, expected):
    assert str(move_of(Level.MEDIUM, position)) == expected


def test_medium_captures_the_dearest_card():
    for position in game_of("sunny", {}, "dear")[:10]:
        trump = position.state.setup.trump
        prices = {move: divmod(move.cards[0], 4) for move in position.legal}
        prices = {move: rank + 13 * (suit == trump) for move, (rank, suit) in prices.items()}
        assert prices[move_of(Level.MEDIUM, position)] == max(prices.values())


def test_medium_discards_any_card_of_its_least_held_ranks():
    position = jumma("2C 2D 2H 3C 3D 3H 4C 4D 4H 5C 5D 6C", "AS", "6D")
    discards = {str(move_of(Level.MEDIUM, position, str(seed))) for seed in range(40)}
    assert discards == {"discard 5C", "discard 5D", "discard 6C", "discard 6D"}


@pytest.mark.parametrize("position", [jumma(PAIRS, "AS", "KS"), bout("6S 9C KH", "TC JC")])
def test_easy_slips_now_and_then(position):
    greedy = move_of(Level.MEDIUM, position)
    slips = sum(move_of(Level.EASY, position, str(seed)) != greedy for seed in range(100))
    assert 15 < slips < 60


def test_everyone_throws_a_winning_hand():
    position = jumma(PAIRS.replace("7D", "2H"), "AS", "2S")
    for seed in "abcdefgh":
        moves = [move_of(level, position, seed) for level in Level]
        assert {str(move) for move in (*moves, random_move(*seen(position), seed))} == {"throw"}


def test_the_one_rollout_player_sees_what_greedy_misses():
    position = bout("6C AH", "7C")
    assert str(move_of(Level.MEDIUM, position)) == "attack 6C"
    assert str(one_rollout(*seen(position), "dice")) == "attack AH"


@pytest.mark.parametrize("name", GAMES)
def test_a_view_that_cannot_be_played_from_is_refused(name):
    position = decisions(game_of(name, {}, "refused")[:12], 1)[0]
    view, events = seen(position)
    with pytest.raises(ValueError, match="only the seat to move"):
        choose(Level.EASY, replace(view, legal=()), events, "dice")
    with pytest.raises(ValueError, match="not all the events"):
        choose(Level.HARD, view, events[-1:], "dice")
