"""Hints and reasons: in the catalogue, true of the real cards, and not true of the rival move."""

import re
from functools import cache
from itertools import islice, pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

from data.text.narration import tell_reason
from data.text.texts import texts_for
from engine.ai import Level, choose, hint
from engine.ai.bout.position import after
from engine.ai.bout.solver import Solver
from engine.ai.coach import without_passes
from engine.ai.levels import MINDS
from engine.ai.mind import NO_RIVAL, Advice, Reason
from engine.bout.setup import beats
from engine.cards import cards_in, hand_of, rank_of, suit_of
from engine.games import GAMES
from engine.jumma.combinations import progress
from engine.jumma.rules import PICK, THROW
from engine.moves import Move
from engine.playthrough import Playthrough
from tests.engine.ai.games import decisions, durak, game_of, jumma, seen, then
from tests.engine.examples import bout

CATALOGUE = Path(__file__).parents[3] / "data/locales/en/advice.ftl"
RUN = "2C 3D 4H 5S 6C 7D 8H 9S TC JD JH JS"
SUIT = "2C 3C 4C 5C 8C 9C TC JC QC KC AC KD"


class Case(NamedTuple):
    position: Playthrough
    move: Move
    rival: Move
    reason: Reason


def reasons(position, move, rival):
    return MINDS[position.game.name].explain(*seen(position), move, rival)


@cache
def explained():
    """Every reason for some moves of each position, alone and against some rivals."""
    sunny = [
        *game_of("sunny", {"variant": "transfer"}, "reasons", 3, Level.EASY),
        *game_of("sunny", {}, "reasons", 4, Level.EASY),
        *game_of("sunny", {}, "reasons", 2, Level.EASY),
        bout("6C 7D 9H", "8C 8D AH"),
        bout("7H 6C", "8H 7C", trump="D"),
        then(bout("6C 7D", "7C 8C AS"), "attack 6C"),
    ]
    duraks = [
        *game_of("durak", {"variant": "transfer"}, "reasons", 3, Level.EASY),
        *game_of("durak", {}, "reasons", 2, Level.EASY),
        *game_of("durak", {"sides": "pairs"}, "reasons", 4, Level.EASY),
        then(durak("6S 7D", "7C 8S", stock="9C 9S"), "attack 6S"),
        durak("6C 7D 8H 9C TD JH", "7C 8D 9H TC JD QH", stock="AS"),
    ]
    jummas = [
        *decisions(game_of("jumma", {"draw": "either"}, "reasons"), 16),
        *(each for seed in range(4) for each in decisions(game_of("jumma", {}, seed), 4)),
        *(jumma(RUN, top, "QD", draw="either") for top in ("KC", "JC")),
        jumma("2C 2D 3C 3D 4C 4D 5C 5D 6C 6D 7C 7D", "AS", "KS"),
        jumma(RUN, "5C", "QD", sets=3),
        jumma(SUIT, "AS", "AH", sets=3),
    ]
    dice, cases = Random(0), []
    for position in sunny + duraks + jummas:
        legal, is_small = position.legal, sum(position.state.hands).bit_count() <= 6
        for move in dice.sample(legal, min(len(legal), 4)):
            others = [other for other in legal if other != move]
            for rival in (NO_RIVAL, *dice.sample(others, min(len(others), 2))):
                # Alone, a move's last reasons cost a search, so only its first few are taken.
                for reason in islice(
                    reasons(position, move, rival), 9 if rival.verb or is_small else 2
                ):
                    cases.append(Case(position, move, rival, reason))
    # Only after a reshuffle is it certain that a lone card blocks.
    late = [game_of("jumma", {}, 1)[16]]
    for position, move, rival in ((each, *pair) for each in late for pair in pairwise(each.legal)):
        cases += [Case(position, move, rival, each) for each in reasons(position, move, rival)]
    return cases


def of_rank(cards, card):
    return [each for each in cards if rank_of(each) == rank_of(card)]


def ends_of_bout(state, move):
    for dice in map(Random, range(20)):
        later = after(state, move)
        while later.attacks:
            later = after(later, dice.choice(later.legal))
        yield later


