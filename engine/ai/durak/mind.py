"""Durak's levels and coach."""

from collections.abc import Sequence
from random import Random

from engine.ai.bout import habits
from engine.ai.durak import reasons, search
from engine.ai.mind import Advice, Mind, Verdict
from engine.durak import DurakView
from engine.game import Event
from engine.moves import Move


class DurakMind(Mind[DurakView]):
    def easy(self, view: DurakView, dice: Random) -> Move:
        return habits.easy(view, dice)

    def greedy(self, view: DurakView, dice: Random) -> Move:
        return habits.greedy(view)

    def hard(self, view: DurakView, events: Sequence[Event], dice: Random) -> Move:
        return search.best_move(view, events, dice)

    def explain(self, view: DurakView, events: Sequence[Event], move: Move) -> Advice:
        return reasons.explain(view, events, move)

    def judge(
        self, view: DurakView, events: Sequence[Event], played: Move, dice: Random, work: int
    ) -> Verdict | None:
        return search.judge(view, events, played, dice, work)
