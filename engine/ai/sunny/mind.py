"""Hard at Sunny: captures are raced by rollouts, and bouts are played with every card known."""

from collections.abc import Sequence
from random import Random

from engine.ai.bout.habits import BoutMind
from engine.ai.bout.search import best_open_move, candidates, estimate, judge_open
from engine.ai.mind import MOVE_WORK, Verdict
from engine.ai.sunny import reasons
from engine.ai.sunny.memory import places
from engine.ai.sunny.race import SunnyRace
from engine.game import Event
from engine.moves import Move
from engine.sunny.rules import SunnyView

CAPTURE_WORK = MOVE_WORK // 12


class SunnyMind(BoutMind[SunnyView]):
    explain = staticmethod(reasons.explain)
    cards_seen = staticmethod(places)

    def hard(self, view: SunnyView, events: Sequence[Event], dice: Random) -> Move:
        race, moves = SunnyRace(view, events, dice), candidates(view)
        if view.bout is None:
            return race.rank(moves, CAPTURE_WORK)[0]
        return best_open_move(race, moves)

    def judge(
        self, view: SunnyView, events: Sequence[Event], played: Move, dice: Random, work: int
    ) -> Verdict | None:
        weigh = estimate if view.bout is None else judge_open
        return weigh(SunnyRace(view, events, dice), candidates(view), played, work)
