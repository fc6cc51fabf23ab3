"""Durak: bouts of attack and defence, with hands refilled from a stock."""

from engine.durak.rules import Durak, DurakView

__all__ = ["Durak", "DurakView"]
