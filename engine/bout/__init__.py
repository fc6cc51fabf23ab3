"""Bouts of attack and defence: all of Durak, and the second half of Sunny."""
