"""Sunny's three levels."""

from random import Random

from engine.ai.mind import Mind
from engine.ai.sunny import habits
from engine.moves import Move
from engine.sunny import SunnyView


class SunnyMind(Mind[SunnyView]):
    def easy(self, view: SunnyView, dice: Random) -> Move:
        return habits.easy(view, dice)

    def greedy(self, view: SunnyView, dice: Random) -> Move:
        return habits.greedy(view)
