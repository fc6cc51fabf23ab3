"""Why a move of Durak is good, by what the seat can know. A guess is worded as a guess."""

from collections.abc import Sequence
from itertools import chain
from random import Random

from engine.ai.bout.position import position_of, ranks_of
from engine.ai.bout.reasons import Knowledge, Reasons, advice_for, is_cheapest, telling_reasons
from engine.ai.durak.memory import DurakMemory, recall
from engine.ai.mind import Advice
from engine.bout.rules import FULL_HAND
from engine.bout.setup import BEATERS_OF
from engine.cards import RANKS, SUIT_MASKS, hand_of, rank_of
from engine.durak.rules import DurakView
from engine.game import Event
from engine.moves import Move

HIGH = RANKS.index("Q")


def explain(view: DurakView, events: Sequence[Event], move: Move) -> Advice:
    memory = recall(view, events)
    possible = tuple(
        known if known.bit_count() == count else known | memory.unseen
        for known, count in zip(memory.known, view.counts, strict=True)
    )
    knowledge = Knowledge(position_of(view, *memory.deal(view, Random(0))), memory.known, possible)
    reasons = chain(telling_reasons(knowledge, move), _durak_reasons(view, memory, knowledge, move))
    # Counting may tell what somebody drew, but a hint never names such a card.
    seen = view.hand | hand_of(card for event in events for card in event.cards)
    discreet = ((name, cards, n) for name, cards, n in reasons if not hand_of(cards) & ~seen)
    return advice_for(knowledge.state, move, discreet)


def _durak_reasons(
    view: DurakView, memory: DurakMemory, knowledge: Knowledge, move: Move
) -> Reasons:
    trumps, defender = SUIT_MASKS[view.trump], view.bout.defender
    if move.verb in ("attack", "add"):
        card = move.cards[0]
        if view.trump_card is not None and _earns_trump_card(view, move):
            yield "durak-earns-trump", (view.trump_card,), 1
        answers = knowledge.possible[defender] & BEATERS_OF[view.trump][card]
        if answers and not answers & (memory.known[defender] | ~memory.unlikely[defender]):
            yield "durak-weak-spot", (card,), 1
        if view.stock and not trumps >> card & 1 and is_cheapest(knowledge.state, move):
            yield f"durak-low-{move.verb}", (card,), 1
    elif move.verb == "beat":
        if hand_of(move.cards) & ranks_of(view.attacks + view.defences):
            yield "durak-same-rank", move.cards, 1
    elif move.verb == "pass" and view.stock:
        kept = tuple(other.cards[0] for other in view.legal if other.cards)
        if all(rank_of(card) >= HIGH or trumps >> card & 1 for card in kept):
            yield "durak-keep-high", kept, len(kept)


def _earns_trump_card(view: DurakView, move: Move) -> bool:
    """Whether this move is what lets the leader, who draws first, reach the end of the stock."""
    short = FULL_HAND - view.hand.bit_count()
    may_be_sent_back = view.options["variant"] == "transfer" and not view.attacks
    leads = view.seat == view.bout.leader and not may_be_sent_back
    return leads and short < view.stock <= short + len(move.cards)
