"""Puzzles: endings of Durak with both hands open, played against best defence."""
