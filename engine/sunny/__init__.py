"""Sunny: cards are won from a sun-shaped circle, then played out as Durak."""

from engine.sunny.durak import DurakState
from engine.sunny.rules import Sunny, SunnyState, SunnyView
from engine.sunny.sun import SunState

__all__ = ["DurakState", "SunState", "Sunny", "SunnyState", "SunnyView"]
