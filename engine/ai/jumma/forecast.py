"""How one rank's cards will travel in the turns to come, worked out exactly for simple habits.

Players are numbered from the thinker's left: 0 moves next, then 1, and 2 is the thinker.
"""

from array import array
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple, TypeAlias

from engine.ai.jumma.memory import RESERVE, parting
from engine.jumma.rules import PLAYERS

ME = 2
TURNS = 4 * RESERVE
"""How far the forecast looks from the start of the present reserve."""
MIDGAME = 24
"""Opponents are taken to discard all game as they do at this turn, times the fours needed."""

# The thinker's own chance to discard from a rank in a turn, by how many of it are held.
_FOR_A_RUN = (0.0, 0.0, 0.45, 0.7, 0.7)
_FOR_FOURS = {1: (0.0, 0.22, 0.03, 0.0, 0.0), 3: (0.0, 0.6, 0.08, 0.01, 0.0)}

Places: TypeAlias = tuple[int, int, int, int, int]
"""A rank's cards with each of the three players, in the reserve and in the pile."""
Curve: TypeAlias = Sequence[float]
"""For each turn to come, the chance that its player then holds what they want of this rank."""

_PLACES: tuple[Places, ...] = tuple(
    (a, b, mine, reserve, 4 - a - b - mine - reserve)
    for a, b, mine, reserve in product(range(5), repeat=4)
    if a + b + mine + reserve <= 4
)


class Habits(NamedTuple):
    """What the forecast takes for granted."""

    sets: int
    picks: bool
    wanted: int
    """The thinker's aim in each rank: 4 when collecting fours, and 1 for a run or a suit."""

    def parting(self, who: int) -> tuple[float, ...]:
        if who != ME:
            return parting(self.sets, MIDGAME * self.sets)
        return _FOR_A_RUN if self.wanted == 1 else _FOR_FOURS[self.sets]

    def picks_up(self, who: int, held: int) -> bool:
        return self.picks and (held == 0 if who == ME and self.wanted == 1 else held >= 2)


def end_turn(habits: Habits, places: Places, who: int, reserve: int, discards: bool) -> Places:
    """The rank after `who` has discarded, from it or not, with `reserve` cards left to draw."""
    moved = list(places)
    if not reserve:
        moved[3:] = moved[4], 0
    if discards:
        next_player = (who + 1) % PLAYERS
        moved[who] -= 1
        moved[next_player if habits.picks_up(next_player, moved[next_player]) else 4] += 1
    a, b, mine, left, pile = moved
    return a, b, mine, left, pile


def curves(habits: Habits, reserve: int) -> dict[Places, Curve]:
    """The forecast from each layout of a rank, as player 0 begins with `reserve` cards to draw."""
    return _tables(habits, reserve % PLAYERS)[reserve]


@cache
def _tables(habits: Habits, phase: int) -> dict[int, dict[Places, Curve]]:
    """Works back from the last turn. A reserve lasts five rounds, so `phase` never changes."""
    steps = {
        reserve: {
            places: list(_turn(habits, places, (phase - reserve) % PLAYERS, reserve))
            for places in _PLACES
        }
        for reserve in range(1, RESERVE + 1)
    }
    later: dict[Places, list[float]] = {places: [] for places in _PLACES}
    tables: dict[int, dict[Places, Curve]] = {}
    for turns in range(TURNS):
        reserve = turns % RESERVE + 1
        later = {
            places: [
                sum(chance for chance, _, satisfied in ways if satisfied),
                *blend([(chance, later[then]) for chance, then, _ in ways]),
            ]
            for places, ways in steps[reserve].items()
        }
        if turns >= TURNS - RESERVE and reserve % PLAYERS == phase:
            tables[reserve] = {places: array("d", curve) for places, curve in later.items()}
    return tables


def blend(weighted: Sequence[tuple[float, Curve]]) -> list[float]:
    (weight, curve), *others = weighted
    total = [weight * value for value in curve]
    for weight, curve in others:
        total = [before + weight * value for before, value in zip(total, curve, strict=True)]
    return total


def _turn(
    habits: Habits, places: Places, who: int, reserve: int
) -> Iterator[tuple[float, Places, bool]]:
    """Each way a turn can go: its chance, its end, and whether the player had what they want."""
    lucky = min(1.0, places[3] / reserve)
    for draws, chance in ((1, lucky), (0, 1 - lucky)):
        if not chance:
            continue
        moved = list(places)
        moved[who] += draws
        moved[3] -= draws
        if reserve == 1:
            moved[3:] = 0, moved[3] + moved[4]
        a, b, mine, left, pile = moved
        satisfied = moved[who] >= (habits.wanted if who == ME else 4)
        parts = habits.parting(who)[moved[who]]
        for discards, then in ((True, parts), (False, 1 - parts)):
            if then:
                end = end_turn(habits, (a, b, mine, left, pile), who, reserve - 1, discards)
                yield chance * then, end, satisfied
