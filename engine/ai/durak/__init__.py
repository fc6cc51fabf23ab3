"""The computer at Durak."""

from engine.ai.durak.mind import DurakMind

__all__ = ["DurakMind"]
