"""Bouts, and Sunny's sun, by rule of thumb: Greedy, and a beginner who strays from it."""

from random import Random
from typing import TypeVar

from engine.ai.mind import Mind
from engine.bout.rules import PASS, TAKE
from engine.bout.view import BoutView
from engine.cards import Card, rank_of, suit_of
from engine.moves import Move

V = TypeVar("V", bound=BoutView)

SLIP = 0.4
"""How often Easy plays the first card that catches its eye."""


def cost(card: Card, trump: int) -> tuple[int, Card]:
    """A card's rank, and 13 more for a trump. Card order settles ties."""
    return rank_of(card) + 13 * (suit_of(card) == trump), card


def greedy(view: BoutView) -> Move:
    trump = view.trump
    singles = [move for move in view.legal if len(move.cards) == 1]
    singles.sort(key=lambda move: cost(move.cards[0], trump))
    if view.bout is None:
        return singles[-1]
    for move in singles:
        if move.verb in ("transfer", "add") and suit_of(move.cards[0]) != trump:
            return move
    for move in singles:
        if move.verb in ("attack", "beat"):
            return move
    return TAKE if TAKE in view.legal else PASS


class BoutMind(Mind[V]):
    def easy(self, view: V, dice: Random) -> Move:
        """Wastes good cards and misses chances to add, but never takes what it can beat."""
        if dice.random() >= SLIP:
            return greedy(view)
        return dice.choice([move for move in view.legal if move != TAKE] or view.legal)

    def greedy(self, view: V, dice: Random) -> Move:
        return greedy(view)
