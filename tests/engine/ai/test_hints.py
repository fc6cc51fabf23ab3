"""Hints: Hard's move, and a reason that is in the catalogue and true of the real cards."""

import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

from data.text.texts import texts_for
from engine.ai import Level, hint
from engine.ai.bout.position import after
from engine.ai.bout.solver import Solver
from engine.ai.levels import MINDS
from engine.bout.setup import beats
from engine.cards import cards_in, hand_of, rank_of, suit_of
from engine.games import GAMES
from engine.jumma.combinations import progress
from engine.jumma.rules import THROW
from tests.engine.ai.games import decisions, durak, game_of, jumma, move_of, seen, then
from tests.engine.examples import bout

CATALOGUE = Path(__file__).parents[3] / "data/locales/en/advice.ftl"
RUN = "2C 3D 4H 5S 6C 7D 8H 9S TC JD JH JS"
SUIT = "2C 3C 4C 5C 8C 9C TC JC QC KC AC KD"


@cache
def explained():
    """Positions, each with the advice for a move: any legal move, or a third of a long list."""
    sunny = [
        *game_of("sunny", {"variant": "transfer"}, "reasons", 3, Level.EASY),
        *game_of("sunny", {}, "reasons", 4, Level.EASY),
        bout("6C 7D 9H", "8C 8D AH"),
        bout("7H 6C", "8H 7C", trump="D"),
        then(bout("6C 7D", "7C 8C AS"), "attack 6C"),
    ]
    duraks = [
        *game_of("durak", {"variant": "transfer"}, "reasons", 3, Level.EASY),
        *game_of("durak", {}, "reasons", 2, Level.EASY),
        then(durak("6S 7D", "7C 8S", stock="9C 9S"), "attack 6S"),
        durak("6C 7D 8H 9C TD JH", "7C 8D 9H TC JD QH", stock="AS"),
    ]
    jummas = [
        *game_of("jumma", {"draw": "either"}, "reasons"),
        *(each for seed in range(6) for each in decisions(game_of("jumma", {}, seed), 8)),
        *(jumma(RUN, top, "QD", draw="either") for top in ("KC", "JC")),
        jumma("2C 2D 3C 3D 4C 4D 5C 5D 6C 6D 7C 7D", "AS", "KS"),
        jumma(RUN, "5C", "QD", sets=3),
        jumma(SUIT, "AS", "AH", sets=3),
    ]
    return [
        (position, MINDS[position.game.name].explain(*seen(position), move))
        for position in sunny + duraks + jummas
        for move in position.legal[:: -3 if len(position.legal) > 11 else 1]
    ]


def of_rank(cards, card):
    return [each for each in cards if rank_of(each) == rank_of(card)]


def ends_of_bout(state, move):
    for dice in map(Random, range(20)):
        later = after(state, move)
        while later.attacks:
            later = after(later, dice.choice(later.legal))
        yield later


