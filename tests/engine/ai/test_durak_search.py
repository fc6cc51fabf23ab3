"""Hard at Durak: its memory, its sampled deals, its rollouts and what it must not know."""

from random import Random

import pytest

from benchmarks.yardsticks import plain_sampler
from engine.ai import Level, hint, review
from engine.ai.bout.position import position_of
from engine.ai.bout.rollout import roll_out, spot_of
from engine.ai.bout.search import solvable
from engine.ai.durak.memory import recall
from engine.cards import hand_of
from engine.game import Header
from engine.games import GAMES
from tests.engine.ai.games import (
    assert_agrees,
    cards,
    decisions,
    durak,
    game_of,
    move_of,
    play_on,
    redealt,
    seen,
    then,
)
from tests.engine.examples import SETUPS, random_game

every_table = pytest.mark.parametrize(
    ("options", "players"),
    [
        (options, players)
        for name, options in SETUPS
        if name == "durak"
        for players in (2, 3, GAMES[name].seats_for(options)[-1])
        if players in GAMES[name].seats_for(options)
    ],
    ids=str,
)


@every_table
def test_memory_is_true_and_a_sampled_deal_fits_it(options, players):
    dice = Random(0)
    for position in decisions(
        list(random_game(Header("durak", players, 1, "memory", options))), 20
    ):
        state, (view, events) = position.state, seen(position)
        memory = recall(view, events)
        assert not any(known & ~hand for known, hand in zip(memory.known, state.hands, strict=True))
        assert memory.unseen == sum(state.hands) + hand_of(state.stock[:-1]) - sum(memory.known)

        hands, stock = memory.deal(view, dice)
        assert sum(hands) + hand_of(stock) == sum(state.hands) + hand_of(state.stock)
        assert not any(known & ~hand for known, hand in zip(memory.known, hands, strict=True))
        guess = position_of(view, hands, stock)._replace(drawn=state.drawn)
        assert position.game.view(guess, view.seat) == view
        if not state.stock and state.bout.places.count(0) == 2:
            assert memory.known == state.hands


def test_a_taker_is_thought_to_lack_an_answer_but_not_for_certain():
    position = durak("6C 7D 8D 9D TD JD QD", "6H 7H 8H 9H TH JH", stock="7C 8C 9C TC JC QC 6S")
    view, events = seen(then(position, "attack 6C", "take"))
    memory, dice, clubs = recall(view, events), Random(0), hand_of(cards("7C 8C 9C TC JC QC"))
    assert 5 < sum(bool(memory.deal(view, dice)[0][1] & clubs) for _ in range(100)) < 30


@every_table
def test_a_rollout_without_slips_is_greedy_play_by_the_rules(options, players):
    strayed = list(random_game(Header("durak", players, 0, "rollout", options)))
    for position in strayed[:12:2] + decisions(strayed, 8):
        state, seat = position.state, position.turn
        end = next(
            later.state
            for later in play_on(position)
            if later.result or (later.state.bout.places[seat] and not state.setup.pairs)
        )
        ending = roll_out(state.setup, spot_of(state), seat, [0] * players, Random(0).random)
        assert tuple(ending.hands) == end.hands


def test_a_rollout_keeps_the_first_limit_of_five():
    position = durak("6C 6D 6H 7C 7D 7H", "8C 8D 7S 9C 9D 9H", "AC")
    five = position.state.bout._replace(limit=5, ceiling=5)
    position = type(position)(position.header, position.state._replace(bout=five), ())
    assert not solvable(position.state._replace(bout=five._replace(places=(0, 0, 1))))
    end = next(each.state for each in play_on(position) if each.result or each.state.bout.places[0])
    ending = roll_out(end.setup, spot_of(position.state), 0, [0] * 3, Random(0).random)
    assert tuple(ending.hands) == end.hands


@pytest.mark.parametrize("variant", ["throw-in", "transfer"])
def test_the_solver_agrees_with_the_rules_in_endings_of_real_games(variant):
    for seed in range(6):
        positions = game_of("durak", {"variant": variant}, seed, 2, Level.EASY)
        for state in (each.state for each in positions[:-1]):
            held = sum(state.hands).bit_count() + len(state.attacks + state.defences)
            if held <= 6:
                assert_agrees(state, sample=10)
                break


def test_hard_counts_out_the_last_hand_and_solves_the_ending():
    position = durak("6C AH", "7C")
    assert str(move_of(Level.MEDIUM, position)) == "attack 6C"
    assert str(move_of(Level.HARD, position)) == "attack AH"
    (mistake,) = review(play_on(position)[-1].record, 0)
    assert (str(mistake.better.move), mistake.proven) == ("attack AH", True)


@pytest.mark.parametrize(("players", "options"), [(2, {}), (4, {}), (4, {"sides": "pairs"})])
def test_hints_and_reviews_do_not_depend_on_what_others_drew(players, options):
    positions, dice = game_of("durak", options, "drawn", players, Level.EASY)[:30], Random(0)
    for position in decisions(positions, 6):
        other = redealt(position, position.turn, dice)
        assert other.state.hands != position.state.hands
        assert hint(*seen(other), "dice") == hint(*seen(position), "dice")
        assert plain_sampler(*seen(other), "dice") == plain_sampler(*seen(position), "dice")
    last = decisions(positions, 1)[0]
    skip = range(len(last.steps) - 8)
    other = redealt(last, last.turn, dice)
    assert review(other.record, last.turn, skip) == review(last.record, last.turn, skip)


def test_a_review_finds_a_wasted_trump_while_there_is_a_stock():
    position = durak("6C 6D TH KD KS AS", "7C 8D 9H QC 7S JD", stock="8C 9C JH QH AH 8S 6S")
    record = then(position, "attack AS").record
    (mistake,) = review(record, 0)
    assert not mistake.proven
    assert mistake.better.move.cards[0] not in cards("KS AS")