def bout_claims(position, move, reason):
    """What each reason says of a move, by the real cards. It must be false of the rival."""
    state, (_, cards, count) = position.state, reason
    trump, hand = state.setup.trump, cards_in(state.hands[state.turn])
    kept = [card for card in hand if card not in move.cards]
    alike = [other.cards[0] for other in state.legal if other.verb == move.verb and other.cards]
    ahead = position.play(move).state

    def answers(card):
        return [
            each for each in cards_in(state.hands[state.bout.defender]) if beats(each, card, trump)
        ]

    def offered(verb):
        return [card for other in ahead.legal if other.verb == verb for card in other.cards]

    def must_face():
        return move.verb in ("attack", "add") and not state.taking and not offered("transfer")

    def can_force(seat):
        return Solver(state.setup, 10**9).wins(after(state, move), seat)

    def opponent():
        return state.bout.attacker + state.bout.defender - state.turn

    def can_be_added(card):
        held = [each for seat in state.bout.throwers for each in cards_in(state.hands[seat])]
        table = state.attacks + state.defences + move.cards
        return card in held and of_rank(table, card) and len(state.attacks) < state.bout.limit

    def can_answer(card):
        return any(beats(each, card, trump) for each in kept)

    def only_trumps(some):
        return {suit_of(card) for card in some} <= {trump}

    return {
        "only-capture": lambda: state.legal == (move,),
        "capture-trump": lambda: only_trumps(move.cards),
        "capture-high": lambda: rank_of(cards[0]) == max(map(rank_of, alike)),
        "capture-higher": lambda: rank_of(move.cards[0]) >= rank_of(cards[0]),
        "capture-match": lambda: len(of_rank((*hand, state.turned), move.cards[0])) >= count,
        "capture-suit": lambda: suit_of(move.cards[0]) not in map(suit_of, (*hand, state.turned)),
        "last-cards": lambda: move.cards == hand and not state.stock,
        "forced-win": lambda: can_force(state.turn),
        "forced-draw": lambda: not can_force(state.turn) and not can_force(opponent()),
        "spends-trump": lambda: only_trumps(cards) and set(cards) <= set(kept),
        "transferred": lambda: not offered("transfer"),
        "defence-fails": lambda: not move.cards or not can_be_added(*cards) or can_answer(*cards),
        "guard": lambda: can_answer(cards[0]),
        "unbeatable": lambda: must_face() and not answers(move.cards[0]),
        "draws-trump": lambda: must_face() and only_trumps(answers(move.cards[0])),
        "draws-out": lambda: must_face() and tuple(answers(move.cards[0])) == cards,
        "lead-together": lambda: len(move.cards) >= count > 1,
        "lead-set": lambda: len(of_rank(hand, move.cards[0])) > 1,
        "easy-answer": lambda: cards[0] not in answers(move.cards[0]),
        "free-add": lambda: state.taking and move.cards,
        "lower": lambda: rank_of(move.cards[0]) <= rank_of(cards[0]),
        "only-answer": lambda: alike == list(cards),
        "ends": lambda: move.verb == "beat" and not ahead.attacks,
        "invites": lambda: not any(map(can_be_added, cards)),
        "transfer": lambda: move.verb == "transfer" and count == len(ahead.attacks),
        "cannot-beat": lambda: cards[0] in state.attacks and not answers(cards[0]),
        "worse-to-come": lambda: can_be_added(cards[0]) and not answers(cards[0]),
        "take-saves-trump": lambda: not move.cards and only_trumps(answers(cards[0])),
        "keeps-trump": lambda: only_trumps(cards) and set(cards) <= set(kept),
        "save-set": lambda: not move.cards or len(of_rank(hand, move.cards[0])) == 1,
        "keep-trumps": lambda: only_trumps(cards) and set(cards) <= set(kept),
        "keep-set": lambda: not move.cards or len(of_rank(hand, move.cards[0])) == 1,
        "earns-trump": lambda: all(
            cards[0] in cards_in(each.hands[state.turn]) for each in ends_of_bout(state, move)
        ),
        "same-rank": lambda: of_rank(state.attacks + state.defences, move.cards[0]),
        "take-trumps": lambda: not move.cards and set(cards) <= set(state.attacks),
        "keep-high": lambda: state.stock and set(cards) <= set(kept),
    }


