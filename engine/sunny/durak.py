"""Sunny's second half, under the names that it was released with. It lives in `engine.bout`."""

from engine.bout.rules import BOUT_LIMIT, PASS, STALL_LIMIT, TAKE, Bout, begin, next_holder, play
from engine.bout.rules import BoutState as DurakState

__all__ = [
    "BOUT_LIMIT",
    "PASS",
    "STALL_LIMIT",
    "TAKE",
    "Bout",
    "DurakState",
    "begin",
    "next_holder",
    "play",
]
