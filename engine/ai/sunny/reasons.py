"""Why a move of Sunny is better than a rival move. Each reason is given only where it is true."""

from collections.abc import Sequence

from engine.ai.bout.knowledge import Knowledge, same_rank
from engine.ai.bout.reasons import plain_reasons, telling_reasons
from engine.ai.mind import NO_RIVAL, Reason, Reasons
from engine.ai.sunny.memory import recall_bout
from engine.cards import SUIT_MASKS, cards_in, rank_of, suit_of
from engine.game import Event
from engine.moves import Move
from engine.sunny.rules import SunnyView


def explain(view: SunnyView, events: Sequence[Event], move: Move, rival: Move) -> Reasons:
    if view.turned is not None:
        yield from _capture(view, view.hand | 1 << view.turned, move, rival)
        return
    state = recall_bout(view, events)
    knows = Knowledge(state, known=state.hands, possible=state.hands)
    yield from telling_reasons(knows, move, rival)
    yield from plain_reasons(knows, move, rival)


def _capture(view: SunnyView, hand: int, move: Move, rival: Move) -> Reasons:
    """`hand` has the turned card in it, which is won whatever it captures."""
    card, others = move.cards[0], rival.cards
    if len(view.legal) == 1:
        yield Reason("sunny-only-capture", move.cards)
    if suit_of(card) == view.trump and view.trump not in map(suit_of, others):
        yield Reason("sunny-capture-trump", move.cards)
    if others and rank_of(card) > rank_of(others[0]):
        yield Reason("sunny-capture-higher", move.cards)
    if not others and all(rank_of(card) >= rank_of(each.cards[0]) for each in view.legal):
        yield Reason("sunny-capture-high", move.cards)
    same = same_rank(hand, card)
    if same and all(same_rank(hand, other).bit_count() < same.bit_count() for other in others):
        yield Reason("sunny-capture-match", cards_in(same), same.bit_count())
    suits_held = [hand & SUIT_MASKS[suit_of(each)] for each in (card, *others)]
    if not suits_held[0] and all(suits_held[1:]):
        yield Reason("sunny-capture-suit", move.cards)
    if rival == NO_RIVAL:
        yield Reason("bout-tried", move.cards)
