"""Jumma: three players draw and discard, and the winner throws the hand and shouts."""

from engine.jumma.rules import Jumma, JummaState, JummaView

__all__ = ["Jumma", "JummaState", "JummaView"]
