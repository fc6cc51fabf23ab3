"""Jumma's three levels."""

from random import Random

from engine.ai.mind import Mind
from engine.cards import RANK_MASKS, Card, Hand, rank_of
from engine.jumma import JummaView
from engine.jumma.rules import DRAW, PICK, THROW
from engine.moves import Move

SLIP = 0.35
"""How often Easy breaks up a pair, or overlooks the pile."""


class JummaMind(Mind[JummaView]):
    def easy(self, view: JummaView, dice: Random) -> Move:
        if THROW in view.legal or dice.random() >= SLIP:
            return self.greedy(view, dice)
        if DRAW in view.legal:
            return DRAW
        loose = [move for move in view.legal if _of_rank(view.hand, move.cards[0]) <= 2]
        return dice.choice(loose or view.legal)

    def greedy(self, view: JummaView, dice: Random) -> Move:
        if THROW in view.legal:
            return THROW
        if DRAW in view.legal:
            return PICK if view.top is not None and _of_rank(view.hand, view.top) >= 2 else DRAW
        held = [_of_rank(view.hand, move.cards[0]) for move in view.legal]
        fewest = min(held)
        return dice.choice([move for move, n in zip(view.legal, held, strict=True) if n == fewest])


def _of_rank(hand: Hand, card: Card) -> int:
    return (hand & RANK_MASKS[rank_of(card)]).bit_count()
