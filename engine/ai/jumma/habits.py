"""Jumma by rule of thumb: Greedy, and a beginner who strays from it."""

from random import Random

from engine.cards import RANK_MASKS, SUIT_MASKS, Card, Hand, rank_of
from engine.jumma.rules import DRAW, PICK, THROW, JummaView
from engine.moves import Move

SLIP = 0.5
"""How often Easy overlooks the pile, or hopes for a suit and forgets its matches."""


def of_rank(hand: Hand, card: Card) -> int:
    """How many cards of this card's rank a hand holds."""
    return (hand & RANK_MASKS[rank_of(card)]).bit_count()


def greedy(view: JummaView, dice: Random) -> Move:
    if THROW in view.legal:
        return THROW
    if DRAW in view.legal:
        return PICK if view.top is not None and of_rank(view.hand, view.top) >= 2 else DRAW
    held = [of_rank(view.hand, move.cards[0]) for move in view.legal]
    fewest = min(held)
    return dice.choice([move for move, n in zip(view.legal, held, strict=True) if n == fewest])


def easy(view: JummaView, dice: Random) -> Move:
    if THROW in view.legal or dice.random() >= SLIP:
        return greedy(view, dice)
    if DRAW in view.legal:
        return DRAW
    hoped_for = max(SUIT_MASKS, key=lambda suit: (view.hand & suit).bit_count())
    others = [move for move in view.legal if not hoped_for >> move.cards[0] & 1]
    return dice.choice(others or view.legal)
