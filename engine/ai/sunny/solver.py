"""Names that were released here, and live in `engine.ai.bout.solver`."""

from engine.ai.bout.solver import DEEPEST, OutOfWork, Solver

__all__ = ["DEEPEST", "OutOfWork", "Solver"]
