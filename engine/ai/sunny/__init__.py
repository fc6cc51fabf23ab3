"""The computer at Sunny."""

from engine.ai.sunny.mind import SunnyMind

__all__ = ["SunnyMind"]
