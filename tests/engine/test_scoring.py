import json

import pytest

from engine.playthrough import replay
from engine.record import parse_record
from engine.scoring import decisions, mostly_stood_in, score, score_by_forfeit


def durak(hands, *moves):
    start = {"hands": [hand.split() for hand in hands], "trump": "S", "attacker": 0}
    record = {"game": "sunny", "players": len(hands), "start": start, "moves": moves}
    return replay(parse_record(json.dumps(record)))


ONE_BY_ONE = durak(["6C", "7C 8D", "6H 9H"], "attack 6C", "beat 7C", "pass", "attack 8D", "take")
DRAWN = durak(["6C", "7C"], "attack 6C", "beat 7C")


@pytest.mark.parametrize(
    ("forfeits", "places", "winners"),
    [
        ((), [1, 2, 3], [0, 1]),
        ((0,), [3, 1, 2], [1]),
        ((2,), [1, 2, 3], [0, 1]),
        ((0, 1), [2, 2, 1], [2]),
    ],
)
def test_forfeits_go_last_and_the_others_keep_their_order(forfeits, places, winners):
    scores = score(ONE_BY_ONE, forfeits)
    assert [each.place for each in scores] == [1, 2, 3]
    assert [each.scored_place for each in scores] == places
    assert [seat for seat, each in enumerate(scores) if each.won] == winners


def test_a_forfeit_loses_even_a_draw():
    assert [(each.rank, each.won, each.fool) for each in score(DRAWN)] == [(1, False, False)] * 2
    assert [each.scored_place for each in score(DRAWN, {0})] == [2, 1]


def test_a_game_that_was_not_played_out_ties_those_who_stayed():
    assert [each.rank for each in score_by_forfeit(3, {1})] == [1, 3, 1]


def test_an_empty_hand_is_out_only_once_cards_are_no_longer_won():
    assert not replay(parse_record('{"game": "sunny", "players": 2}')).is_out(1)
    assert [ONE_BY_ONE.is_out(seat) for seat in range(3)] == [True, True, False]


def test_a_seats_decisions_are_told_by_who_made_them():
    play = durak(["6C 6D AH", "7C 7D 8H"], "attack 6C 6D", "beat 7C", "beat 7D")
    assert decisions(play, "pps", 1) == "ps"


@pytest.mark.parametrize(
    ("decided", "forfeits"),
    [("s", False), ("ssss", False), ("sssss", True), ("ps" * 5, False), ("ps" * 4 + "s", True)],
)
def test_the_stand_in_must_have_made_five_and_over_half_of_the_decisions(decided, forfeits):
    assert mostly_stood_in(decided) == forfeits
