"""Why a move in a bout is good. Each reason is given only where it is certainly true."""

from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from operator import or_
from typing import NamedTuple

from engine.ai.bout.habits import cost
from engine.ai.bout.position import after
from engine.ai.bout.search import SOLVER_WORK, loses, solvable
from engine.ai.bout.solver import OutOfWork, Solver
from engine.ai.mind import Advice
from engine.bout.rules import BoutState
from engine.bout.setup import BEATERS_OF
from engine.cards import RANK_MASKS, SUIT_MASKS, Card, Hand, cards_in, hand_of, rank_of, suit_of
from engine.game import with_hand
from engine.moves import Move

Reasons = Iterator[tuple[str, tuple[Card, ...], int]]
"""The reasons that hold, the most telling first: a key after `advice-`, its cards and its count."""


class Knowledge(NamedTuple):
    """What the seat to move knows of every hand."""

    state: BoutState
    """A position that fits it. Cards that are not `known` are only a guess."""
    known: tuple[Hand, ...]
    possible: tuple[Hand, ...]


def advice_for(state: BoutState, move: Move, reasons: Reasons) -> Advice:
    """The first of `reasons`, or else a plain one."""
    if is_cheapest(state, move):
        plain = f"bout-cheap-{move.verb}", move.cards, len(move.cards)
    else:
        plain = "bout-tried" if move.cards else f"bout-{move.verb}", move.cards, 0
    name, cards, count = next(reasons, plain)
    return Advice(move, f"advice-{name}", cards, count)


def is_cheapest(state: BoutState, move: Move) -> bool:
    rivals = [other.cards[0] for other in state.legal if other.verb == move.verb and other.cards]
    prices = {card: cost(card, state.setup.trump)[0] for card in rivals}
    return bool(move.cards) and prices[move.cards[0]] == min(prices.values())


def telling_reasons(knowledge: Knowledge, move: Move) -> Reasons:
    state = knowledge.state
    assert state.turn is not None
    if hand_of(move.cards) == state.hands[state.turn] and not state.stock:
        yield "bout-last-cards", move.cards, len(move.cards)
    yield from _BY_VERB[move.verb](knowledge, move)
    if knowledge.known == knowledge.possible and solvable(state):
        with suppress(OutOfWork):
            solver = Solver(state.setup, SOLVER_WORK // 2)
            if solver.wins(after(state, move), state.turn):
                yield "bout-forced-win", move.cards, 0
            if not loses(solver, state, move):
                yield "bout-forced-draw", move.cards, 0


def _attack(knowledge: Knowledge, move: Move) -> Reasons:
    state = knowledge.state
    assert state.turn is not None
    card, trump = move.cards[0], state.setup.trump
    defence = knowledge.possible[state.bout.defender]
    if state.taking:
        yield "bout-free-add", move.cards, 1
    at_worst = state._replace(hands=with_hand(state.hands, state.bout.defender, defence))
    must_face = not any(other.verb == "transfer" for other in after(at_worst, move).legal)
    if must_face:
        answers = defence & BEATERS_OF[trump][card]
        if not answers:
            yield "bout-unbeatable", (card,), 1
        if suit_of(card) != trump and not answers & ~SUIT_MASKS[trump]:
            yield "bout-draws-trump", (card,), 1
    if len(move.cards) > 1:
        yield "bout-lead-together", move.cards, len(move.cards)
    same = same_rank(state.hands[state.turn], card) & ~SUIT_MASKS[trump] & ~(1 << card)
    if move.verb == "attack" and must_face and same and state.bout.limit > same.bit_count():
        yield "bout-lead-set", cards_in(same), same.bit_count()


def _beat(knowledge: Knowledge, move: Move) -> Reasons:
    state = knowledge.state
    answers = [other.cards[0] for other in state.legal if other.verb == "beat"]
    if len(answers) == 1:
        yield "bout-only-answer", move.cards, 1
    if len(state.attacks) < state.bout.limit:
        surely = _throwers_cards(state, knowledge.known) & ~state.open_ranks
        perhaps = _throwers_cards(state, knowledge.possible) & ~state.open_ranks
        if any(same_rank(surely, card) for card in answers) and not same_rank(perhaps, *move.cards):
            yield "bout-safe-rank", move.cards, 1


def _transfer(knowledge: Knowledge, move: Move) -> Reasons:
    state = knowledge.state
    yield "bout-transfer", move.cards, len(state.attacks) + 1


def _take(knowledge: Knowledge, move: Move) -> Reasons:
    state = knowledge.state
    hand, beaters = state.hands[state.bout.defender], BEATERS_OF[state.setup.trump]
    unbeaten = state.attacks[len(state.defences) :]
    for card in unbeaten:
        if not hand & beaters[card]:
            yield "bout-cannot-beat", (card,), 1
    if len(state.attacks) < state.bout.limit:
        for card in cards_in(_throwers_cards(state, knowledge.known) & state.open_ranks):
            if not hand & beaters[card]:
                yield "bout-worse-to-come", (card,), 1
    trumps = SUIT_MASKS[state.setup.trump]
    if state.stock and (gained := cards_in(hand_of(state.attacks) & trumps)):
        yield "bout-take-trumps", gained, len(gained)
    if not hand & beaters[unbeaten[0]] & ~trumps:
        yield "bout-take-saves-trump", unbeaten[:1], 1


def _pass(knowledge: Knowledge, move: Move) -> Reasons:
    state = knowledge.state
    addable = tuple(other.cards[0] for other in state.legal if other.cards)
    if all(suit_of(card) == state.setup.trump for card in addable):
        yield "bout-keep-trumps", addable, len(addable)


def _throwers_cards(state: BoutState, hands: tuple[Hand, ...]) -> Hand:
    return reduce(or_, (hands[seat] for seat in state.bout.throwers))


def same_rank(hand: Hand, card: Card) -> Hand:
    return hand & RANK_MASKS[rank_of(card)]


_BY_VERB = {
    "attack": _attack,
    "add": _attack,
    "beat": _beat,
    "transfer": _transfer,
    "take": _take,
    "pass": _pass,
}
