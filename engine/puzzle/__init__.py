"""The daily puzzle: an ending of Durak with both hands open, and one way to begin that wins."""

from engine.puzzle.making import LEVELS, level_of, make, try_deals
from engine.puzzle.solving import DEFENCE, SOLVER, Refutation, answer, news_of, winning_line

__all__ = [
    "DEFENCE",
    "LEVELS",
    "SOLVER",
    "Refutation",
    "answer",
    "level_of",
    "make",
    "news_of",
    "try_deals",
    "winning_line",
]
