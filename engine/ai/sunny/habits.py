"""Names that were released here, and live in `engine.ai.bout.habits`."""

from engine.ai.bout.habits import SLIP, cost, easy, greedy

__all__ = ["SLIP", "cost", "easy", "greedy"]
