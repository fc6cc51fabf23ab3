"""Why a move of Jumma is better than a rival move. A guess is worded as a guess."""

from collections.abc import Sequence

from engine.ai.jumma.chances import weigh, wins_now
from engine.ai.jumma.habits import of_rank
from engine.ai.jumma.memory import JummaMemory, remember
from engine.ai.mind import Reason, Reasons
from engine.cards import RANK_MASKS, Card, Hand, cards_in, rank_of
from engine.game import Event
from engine.jumma.combinations import progress
from engine.jumma.rules import DRAW, PICK, THROW, JummaView
from engine.moves import Move

LIKELY = 0.6
"""The odds from which a guess at an opponent's cards is worth telling by itself."""
LIKELIER = 0.15
"""The gap between two such odds from which it is worth comparing them."""
MORE_TO_DRAW = 0.3
"""The same for the number of cards that two ranks are expected to have in the reserve."""


def explain(view: JummaView, events: Sequence[Event], move: Move, rival: Move) -> Reasons:
    memory = remember(view, events)
    if move == THROW:
        yield Reason("jumma-throw")
    elif move in (DRAW, PICK):
        assert view.top is not None
        yield from (_pick if move == PICK else _draw)(view, memory, view.top)
        yield Reason(f"jumma-{move.verb}", (view.top,))
    else:
        card, plan = move.cards[0], weigh(view, memory)[move].plan
        held = _towards(plan, view.hand)
        keeps = [_towards(plan, view.hand ^ 1 << each) == held for each in (card, *rival.cards)]
        if plan != "sets" and keeps[0] and not any(keeps[1:]):
            yield Reason(f"jumma-{plan}-needs" if rival.cards else f"jumma-{plan}", (card,), held)
        if rival.cards:
            yield from _rather_than(view, memory, card, rival.cards[0])
        else:
            yield from _discard(view, memory, card)


def _pick(view: JummaView, memory: JummaMemory, top: Card) -> Reasons:
    hand = view.hand | 1 << top
    if wins_now(view, PICK):
        yield Reason("jumma-pick-wins", (top,))
    if of_rank(hand, top) > 1:
        yield Reason("jumma-pick-match", (top,), of_rank(hand, top))
    if _one_holds(memory, top, 3) >= LIKELY:
        yield Reason("jumma-pick-block", (top,))
    if _towards("run", hand) > _towards("run", view.hand):
        yield Reason("jumma-pick-run", (top,), _towards("run", hand))


def _draw(view: JummaView, memory: JummaMemory, top: Card) -> Reasons:
    if not (held := of_rank(view.hand, top)):
        yield Reason("jumma-draw-no-match", (top,))
    most = max(cards_in(view.hand), key=lambda card: of_rank(view.hand, card))
    if of_rank(view.hand, most) > held:
        yield Reason("jumma-draw-for", _of_rank(view.hand, most))


def _rather_than(view: JummaView, memory: JummaMemory, card: Card, kept: Card) -> Reasons:
    """Why `card` should go and `kept` should stay."""
    held, kept_held = of_rank(view.hand, card), of_rank(view.hand, kept)
    if kept_held > held:
        yield Reason("jumma-breaks-set", _of_rank(view.hand, kept), held)
    if kept_held == 1:
        if of_rank(memory.theirs, kept) == 3 > of_rank(memory.theirs, card):
            yield Reason("jumma-block", (kept,))
        risk = _one_holds(memory, kept, 3)
        if risk >= _one_holds(memory, card, 3) + LIKELIER:
            yield Reason("jumma-likely-block", (kept,), min(95, 5 * round(20 * risk)))
    if held == 2 and _one_holds(memory, card, 2) >= LIKELY > _one_holds(memory, kept, 2):
        yield Reason("jumma-stuck-pair", _of_rank(view.hand, card))
    if of_rank(memory.pile, card) and not of_rank(memory.pile, kept):
        yield Reason("jumma-deader", _of_rank(memory.pile, card), of_rank(memory.pile, card))
    if _in_reserve(memory, kept) >= _in_reserve(memory, card) + MORE_TO_DRAW:
        yield Reason("jumma-more-to-draw", (card,))


def _discard(view: JummaView, memory: JummaMemory, card: Card) -> Reasons:
    held, gone = of_rank(view.hand, card), _of_rank(memory.pile, card)
    if held == 2 and _one_holds(memory, card, 2) >= LIKELY:
        yield Reason("jumma-stuck-pair", _of_rank(view.hand, card))
    if held == 1 and gone:
        yield Reason("jumma-safe", gone, len(gone))
    if held == 1 and any((view.hand & rank).bit_count() > 1 for rank in RANK_MASKS):
        yield Reason("jumma-lone", (card,))
    yield Reason("jumma-odds", (card,))


def _of_rank(hand: Hand, card: Card) -> tuple[Card, ...]:
    return cards_in(hand & RANK_MASKS[rank_of(card)])


def _one_holds(memory: JummaMemory, card: Card, count: int) -> float:
    return sum(p for (a, b, _), p in memory.odds[rank_of(card)].items() if count in (a, b))


def _in_reserve(memory: JummaMemory, card: Card) -> float:
    return sum(p * left for (_, _, left), p in memory.odds[rank_of(card)].items())


def _towards(combination: str, hand: Hand) -> int:
    return next(each.held for each in progress(hand, 1) if each.combination == combination)
