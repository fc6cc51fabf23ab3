import pytest

from engine.cards import cards_in, hand_of
from engine.game import Header
from tests.engine.examples import bout, random_game


def test_everyone_beats_the_fool_and_ties_with_each_other():
    assert bout("6C", "7D", "", moves=["attack 6C", "take"]).result == (
        "fool",
        (2, 3, 1),
        (1, 2, 1),
    )


def test_a_lone_holder_is_the_fool_at_once():
    assert bout("6C", "", "").result == ("fool", (3, 1, 1), (2, 1, 1))


def test_going_out_together_ties_everyone():
    assert bout("6C", "7C", "", moves=["attack 6C", "beat 7C"]).result == (
        "draw",
        (2, 2, 1),
        (1, 1, 1),
    )


@pytest.mark.parametrize(
    ("out", "places", "ranks"), [([], (1, 1, 1), (1, 1, 1)), ([""], (2, 2, 2, 1), (2, 2, 2, 1))]
)
def test_in_a_stalled_game_only_those_who_got_out_win(out, places, ranks):
    position = bout("6C 7C", "8C 9C", "TC JC", *out)
    while position.legal:
        position = position.play(position.legal[-1])
    assert position.result == ("draw", places, ranks)
    assert len(position.steps) == 2 * 40


@pytest.mark.parametrize(("held", "most"), [(1, 1), (2, 2), (3, 3), (4, 4), (5, 4), (7, 4)])
def test_a_lead_is_no_larger_than_the_defenders_hand(held, most):
    position = bout("AC AD AH AS", " ".join(rank + "C" for rank in "6789TJQ"[:held]))
    assert max(len(move.cards) for move in position.legal) == most


def test_a_beat_cancels_earlier_passes():
    moves = ("attack 6C", "beat 7C", "pass", "add 6H", "beat 8H")
    position = bout("6C 6D", "7C 8H 9H", "6H AC", moves=[*moves])
    assert (position.turn, [str(move) for move in position.legal]) == (0, ["add 6D", "pass"])


@pytest.mark.parametrize("players", range(2, 11))
def test_a_perfect_memory_of_the_events_knows_every_hand(players):
    options = {"variant": "transfer", "leftovers": "take"}
    known = [0] * players
    for position in random_game(Header("sunny", players, 0, "memory", options)):
        for kind, seat, cards, _ in position.steps[-1].events if position.steps else ():
            if kind in ("capture", "leftovers", "pick-up"):
                known[seat] |= hand_of(cards)
            elif kind in ("attack", "add", "transfer", "beat"):
                known[seat] &= ~hand_of(cards)
        assert list(map(cards_in, known)) == list(map(cards_in, position.state.hands))