def jumma_claims(position, move, reason):
    state, (_, cards, count) = position.state, reason
    hand = cards_in(state.hands[state.turn])
    theirs = cards_in(sum(state.hands) - state.hands[state.turn])

    def towards(combination):
        held = position.play(move).state.hands[state.turn]
        return {each.combination: each.held for each in progress(held, 1)}[combination]

    return {
        "throw": lambda: move == THROW,
        "pick-wins": lambda: move == PICK and THROW in position.play(move).legal,
        "pick-match": lambda: move == PICK and count == len(of_rank(hand, cards[0])) + 1 > 1,
        "pick-run": lambda: move == PICK and count == towards("run"),
        "run": lambda: count == towards("run"),
        "suit": lambda: count == towards("suit"),
        "run-needs": lambda: count == towards("run"),
        "suit-needs": lambda: count == towards("suit"),
        "block": lambda: len(of_rank(theirs, cards[0])) == 3 and cards != move.cards,
        "likely-block": lambda: cards != move.cards,
        "breaks-set": lambda: count == len(of_rank(hand, move.cards[0])) < len(cards),
        "stuck-pair": lambda: list(cards) == of_rank(hand, move.cards[0]) and len(cards) == 2,
        "safe": lambda: list(cards) == sorted(of_rank(state.pile, move.cards[0])),
        "deader": lambda: of_rank(state.pile, move.cards[0]),
        "lone": lambda: of_rank(hand, cards[0]) == list(move.cards),
    }


def claim(position, move, reason):
    """None for a reason that is worded as a guess, or as a rule of thumb."""
    claims = jumma_claims if position.game.name == "jumma" else bout_claims
    check = claims(position, move, reason).get(reason.name.split("-", 1)[1])
    return check and bool(check())


def test_the_reasons_given_are_those_of_the_catalogue():
    keys = set(re.findall(r"^advice-([\w-]+)", CATALOGUE.read_text(encoding="utf-8"), re.M))
    assert {case.reason.name for case in explained()} == keys - {"no-fouls"}
    for _, move, rival, reason in explained():
        line = tell_reason(Advice(move, reason, rival), texts_for("en"))
        assert len(line.splitlines()) == 1
        assert not re.search(r"^ |  | [.,:]", line), "a card is missing"


def test_what_a_reason_states_as_fact_is_true():
    for position, move, _, reason in explained():
        assert claim(position, move, reason) is not False, (position.record.to_json(), move, reason)


def test_a_reason_tells_the_move_from_its_rival():
    """With cards hidden, what is certain of the move may still happen to be true of the rival."""
    checked = 0
    for position, move, rival, reason in explained():
        if rival in (NO_RIVAL, THROW) or reason.name in ("bout-cannot-beat", "bout-worse-to-come"):
            continue
        where = position.record.to_json(), move, rival, reason
        if position.game.name != "durak":
            assert not claim(position, rival, reason), where
        if position.game.name == "sunny":
            assert reason not in reasons(position, rival, move), where
        checked += 1
    assert checked > 1000


def test_a_second_card_of_the_rank_is_no_reason_against_a_lead_that_has_one_too():
    position = bout("6S 6H KH KS 9D", "7S 7H AH AS 8D", trump="C")
    six, king, nine = (position.game.parse_move(f"attack {card}") for card in ("6S", "KH", "9D"))
    assert "bout-lead-set" not in [reason.name for reason in reasons(position, six, king)]
    assert "bout-lead-set" in [reason.name for reason in reasons(position, six, nine)]


@pytest.mark.parametrize("name", GAMES)
def test_a_hint_is_hards_move(name):
    for position in decisions(game_of(name, {}, "hint"), 8):
        view, events = seen(position)
        hards = choose(Level.HARD, view, without_passes(events), "dice")
        assert hint(view, events, "dice").move == hards


@pytest.mark.parametrize(("players", "options"), [(2, {}), (4, {"sides": "pairs"})])
def test_a_hint_in_durak_names_no_card_that_another_player_drew(players, options):
    counted = then(durak("6C 6D 9H", "7C 8H"), "attack 6C")
    ending = decisions(game_of("durak", options, "drawn", players, Level.EASY)[-24:], 12)
    for position in (counted, durak("7C 8S", "6D 9S"), *ending):
        shown = hand_of(card for event in position.events for card in event.cards)
        named = hand_of(hint(*seen(position)).reason.cards)
        assert not named & ~shown & ~position.state.hands[position.turn]
