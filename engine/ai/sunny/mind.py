"""Sunny's levels and coach."""

from collections.abc import Sequence
from random import Random

from engine.ai.bout import habits
from engine.ai.mind import Advice, Mind, Verdict
from engine.ai.sunny import reasons, search
from engine.game import Event
from engine.moves import Move
from engine.sunny import SunnyView


class SunnyMind(Mind[SunnyView]):
    def easy(self, view: SunnyView, dice: Random) -> Move:
        return habits.easy(view, dice)

    def greedy(self, view: SunnyView, dice: Random) -> Move:
        return habits.greedy(view)

    def hard(self, view: SunnyView, events: Sequence[Event], dice: Random) -> Move:
        return search.best_move(view, events, dice)

    def explain(self, view: SunnyView, events: Sequence[Event], move: Move) -> Advice:
        return reasons.explain(view, events, move)

    def judge(
        self, view: SunnyView, events: Sequence[Event], played: Move, dice: Random, work: int
    ) -> Verdict | None:
        return search.judge(view, events, played, dice, work)
