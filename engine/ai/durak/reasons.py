"""Why a move of Durak is good, by what the seat can know. A guess is worded as a guess."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from random import Random

from engine.ai.bout.knowledge import Course, Knowledge
from engine.ai.bout.position import position_of
from engine.ai.bout.reasons import plain_reasons, telling_reasons
from engine.ai.durak.memory import DurakMemory, recall
from engine.ai.mind import NO_RIVAL, Reason, Reasons
from engine.bout.rules import FULL_HAND, PASS
from engine.cards import RANKS, Card, cards_in, hand_of, rank_of
from engine.durak.rules import DurakView
from engine.game import Event
from engine.moves import Move

HIGH = RANKS.index("Q")
DEALS = 40
"""On which a bout is played out after two moves, when no fact tells them apart."""
MORE_OFTEN = 0.1
"""The share of those deals by which one move must do better for that to be a reason."""


def explain(view: DurakView, events: Sequence[Event], move: Move, rival: Move) -> Reasons:
    memory = recall(view, events)
    possible = tuple(
        known if known.bit_count() == count else known | memory.unseen
        for known, count in zip(memory.known, view.counts, strict=True)
    )
    knows = Knowledge(position_of(view, *memory.deal(view, Random(0))), memory.known, possible)
    reasons = chain(
        telling_reasons(knows, move, rival),
        _with_hidden_cards(view, memory, knows, move, rival),
        plain_reasons(knows, move, rival),
    )
    if first := next(reasons, None):
        yield from chain([first], reasons)
    elif not knows.is_complete:
        yield from _by_odds(view, memory, knows, move, rival)


def _with_hidden_cards(
    view: DurakView, memory: DurakMemory, knows: Knowledge, move: Move, rival: Move
) -> Reasons:
    def finds_weak_spot(attack: Move) -> bool:
        defender, answers = view.bout.defender, knows.answers(attack, knows.possible)
        likely = memory.known[defender] | ~memory.unlikely[defender]
        return knows.must_be_answered(attack) and not answers & likely

    def opens_no_rank(answer: Move) -> bool:
        return bool(hand_of(answer.cards) & knows.state.open_ranks)

    if knows.transfers(rival, knows.possible) and not knows.transfers(move, knows.possible):
        yield Reason("durak-may-be-transferred")
    if move.verb in ("attack", "add"):
        if view.trump_card is not None and _earns(view, move) and not _earns(view, rival):
            yield Reason("durak-earns-trump", (view.trump_card,))
        if finds_weak_spot(move) and not finds_weak_spot(rival):
            yield Reason("durak-weak-spot", move.cards[:1])
        is_low = knows.is_cheapest(move) and not _is_strong(knows, move.cards[0])
        if view.stock and is_low and rival in (NO_RIVAL, PASS):
            yield Reason(f"durak-low-{move.verb}", move.cards[:1])
    elif move.verb == "beat" and rival.verb in ("beat", NO_RIVAL.verb):
        has_room = len(view.attacks) < view.bout.limit
        if has_room and opens_no_rank(move) and not opens_no_rank(rival):
            yield Reason("durak-same-rank", move.cards)
    elif not move.cards and view.stock:
        kept = rival.cards or tuple(card for other in view.legal for card in other.cards)
        if kept and all(_is_strong(knows, card) for card in kept):
            yield Reason("durak-keep-high", kept, len(kept))
    breaks_set = rival.verb in ("attack", "add") and knows.mates(rival) and not knows.mates(move)
    if view.stock and breaks_set and len(rival.cards) == 1:
        yield Reason("durak-save-set", cards_in(knows.mates(rival)))


def _by_odds(
    view: DurakView, memory: DurakMemory, knows: Knowledge, move: Move, rival: Move
) -> Reasons:
    """What the rest of the bout is likelier to bring, the largest difference first."""
    seat, dice = knows.seat, Random(0)
    opponent = view.bout.opponent_of(seat)

    def outcomes(course: Course) -> dict[str, int]:
        own, theirs = course.hands[seat], course.hands[opponent]
        return {
            "they-take": course.taker == opponent,
            "you-hold": course.taker != seat,
            "trump-card": view.trump_card is not None and own >> view.trump_card & 1,
            "your-trumps": (own & knows.trumps).bit_count(),
            "their-trumps": -(theirs & knows.trumps).bit_count(),
        }

    gains = Counter[str]()
    for _ in range(DEALS):
        guess = knows._replace(state=position_of(view, *memory.deal(view, dice)))
        gains.update(outcomes(guess.course(move)))
        gains.subtract(outcomes(guess.course(rival)))
    for name, gain in gains.most_common():
        if gain >= MORE_OFTEN * DEALS:
            yield Reason(f"durak-odds-{name}")


def _is_strong(knows: Knowledge, card: Card) -> bool:
    return rank_of(card) >= HIGH or bool(knows.trumps >> card & 1)


def _earns(view: DurakView, move: Move) -> bool:
    """Whether this move is what lets the leader, who draws first, reach the trump card."""
    short = FULL_HAND - view.hand.bit_count()
    may_be_sent_back = view.options["variant"] == "transfer" and not view.attacks
    leads = view.seat == view.bout.leader and not may_be_sent_back
    return leads and short < view.stock <= short + len(move.cards)
