"""Sunny: cards are won from a sun-shaped circle, then played out as Durak."""

from engine.sunny.rules import Sunny, SunnyState, SunnyView
from engine.sunny.sun import SunState

__all__ = ["SunState", "Sunny", "SunnyState", "SunnyView"]
