"""Sunny's moves raced by rollouts. In the sun, the order of the stock must be guessed."""

from collections.abc import Sequence
from random import Random

from engine.ai.bout.position import position_of, setup_of
from engine.ai.bout.race import OpenRace, Race
from engine.ai.bout.rollout import Spot
from engine.ai.sunny.memory import recall_hands, unseen_stock
from engine.ai.sunny.rollout import roll_out_sun
from engine.cards import hand_of
from engine.game import Event
from engine.moves import Move
from engine.sunny.rules import SunnyView

CAPTURE_HABIT = 0.9
"""Captures differ little and the stock is all chance, so Greedy's takes more evidence to beat."""
SUN_WORK = 12
"""What it costs to shuffle the stock, or to play the sun out."""


class SunnyRace(OpenRace):
    """In either half of the game. Only the second has a `state`."""

    def __init__(self, view: SunnyView, events: Sequence[Event], dice: Random) -> None:
        assert view.seat is not None
        self._view, self._hands = view, recall_hands(view, events)
        if view.bout is None:
            Race.__init__(self, setup_of(view), len(view.counts), view.seat, dice)
            self.head_start = CAPTURE_HABIT
            self._stock = list(unseen_stock(view, self._hands))
        else:
            super().__init__(position_of(view, self._hands), dice)

    def redeal(self) -> None:
        if self._view.bout is None:
            self._dice.shuffle(self._stock)
            self.spent += SUN_WORK

    def spot_after(self, move: Move) -> Spot:
        view = self._view
        if view.turned is None:
            return super().spot_after(move)
        self.spent += SUN_WORK
        prey, hands = hand_of(move.cards), list(self._hands)
        hands[self._seat] |= prey | 1 << view.turned
        stock = self._stock if view.trump_card is None else [*self._stock, view.trump_card]
        return roll_out_sun(self._setup, hands, self._seat, hand_of(view.circle) ^ prey, stock)
