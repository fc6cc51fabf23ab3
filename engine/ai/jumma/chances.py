"""The chance of winning Jumma after each move, by each of the three combinations.

The ranks are taken to travel independently, so their forecasts multiply into a race between the
three players. Keeping a card that an opponent needs slows that opponent in it, which is blocking.
"""

from collections.abc import Iterable, Sequence
from math import prod
from typing import NamedTuple

from engine.ai.jumma.forecast import ME, Curve, Habits, blend, curves, end_turn
from engine.ai.jumma.habits import of_rank
from engine.ai.jumma.memory import RESERVE, JummaMemory, Odds
from engine.cards import RANK_MASKS, SUIT_MASKS, Card, Hand, cards_in, rank_of, suit_of
from engine.jumma.combinations import LENGTH, has_combination
from engine.jumma.rules import DRAW, LAST_TURN, PICK, PLAYERS, THROW, JummaView
from engine.moves import Move

SECOND_STRING = 0.25
"""The share of the next best plan's chance that counts, as a player can still turn to it."""
_ENDS = (0, 11, 12)
"""A run needs any two of these ranks, and all the others."""


class Chance(NamedTuple):
    win: float
    plan: str
    """The combination that is the best hope: `sets`, `run` or `suit`."""


class CardRace:
    """The position as the seat to move believes it to be, with 13 cards in hand."""

    def __init__(self, view: JummaView, memory: JummaMemory, reserve: int) -> None:
        self._sets, self._picks = int(view.options["sets"]), view.options["draw"] == "either"
        self._turns, self._reserve = LAST_TURN - view.turn_number, reserve
        self._memory = memory
        self._known: dict[tuple[int, int, int, bool, bool], Curve] = {}

    def after_discard(self, hand: Hand, card: Card, drawn: int | None = None) -> Chance:
        """`drawn` is a rank that `hand` imagines to have just come from the reserve."""
        kept = hand ^ 1 << card
        fours, singles = (
            [
                self._curve(wanted, rank, of_rank(hand, 4 * rank), rank == drawn, rank == card >> 2)
                for rank in range(13)
            ]
            for wanted in (4, 1)
        )
        plans = {
            "sets": self._wins(_at_least(self._sets, _turns_of(ME, fours)), fours),
            "run": self._wins(_run(_turns_of(ME, singles)), singles),
        }
        suit = max(SUIT_MASKS, key=lambda mask: (kept & mask).bit_count())
        if (short := LENGTH - (kept & suit).bit_count()) <= 2:
            plans["suit"] = self._wins(self._suit(suit & ~kept, short, kept), singles)
        best, second = sorted(plans, key=lambda plan: -plans[plan])[:2]
        return Chance(plans[best] + SECOND_STRING * plans[second] * (1 - plans[best]), best)

    def _curve(self, wanted: int, rank: int, mine: int, drawn: bool, discards: bool) -> Curve:
        key = (wanted, rank, mine, drawn, discards)
        if key not in self._known:
            habits = Habits(self._sets, self._picks, wanted)
            table = curves(habits, self._reserve or RESERVE)
            odds = self._memory.odds[rank]
            weighted = []
            for (a, b, left), p in (_drawn_from(odds) if drawn else odds).items():
                left = min(left, self._reserve)
                places = (a, b, mine, left, 4 - a - b - mine - left)
                weighted.append((p, table[end_turn(habits, places, ME, self._reserve, discards)]))
            self._known[key] = blend(weighted)[: self._turns]
        return self._known[key]

    def _suit(self, missing: Hand, short: int, hand: Hand) -> list[float]:
        """Each missing card is taken to come with about a quarter of the chance of its rank."""
        habits = Habits(self._sets, self._picks, 1)
        table = curves(habits, self._reserve or RESERVE)
        arrivals = []
        for card in cards_in(missing):
            first = table[(1, 1, 0, 1, 1)][: self._turns]
            held = self._memory.theirs >> card & 1
            arrivals.append([(1 - (1 - min(1, p)) ** 0.25) / (1 + held) for p in first])
        return _at_least(short, _turns_of(ME, arrivals))

    def _wins(self, mine: Sequence[float], ranks: Sequence[Curve]) -> float:
        """The chance to be ready first, from the chances to be ready by each of my turns."""
        first, second = (_at_least(self._sets, _turns_of(who, ranks)) for who in (0, 1))
        total = before = 0.0
        for ready, one, other in zip(mine, first, second, strict=False):
            total += (ready - before) * (1 - one) * (1 - other)
            before = ready
        return total


