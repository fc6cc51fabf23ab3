"""The three levels, and the mind that plays each game. A new game is a line here."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from random import Random
from typing import Any

from engine.ai.durak.mind import DurakMind
from engine.ai.jumma.mind import JummaMind
from engine.ai.mind import Mind
from engine.ai.sunny.mind import SunnyMind
from engine.game import Event, View
from engine.moves import Move

MINDS: Mapping[str, Mind[Any]] = {
    "jumma": JummaMind(),
    "sunny": SunnyMind(),
    "durak": DurakMind(),
}


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def choose(level: Level, view: View, events: Sequence[Event], seed: str) -> Move:
    """The move of the seat whose view this is, the same whenever the arguments are.

    `events` is everything since the deal. `seed` is the player's own dice, not the game's.
    """
    if not view.legal:
        raise ValueError("only the seat to move can choose a move")
    if len(view.legal) == 1:
        return view.legal[0]
    mind, dice = MINDS[view.game], dice_for(seed, events)
    match Level(level):
        case Level.EASY:
            return mind.easy(view, dice)
        case Level.MEDIUM:
            return mind.greedy(view, dice)
        case Level.HARD:
            return mind.hard(view, events, dice)


def dice_for(seed: str, events: Sequence[Event]) -> Random:
    """A different generator at each move, though a player keeps one seed for a whole game."""
    return Random(f"{seed}:{len(events)}")
