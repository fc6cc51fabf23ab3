"""Bouts of attack and defence: all of Durak, and the second half of Sunny."""

from engine.bout.rules import BOUT_LIMIT, PASS, STALL_LIMIT, TAKE, VERBS, Bout, BoutState
from engine.bout.setup import BoutSetup, beats
from engine.bout.view import BoutView

__all__ = [
    "BOUT_LIMIT",
    "PASS",
    "STALL_LIMIT",
    "TAKE",
    "VERBS",
    "Bout",
    "BoutSetup",
    "BoutState",
    "BoutView",
    "beats",
]
