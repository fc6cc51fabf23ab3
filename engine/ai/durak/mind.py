"""Hard at Durak: moves race on sampled deals until every card is known, and then as in Sunny."""

from collections.abc import Sequence
from random import Random

from engine.ai.bout.habits import BoutMind
from engine.ai.bout.position import after, position_of
from engine.ai.bout.race import OpenRace, Race
from engine.ai.bout.rollout import Spot, spot_of
from engine.ai.bout.search import best_open_move, candidates, estimate, judge_open
from engine.ai.duel.lookahead import Lookahead
from engine.ai.duel.network import chance
from engine.ai.durak import reasons
from engine.ai.durak.memory import DurakMemory, places, recall
from engine.ai.mind import MOVE_WORK, Verdict
from engine.cards import suit_of
from engine.durak.rules import DurakView
from engine.game import Event
from engine.moves import Move

DEEP_STOCK = 10
"""With more cards than this to draw, moves differ little and the end is mostly chance."""
EARLY_WORK = MOVE_WORK // 18
LATE_WORK = MOVE_WORK * 2 // 15
DUEL_WORK = MOVE_WORK // 24
WIDTH = 5
"""The most moves with cards that race while there is a stock."""
WARY = 1 / 3
"""How often even an opponent who has been predictable so far is expected to reply best."""
DEAL_WORK = 30
STEP_WORK = 12
"""What it costs to sample a deal, and to make a move in it by the rules engine."""


class HiddenRace(Race):
    """Each round is played on another deal that fits the seat's memory."""

    def __init__(self, view: DurakView, memory: DurakMemory, dice: Random) -> None:
        assert view.seat is not None
        self._view, self._memory = view, memory
        self._guess = position_of(view, *memory.deal(view, dice))
        super().__init__(self._guess.setup, len(view.counts), view.seat, dice)

    def redeal(self) -> None:
        hands, stock = self._memory.deal(self._view, self._dice)
        self._guess = self._guess._replace(hands=hands, stock=stock)
        self.spent += DEAL_WORK

    def spot_after(self, move: Move) -> Spot:
        self.spent += STEP_WORK
        return spot_of(after(self._guess, move))


class DuelRace(HiddenRace):
    """For two players and a stock. In place of a rollout, the bout is searched and then judged."""

    head_start = 0

    def round(self, moves: Sequence[Move], margin: float) -> list[float]:
        self.redeal()
        lookahead = Lookahead(self._guess)
        greedy = self._memory.predictable[1 - self._seat] and self._dice.random() >= WARY
        chances = [chance(lookahead.odds_after(move, against_greedy=greedy)) for move in moves]
        self.spent += lookahead.spent + DEAL_WORK
        return chances


class DurakMind(BoutMind[DurakView]):
    explain = staticmethod(reasons.explain)
    cards_seen = staticmethod(places)

    def hard(self, view: DurakView, events: Sequence[Event], dice: Random) -> Move:
        race, moves = _race(view, events, dice), _plausible(view)
        if isinstance(race, OpenRace):
            return best_open_move(race, moves)
        if isinstance(race, DuelRace):
            return race.rank(moves, DUEL_WORK)[0]
        return race.rank(moves, EARLY_WORK if view.stock > DEEP_STOCK else LATE_WORK)[0]

    def judge(
        self, view: DurakView, events: Sequence[Event], played: Move, dice: Random, work: int
    ) -> Verdict | None:
        race, moves = _race(view, events, dice), _plausible(view)
        if isinstance(race, OpenRace):
            return judge_open(race, moves, played, work)
        return estimate(race, moves, played, work)


def _race(view: DurakView, events: Sequence[Event], dice: Random) -> Race:
    memory = recall(view, events)
    if view.stock and len(view.counts) == 2:
        return DuelRace(view, memory, dice)
    if memory.unseen:
        return HiddenRace(view, memory, dice)
    return OpenRace(position_of(view, *memory.deal(view, dice)), dice)


def _plausible(view: DurakView) -> list[Move]:
    """Greedy's move first. A stock makes rollouts noisy, so they skip wasteful moves then."""
    habit, *others = candidates(view)
    if view.stock <= 1 or len(view.counts) == 2:
        return [habit, *others]
    if view.stock > DEEP_STOCK:
        others = [move for move in others if not _attacks_with_trump(move, view.trump)]
    with_cards = [move for move in others if move.cards]
    return [habit, *with_cards[: WIDTH - 1], *(move for move in others if not move.cards)]


def _attacks_with_trump(move: Move, trump: int) -> bool:
    return move.verb in ("attack", "add") and trump in map(suit_of, move.cards)
