"""Durak: bouts of attack and defence, with hands refilled from a stock."""
