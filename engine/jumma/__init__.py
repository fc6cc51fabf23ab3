"""Jumma: three players draw and discard, and the winner throws the hand and shouts."""