def weigh(view: JummaView, memory: JummaMemory) -> dict[Move, Chance]:
    """Every legal move, the best first."""
    if DRAW in view.legal:
        chances = {DRAW: _draw(view, memory), PICK: _pick(view, memory)}
    else:
        race = CardRace(view, memory, view.reserve)
        chances = {THROW: Chance(1.0, "sets")} if THROW in view.legal else {}
        # Of cards that are otherwise alike, the one from the shortest suit goes.
        for move in sorted(view.legal, key=lambda move: _suit_length(view.hand, move.cards)):
            if move != THROW:
                chances[move] = race.after_discard(view.hand, move.cards[0])
    ranked = sorted(chances, key=lambda move: (not wins_now(view, move), -chances[move].win))
    return {move: chances[move] for move in ranked}


def wins_now(view: JummaView, move: Move) -> bool:
    """Whether a move wins in this very turn, whatever the unseen cards are."""
    if move == PICK and view.top is not None:
        return has_combination(view.hand | 1 << view.top, int(view.options["sets"]))
    return move == THROW


def _pick(view: JummaView, memory: JummaMemory) -> Chance:
    assert view.top is not None
    if wins_now(view, PICK):
        return Chance(1.0, "sets")
    hand = view.hand | 1 << view.top
    race = CardRace(view, memory, view.reserve)
    return max(race.after_discard(hand, card) for card in _one_of_each_rank(view.hand))


def _draw(view: JummaView, memory: JummaMemory) -> Chance:
    race = CardRace(view, memory, view.reserve - 1)
    unseen = ~(view.hand | memory.pile | memory.theirs)
    spares = sorted(
        _one_of_each_rank(view.hand), key=lambda card: -race.after_discard(view.hand, card).win
    )[:2]
    outcomes = []
    for rank, odds in enumerate(memory.odds):
        if likelihood := sum(p * left for (_, _, left), p in odds.items()):
            card = cards_in(unseen & RANK_MASKS[rank])[0]
            hand = view.hand | 1 << card
            if has_combination(hand, int(view.options["sets"])):
                outcomes.append((likelihood, Chance(1.0, "sets")))
            else:
                best = max(race.after_discard(hand, spare, rank) for spare in (card, *spares))
                outcomes.append((likelihood, best))
    win = sum(p * chance.win for p, chance in outcomes) / sum(p for p, _ in outcomes)
    return Chance(win, max(outcomes)[1].plan)


def _drawn_from(odds: Odds) -> Odds:
    total = sum(p * left for (_, _, left), p in odds.items())
    return {(a, b, left - 1): p * left / total for (a, b, left), p in odds.items() if left}


def _one_of_each_rank(hand: Hand) -> Iterable[Card]:
    by_suit = sorted(cards_in(hand), key=lambda card: -_suit_length(hand, (card,)))
    return {rank_of(card): card for card in by_suit}.values()


def _suit_length(hand: Hand, cards: Sequence[Card]) -> int:
    return sum((hand & SUIT_MASKS[suit_of(card)]).bit_count() for card in cards)


def _turns_of(who: int, ranks: Sequence[Curve]) -> list[tuple[float, ...]]:
    """For each turn of one player, that player's chance in each rank."""
    return list(zip(*(curve[who::PLAYERS] for curve in ranks), strict=True))


def _at_least(count: int, turns: Iterable[Sequence[float]]) -> list[float]:
    """For each turn, the chance that at least `count`, up to three, of its events happen."""
    chances = []
    for events in turns:
        none, one, two = 1.0, 0.0, 0.0
        if count == 1:
            for p in events:
                none -= none * p
        else:
            for p in events:
                none, one, two = none - none * p, one + (none - one) * p, two + (one - two) * p
        chances.append(1 - sum((none, one, two)[:count]))
    return chances


def _run(turns: Sequence[Sequence[float]]) -> list[float]:
    ends = _at_least(2, ([ranks[end] for end in _ENDS] for ranks in turns))
    return [prod(ranks[1:11]) * two for ranks, two in zip(turns, ends, strict=True)]
