"""Why a move of Sunny is good, in words. Each reason is given only where it is true."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from engine.ai.mind import Advice
from engine.ai.sunny.habits import cost
from engine.ai.sunny.memory import after, recall_bout
from engine.ai.sunny.search import SOLVER_WORK, loses, solvable
from engine.ai.sunny.solver import OutOfWork, Solver
from engine.cards import RANK_MASKS, SUIT_MASKS, Card, Hand, cards_in, hand_of, rank_of, suit_of
from engine.game import Event
from engine.moves import Move
from engine.sunny import DurakState, SunnyView
from engine.sunny.setup import BEATERS_OF

Reasons = Iterator[tuple[str, tuple[Card, ...], int]]
"""The reasons that hold, the most telling first: a text's last words, its cards and its count."""


def explain(view: SunnyView, events: Sequence[Event], move: Move) -> Advice:
    reasons = _capture(view, move) if view.bout is None else _play(recall_bout(view, events), move)
    name, cards, count = next(reasons, ("tried", move.cards, 0))
    return Advice(move, f"advice-sunny-{name}", cards, count)


def _capture(view: SunnyView, move: Move) -> Reasons:
    card = move.cards[0]
    if len(view.legal) == 1:
        yield "only-capture", move.cards, 0
    if suit_of(card) == view.trump:
        yield "capture-trump", move.cards, 0
    if all(rank_of(card) >= rank_of(other.cards[0]) for other in view.legal):
        yield "capture-high", move.cards, 0
    if same := _same_rank(view.hand, card):
        yield "capture-match", cards_in(same), same.bit_count()


def _play(state: DurakState, move: Move) -> Reasons:
    assert state.turn is not None
    if hand_of(move.cards) == state.hands[state.turn]:
        yield "last-cards", move.cards, len(move.cards)
    yield from _BY_VERB[move.verb](state, move)
    if solvable(state):
        with suppress(OutOfWork):
            solver = Solver(state.setup, SOLVER_WORK // 2)
            if solver.wins(after(state, move), state.turn):
                yield "forced-win", move.cards, 0
            if not loses(solver, state, move):
                yield "forced-draw", move.cards, 0
    rivals = [other.cards[0] for other in state.legal if other.verb == move.verb and other.cards]
    cheapest = min((cost(card, state.setup.trump)[0] for card in rivals), default=None)
    if move.cards and cost(move.cards[0], state.setup.trump)[0] == cheapest:
        yield f"cheap-{move.verb}", move.cards, len(move.cards)
    elif not move.cards:
        yield move.verb, (), 0


def _attack(state: DurakState, move: Move) -> Reasons:
    assert state.turn is not None
    card, trump = move.cards[0], state.setup.trump
    defence = state.hands[state.bout.defender]
    if state.taking:
        yield "free-add", move.cards, 1
    must_face = not any(other.verb == "transfer" for other in after(state, move).legal)
    if must_face:
        answers = defence & BEATERS_OF[trump][card]
        if not answers:
            yield "unbeatable", (card,), 1
        if suit_of(card) != trump and not answers & ~SUIT_MASKS[trump]:
            yield "draws-trump", (card,), 1
    if len(move.cards) > 1:
        yield "lead-together", move.cards, len(move.cards)
    same = _same_rank(state.hands[state.turn], card) & ~SUIT_MASKS[trump] & ~(1 << card)
    if move.verb == "attack" and must_face and same and state.bout.limit > same.bit_count():
        yield "lead-set", cards_in(same), same.bit_count()


def _beat(state: DurakState, move: Move) -> Reasons:
    answers = [other.cards[0] for other in state.legal if other.verb == "beat"]
    if len(answers) == 1:
        yield "only-answer", move.cards, 1
    if len(state.attacks) < state.bout.limit:
        fresh = _throwers_cards(state) & ~state.open_ranks
        invited = [card for card in answers if _same_rank(fresh, card)]
        if invited and move.cards[0] not in invited:
            yield "safe-rank", move.cards, 1


def _transfer(state: DurakState, move: Move) -> Reasons:
    yield "transfer", move.cards, len(state.attacks) + 1


def _take(state: DurakState, move: Move) -> Reasons:
    hand, beaters = state.hands[state.bout.defender], BEATERS_OF[state.setup.trump]
    unbeaten = state.attacks[len(state.defences) :]
    for card in unbeaten:
        if not hand & beaters[card]:
            yield "cannot-beat", (card,), 1
    if len(state.attacks) < state.bout.limit:
        for card in cards_in(_throwers_cards(state) & state.open_ranks):
            if not hand & beaters[card]:
                yield "worse-to-come", (card,), 1
    if not hand & beaters[unbeaten[0]] & ~SUIT_MASKS[state.setup.trump]:
        yield "take-saves-trump", unbeaten[:1], 1


def _pass(state: DurakState, move: Move) -> Reasons:
    addable = tuple(other.cards[0] for other in state.legal if other.cards)
    if all(suit_of(card) == state.setup.trump for card in addable):
        yield "keep-trumps", addable, len(addable)


def _throwers_cards(state: DurakState) -> Hand:
    return sum(state.hands[seat] for seat in state.bout.throwers)


def _same_rank(hand: Hand, card: Card) -> Hand:
    return hand & RANK_MASKS[rank_of(card)]


_BY_VERB = {
    "attack": _attack,
    "add": _attack,
    "beat": _beat,
    "transfer": _transfer,
    "take": _take,
    "pass": _pass,
}
