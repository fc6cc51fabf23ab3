"""Simulated people at a real bot's tables, and the ways of measuring how it serves them.

`people` play what `sights` make of their screens. A `hall` keeps tables of them going, its
`ledger` holds what they saw against the database, and a `gauge` times it for the `scenarios`.
"""

from benchmarks.crowd.hall import UNHURRIED, UP, Hall, no_limits, open_hall
from benchmarks.crowd.ledger import Ledger
from benchmarks.crowd.people import Crowd, Tap
from benchmarks.crowd.sights import Sight

__all__ = ["UNHURRIED", "UP", "Crowd", "Hall", "Ledger", "Sight", "Tap", "no_limits", "open_hall"]
