"""Hard at Durak for two: its evaluation, its search of a bout, and what it reads from play."""

from itertools import pairwise

import pytest

from benchmarks.yardsticks import closer
from engine.ai import Level
from engine.ai.bout.habits import greedy
from engine.ai.bout.position import after
from engine.ai.duel.lookahead import Lookahead
from engine.ai.duel.network import CERTAIN, Evaluation
from engine.ai.durak.memory import recall
from engine.cards import cards_in, hand_of
from engine.games import GAMES
from tests.engine.ai.games import cards, decisions, durak, game_of, move_of, seen, then

STOCK = "7C 8C 9C TC JC QC 6S"


def hands(*texts):
    return [hand_of(cards(text)) for text in texts]


@pytest.mark.parametrize("variant", ["throw-in", "transfer"])
@pytest.mark.parametrize("stock", ["", STOCK])
def test_the_evaluation_prefers_good_cards_whatever_the_suits_are_called(variant, stock):
    setup, stock = durak("6C", "7C", variant=variant).state.setup, cards(stock)
    good, bad = hands("AS KS QS AH AD KH", "6C 7D 8H 9D TH 6H")
    odds = Evaluation(setup, stock).odds
    assert odds(good, bad) > 0 > odds(bad, good)
    for swap in (1, 2, 3):
        renamed = [hand_of(card ^ swap for card in cards_in(hand)) for hand in (good, bad)]
        other = Evaluation(setup._replace(trump=3 ^ swap), tuple(card ^ swap for card in stock))
        assert other.odds(*renamed) == odds(good, bad)


def test_the_last_drawing_is_played_out_with_the_next_leader_last():
    setup = durak("6C", "7C").state.setup
    assert Evaluation(setup, cards("6S")).odds(0, *hands("AS")) == CERTAIN
    assert Evaluation(setup).odds(0, 0) == 0


def by_the_rules(state, move, seat, against_greedy):
    """The odds of `seat` at the end of the bout, by a search through the rules engine."""
    state = after(state, move)
    if not state.attacks:
        leader = state.bout.attacker
        odds = Evaluation(state.setup).odds(state.hands[leader], state.hands[1 - leader])
        return odds if leader == seat else -odds
    moves = state.legal
    if against_greedy and state.turn != seat:
        moves = [greedy(GAMES["durak"].view(state, state.turn))]
    elif state.taking:
        # The lookahead gives a taker the cheapest cards first.
        adds = sorted(moves[:-1], key=lambda add: (add.cards[0] & 3 == state.setup.trump, add))
        moves = [adds[0], moves[-1]]
    best = max if state.turn == seat else min
    return best(by_the_rules(state, each, seat, against_greedy) for each in moves)


@pytest.mark.parametrize("variant", ["throw-in", "transfer"])
@pytest.mark.parametrize("against_greedy", [False, True])
def test_the_lookahead_agrees_with_the_rules(variant, against_greedy):
    verbs = set()
    for seed in range(12):
        for position in game_of("durak", {"variant": variant}, seed, 2, Level.EASY)[:-1]:
            state = position.state
            if state.stock or sum(state.hands).bit_count() > 11 or len(state.attacks) > 2:
                continue
            for move in state.legal:
                odds = Lookahead(state, 12).odds_after(move, against_greedy=against_greedy)
                assert odds == by_the_rules(state, move, state.turn, against_greedy)
                verbs.add(move.verb)
    assert verbs >= {"attack", "beat", "add", "take", "pass"}


@pytest.mark.parametrize("variant", ["throw-in", "transfer"])
def test_mediums_tells_are_true(variant):
    for seed in range(6):
        for position in decisions(game_of("durak", {"variant": variant}, seed, 2), 15):
            memory, other = recall(*seen(position)), 1 - position.turn
            hidden = position.state.hands[other] & ~memory.known[other]
            assert memory.predictable[other]
            assert len(memory.lacks[other]) == hidden.bit_count()
            for older, lacked in enumerate(memory.lacks[other]):
                assert (hidden & ~lacked).bit_count() > older
            assert all(old | new == old for old, new in pairwise(memory.lacks[other]))


def test_a_tell_outlasts_a_draw_but_says_nothing_of_the_new_card():
    position = durak("6C 7D 8D 9D TD JD", "QH KH AH KD AD 7H", stock=f"6H 6D {STOCK}")
    position = then(position, "attack 7D", "beat KD")
    *old, new = recall(position.view(0), position.events).lacks[1]
    assert (len(old), new) == (5, 0)
    assert all(lacked >> cards("QD")[0] & 1 for lacked in old)


def test_a_player_who_held_an_answer_back_is_no_longer_predictable():
    position = then(
        durak("6C 7D 8D 9D TD JD", "KC KH AH KD AD QH", stock=STOCK), "attack 6C", "take"
    )
    assert recall(*seen(position)).predictable[1]
    position = then(position, "attack 7C", "beat KC")
    assert not recall(position.view(0), position.events).predictable[1]


def test_hard_does_not_throw_an_ace_at_a_taker_early_on():
    low = "6D 7C 8C 9C TC JC QC 6H 7H 8H 9H 6S"
    position = durak("AC AH 7D 8D 9D TD", "6C QH KH KD QD JH", stock=low)
    position = then(position, "attack AC", "take")
    assert str(move_of(Level.MEDIUM, position)) == "add AH"
    assert str(move_of(Level.HARD, position)) == "pass"


def test_the_closer_is_medium_until_the_stock_is_gone():
    assert str(closer(*seen(durak("6C AH", "7C", stock="8D 6S")), "dice")) == "attack 6C"
    assert str(closer(*seen(durak("6C AH", "7C")), "dice")) == "attack AH"
