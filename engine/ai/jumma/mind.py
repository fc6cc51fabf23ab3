"""Jumma's levels and coach."""

from collections.abc import Sequence
from random import Random

from engine.ai.jumma import habits, reasons
from engine.ai.jumma.chances import weigh, wins_now
from engine.ai.jumma.memory import places, remember
from engine.ai.mind import Mind, Verdict
from engine.game import Event
from engine.jumma.rules import THROW, JummaView
from engine.moves import Move

SERIOUS = 0.03
"""The least estimated loss that is called a mistake."""
SLIGHT = 0.001
"""Passing up a sure win is a mistake however little it risks, if it risks anything."""


class JummaMind(Mind[JummaView]):
    easy = staticmethod(habits.easy)
    greedy = staticmethod(habits.greedy)
    explain = staticmethod(reasons.explain)
    cards_seen = staticmethod(places)

    def hard(self, view: JummaView, events: Sequence[Event], dice: Random) -> Move:
        return THROW if THROW in view.legal else next(iter(weigh(view, remember(view, events))))

    def judge(
        self, view: JummaView, events: Sequence[Event], played: Move, dice: Random, work: int
    ) -> Verdict | None:
        chances = weigh(view, remember(view, events))
        better, best = next(iter(chances.items()))
        loss, proven = best.win - chances[played].win, wins_now(view, better)
        return Verdict(better, proven, loss) if loss >= (SLIGHT if proven else SERIOUS) else None
