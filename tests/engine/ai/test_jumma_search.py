"""Hard at Jumma: what it works out about the unseen cards, and what it does about them."""

from math import isclose

import pytest

from engine.ai import Level
from engine.ai.jumma import chances
from engine.ai.jumma.habits import of_rank
from engine.ai.jumma.memory import remember
from engine.cards import RANK_MASKS, cards_in, hand_of
from engine.game import Header
from engine.jumma.rules import LAST_TURN, THROW
from engine.playthrough import Playthrough
from tests.engine.ai.games import decisions, game_of, jumma, move_of, seen
from tests.engine.examples import SETUPS, random_game

every_setup = pytest.mark.parametrize(
    "options", [options for name, options in SETUPS if name == "jumma"], ids=str
)


def opponents(position):
    return [position.state.hands[(position.turn + step) % 3] for step in (1, 2)]


@every_setup
def test_memory_never_rules_out_the_truth(options):
    strayed = list(random_game(Header("jumma", 3, 1, "memory", options)))
    for position in decisions(strayed, 20) + decisions(game_of("jumma", options, "memory"), 20):
        memory, state = remember(*seen(position)), position.state
        places = (*opponents(position), hand_of(state.reserve))
        assert memory.pile == hand_of(state.pile)
        assert not memory.theirs & ~sum(opponents(position))
        for odds, rank in zip(memory.odds, RANK_MASKS, strict=True):
            assert odds[tuple((cards & rank).bit_count() for cards in places)] > 0
            assert isclose(sum(odds.values()), 1)


@every_setup
def test_a_reshuffle_shows_which_cards_the_opponents_hold(options):
    checked = 0
    for position in random_game(Header("jumma", 3, 0, "reshuffle", options)):
        if position.steps and position.steps[-1].events[-1].kind == "reshuffle":
            assert remember(*seen(position)).theirs == sum(opponents(position))
            checked += 1
    assert checked >= 2


def test_hard_keeps_the_cards_that_block_more_often_than_greedy():
    gifts = dict.fromkeys((Level.MEDIUM, Level.HARD), 0)
    for seed in range(25):
        for position in game_of("jumma", {}, seed)[15:-1]:
            hand = position.state.hands[position.turn]
            wanted = [
                card
                for card in cards_in(hand)
                if any(of_rank(other, card) == 3 for other in opponents(position))
            ]
            for level in gifts if wanted and THROW not in position.legal else ():
                gifts[level] += move_of(level, position).cards[0] in wanted
    assert gifts[Level.MEDIUM] >= 20
    assert gifts[Level.HARD] < gifts[Level.MEDIUM] / 2


def test_hard_breaks_up_a_pair_for_a_run():
    position = jumma("2C 3D 4H 5S 6C 7D 8H 9S TC JD QH QS", "5C", "QD", sets=3)
    assert str(move_of(Level.HARD, position)).startswith("discard Q")
    assert str(move_of(Level.MEDIUM, position))[8] != "Q"


@pytest.mark.parametrize(
    ("hand", "top"),
    [
        ("2C 2D 2H 3C 3D 3H 4C 4D 4H 5C 5D 5H", "2S"),
        ("2C 3D 4H 5S 6C 7D 8H 9S TC JD QH QS", "KC"),
        ("2C 3C 4C 5C 6C 8C 9C TC JC QC KC KD", "AC"),
    ],
    ids=["four", "run", "suit"],
)
def test_hard_picks_up_the_card_that_completes_any_combination(hand, top):
    position = jumma(hand, top, "7H", draw="either")
    position = position.play(move_of(Level.HARD, position))
    assert move_of(Level.HARD, position) == THROW


@every_setup
def test_the_work_of_a_move_is_bounded_up_to_the_last_turn(options, monkeypatch):
    weighed, weigh = [], chances.CardRace.after_discard
    monkeypatch.setattr(
        chances.CardRace, "after_discard", lambda *given: weighed.append(1) or weigh(*given)
    )
    positions = [Playthrough.begin(Header("jumma", 3, 0, "long", options))]
    while positions[-1].legal:
        positions.append(positions[-1].play(positions[-1].legal[0]))
    assert positions[-1].state.turn_number == LAST_TURN
    for position in decisions(positions, 5) + positions[-4:-1]:
        weighed.clear()
        assert move_of(Level.HARD, position) in position.legal
        # Twelve discards after a pick, twelve to find two spares, and three for each rank drawn.
        assert len(weighed) <= 12 + 12 + 3 * 13
