"""Making a puzzle: endings are dealt from a seed, such as a date, until one proves good."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from typing import NamedTuple, Protocol

from engine.ai.bout.habits import greedy
from engine.ai.bout.solver import OutOfWork
from engine.bout.view import BoutView
from engine.cards import SUIT_MASKS, hand_of, pack, suit_of
from engine.durak.rules import Durak
from engine.game import Header, Start
from engine.playthrough import Playthrough
from engine.puzzle.solving import SOLVER, Analysis
from engine.record import Record
from engine.shuffle import shuffle

FEWEST_FIRST_MOVES = 3
PROOF_WORK = 100_000
"""An ending that takes more to prove is passed over, so that every answer to a move is quick."""


class Day(Protocol):
    """A `datetime.date`. The engine does not import that module, which has a clock."""

    def isoformat(self) -> str: ...
    def isoweekday(self) -> int: ...


class Difficulty(NamedTuple):
    own_cards: int
    other_cards: int
    traps: int
    """The fewest decisions of the winning line at which some move throws the win away."""


LEVELS = (
    Difficulty(3, 3, 1),
    Difficulty(4, 3, 2),
    Difficulty(4, 4, 3),
    Difficulty(5, 4, 3),
    Difficulty(5, 5, 4),
    Difficulty(6, 5, 5),
    Difficulty(6, 6, 6),
)
"""From Monday to Sunday."""


def level_of(day: Day) -> int:
    """From 1 to `len(LEVELS)`."""
    return day.isoweekday()


def make(day: Day) -> Record:
    """The same for a day in every process."""
    puzzle = try_deals(day, count())
    assert puzzle is not None
    return puzzle


def try_deals(day: Day, numbers: Iterable[int]) -> Record | None:
    """The first of these deals of the day that makes a puzzle. `make` tries 0, 1, 2 and so on."""
    return try_seed(f"puzzle {day.isoformat()}", level_of(day), numbers)


def try_seed(seed: str, stars: int, numbers: Iterable[int]) -> Record | None:
    """The first of these shuffles that makes a puzzle of this level, from 1."""
    level = LEVELS[stars - 1]
    for number in numbers:
        *cards, under = shuffle(pack(36), seed, number)
        hands = hand_of(cards[: level.own_cards]), hand_of(cards[-level.other_cards :])
        start = Start(hands, suit_of(under), attacker=SOLVER)
        header = Header(Durak.name, 2, options=Durak().with_defaults({}), start=start)
        with suppress(OutOfWork):
            if sum(hands) & SUIT_MASKS[start.trump] and _is_good(Playthrough.begin(header), level):
                return Record(header)
    return None


def _is_good(start: Playthrough, level: Difficulty) -> bool:
    analysis = Analysis(start, PROOF_WORK)
    if len(start.legal) < FEWEST_FIRST_MOVES or len(analysis.winning_moves(start)) != 1:
        return False
    traps, beats_medium = 0, False
    *decisions, _ = analysis.line(start)
    for position in decisions:
        winning, view = analysis.winning_moves(position), position.view(SOLVER)
        assert isinstance(view, BoutView)
        traps += len(winning) < len(position.legal)
        beats_medium |= greedy(view) not in winning
    return beats_medium and traps >= level.traps