def bout_claims(position, advice):
    state, (move, _, cards, count) = position.state, advice
    trump, hand = state.setup.trump, cards_in(state.hands[state.turn])
    alike = [other.cards[0] for other in state.legal if other.verb == move.verb and other.cards]

    def answers():
        defence = cards_in(state.hands[state.bout.defender])
        return [card for card in defence if beats(card, cards[0], trump)]

    def can_force(seat):
        return Solver(state.setup, 10**9).wins(after(state, move), seat)

    def opponent():
        return state.bout.attacker + state.bout.defender - state.turn

    def addable(card):
        held = [each for seat in state.bout.throwers for each in cards_in(state.hands[seat])]
        return bool(of_rank(held, card)) and not of_rank(state.attacks + state.defences, card)

    return {
        "only-capture": lambda: state.legal == (move,),
        "capture-trump": lambda: suit_of(cards[0]) == trump,
        "capture-high": lambda: rank_of(cards[0]) == max(map(rank_of, alike)),
        "capture-match": lambda: list(cards) == of_rank(hand, move.cards[0]),
        "last-cards": lambda: move.cards == hand and not state.stock,
        "forced-win": lambda: can_force(state.turn),
        "forced-draw": lambda: not can_force(state.turn) and not can_force(opponent()),
        "unbeatable": lambda: not answers(),
        "draws-trump": lambda: {suit_of(card) for card in answers()} <= {trump},
        "lead-set": lambda: set(cards) <= set(of_rank(hand, move.cards[0])) - set(move.cards),
        "free-add": lambda: state.taking,
        "only-answer": lambda: alike == list(cards),
        "safe-rank": lambda: not addable(cards[0]) and any(map(addable, alike)),
        "transfer": lambda: count == len(after(state, move).attacks),
        "cannot-beat": lambda: cards[0] in state.attacks and not answers(),
        "worse-to-come": lambda: (
            of_rank(state.attacks + state.defences, cards[0]) and not answers()
        ),
        "take-saves-trump": lambda: {suit_of(card) for card in answers()} == {trump},
        "keep-trumps": lambda: {suit_of(card) for card in cards} == {trump},
        "earns-trump": lambda: all(
            cards[0] in cards_in(each.hands[state.turn]) for each in ends_of_bout(state, move)
        ),
        "low-attack": lambda: state.stock and suit_of(cards[0]) != trump,
        "same-rank": lambda: of_rank(state.attacks + state.defences, cards[0]),
        "take-trumps": lambda: all(c in state.attacks and suit_of(c) == trump for c in cards),
        "keep-high": lambda: state.stock and {(c,) for c in cards} < {m.cards for m in state.legal},
    }


def jumma_claims(position, advice):
    state, (move, _, cards, count) = position.state, advice
    hand = cards_in(state.hands[state.turn])
    theirs = cards_in(sum(state.hands) - state.hands[state.turn])

    def towards(combination):
        held = position.play(move).state.hands[state.turn]
        return {each.combination: each.held for each in progress(held, 1)}[combination]

    return {
        "throw": lambda: move == THROW,
        "pick-wins": lambda: THROW in position.play(move).legal,
        "pick-match": lambda: count == len(of_rank(hand, cards[0])) + 1 > 1,
        "pick-run": lambda: count == towards("run"),
        "run": lambda: count == towards("run"),
        "suit": lambda: count == towards("suit"),
        "block": lambda: len(of_rank(theirs, cards[0])) == 3 and cards != move.cards,
        "stuck-pair": lambda: len(of_rank(hand, cards[0])) == 2,
        "safe": lambda: count == len(of_rank(state.pile, cards[0])) > 0,
        "lone": lambda: of_rank(hand, cards[0]) == list(move.cards),
    }


def test_the_reasons_given_are_exactly_those_of_the_catalogue():
    texts = texts_for("en")
    keys = set(re.findall(r"^advice-[\w-]+", CATALOGUE.read_text(encoding="utf-8"), re.MULTILINE))
    assert {advice.reason for _, advice in explained()} == keys - {"advice-no-fouls"}
    for _, advice in explained():
        line = texts(advice.reason, cards=texts.cards(advice.cards), count=advice.count)
        assert len(line.splitlines()) == 1


@pytest.mark.parametrize(
    ("names", "claims"), [(("sunny", "durak"), bout_claims), (("jumma",), jumma_claims)]
)
def test_what_a_reason_states_as_fact_is_true(names, claims):
    unchecked = None
    for position, advice in explained():
        if position.game.name in names:
            checks, reason = claims(position, advice), advice.reason.split("-", 2)[2]
            unchecked = (set(checks) if unchecked is None else unchecked) - {reason}
            assert reason not in checks or checks[reason](), (position.record.to_json(), advice)
    assert unchecked == set()


@pytest.mark.parametrize("name", GAMES)
def test_a_hint_is_hards_move(name):
    for position in decisions(game_of(name, {}, "hint"), 8):
        assert hint(*seen(position), "dice").move == move_of(Level.HARD, position)


def test_a_reason_in_durak_names_no_card_that_another_player_drew():
    counted = then(durak("6C 6D", "7C 8H"), "attack 6C")
    take = counted, MINDS["durak"].explain(*seen(counted), counted.legal[-1])
    for position, advice in (*explained(), take):
        if position.game.name == "durak":
            shown = hand_of(card for event in position.events for card in event.cards)
            assert not hand_of(advice.cards) & ~shown & ~position.state.hands[position.turn]
