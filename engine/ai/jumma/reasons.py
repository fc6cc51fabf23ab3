"""Why a move of Jumma is good, in words. Each reason is given only where it is true."""

from collections.abc import Iterator

from engine.ai.jumma.chances import weigh, wins_now
from engine.ai.jumma.habits import of_rank
from engine.ai.jumma.memory import JummaMemory
from engine.ai.mind import Advice
from engine.cards import RANK_MASKS, Card, Hand, cards_in, rank_of
from engine.jumma.combinations import progress
from engine.jumma.rules import DRAW, PICK, THROW, JummaView
from engine.moves import Move

LIKELY = 0.6
"""The odds from which a guess at an opponent's cards is worth telling."""

_Reasons = Iterator[tuple[str, tuple[Card, ...], int]]


def explain(view: JummaView, memory: JummaMemory, move: Move) -> Advice:
    name, cards, count = next(_reasons(view, memory, move))
    return Advice(move, f"advice-jumma-{name}", cards, count)


def _reasons(view: JummaView, memory: JummaMemory, move: Move) -> _Reasons:
    if move == THROW:
        yield "throw", (), 0
    if move in (DRAW, PICK):
        assert view.top is not None
        if move == PICK:
            yield from _pick(view, view.top)
        yield move.verb, (view.top,), 0
    yield from _discard(view, memory, move.cards[0], weigh(view, memory)[move].plan)


def _pick(view: JummaView, top: Card) -> _Reasons:
    hand = view.hand | 1 << top
    if wins_now(view, PICK):
        yield "pick-wins", (top,), 0
    if of_rank(hand, top) > 1:
        yield "pick-match", (top,), of_rank(hand, top)
    if _towards("run", hand) > _towards("run", view.hand):
        yield "pick-run", (top,), _towards("run", hand)


def _discard(view: JummaView, memory: JummaMemory, card: Card, plan: str) -> _Reasons:
    kept = view.hand ^ 1 << card
    if plan != "sets" and _towards(plan, kept) == _towards(plan, view.hand):
        yield plan, (card,), _towards(plan, kept)
    lone = [each for each in cards_in(kept) if of_rank(view.hand, each) == 1]
    for blocker in lone:
        if of_rank(memory.theirs, blocker) == 3:
            yield "block", (blocker,), 0
    for blocker in lone:
        if _one_holds(memory, blocker, 3) >= LIKELY:
            yield "likely-block", (blocker,), 0
    if of_rank(view.hand, card) == 2 and _one_holds(memory, card, 2) >= LIKELY:
        yield "stuck-pair", (card,), 0
    if of_rank(view.hand, card) == 1:
        if gone := of_rank(memory.pile, card):
            yield "safe", (card,), gone
        if any((kept & rank).bit_count() > 1 for rank in RANK_MASKS):
            yield "lone", (card,), 0
    yield "odds", (card,), 0


def _one_holds(memory: JummaMemory, card: Card, count: int) -> float:
    return sum(p for (a, b, _), p in memory.odds[rank_of(card)].items() if count in (a, b))


def _towards(combination: str, hand: Hand) -> int:
    return next(each.held for each in progress(hand, 1) if each.combination == combination)
