"""The daily puzzle on Discord."""

from cogs.puzzle.attempts import Puzzle
from cogs.puzzle.daily import DailyPuzzle

__all__ = ["DailyPuzzle", "Puzzle"]
