"""Why a move of Sunny is good, in words. Each reason is given only where it is true."""

from collections.abc import Sequence

from engine.ai.bout.reasons import Knowledge, Reasons, advice_for, same_rank, telling_reasons
from engine.ai.mind import Advice
from engine.ai.sunny.memory import recall_bout
from engine.cards import cards_in, rank_of, suit_of
from engine.game import Event
from engine.moves import Move
from engine.sunny.rules import SunnyView


def explain(view: SunnyView, events: Sequence[Event], move: Move) -> Advice:
    if view.bout is None:
        name, cards, count = next(_capture(view, move), ("bout-tried", move.cards, 0))
        return Advice(move, f"advice-{name}", cards, count)
    state = recall_bout(view, events)
    knowledge = Knowledge(state, known=state.hands, possible=state.hands)
    return advice_for(state, move, telling_reasons(knowledge, move))


def _capture(view: SunnyView, move: Move) -> Reasons:
    card = move.cards[0]
    if len(view.legal) == 1:
        yield "sunny-only-capture", move.cards, 0
    if suit_of(card) == view.trump:
        yield "sunny-capture-trump", move.cards, 0
    if all(rank_of(card) >= rank_of(other.cards[0]) for other in view.legal):
        yield "sunny-capture-high", move.cards, 0
    if same := same_rank(view.hand, card):
        yield "sunny-capture-match", cards_in(same), same.bit_count()
