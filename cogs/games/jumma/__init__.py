"""Jumma's screen and pictures."""
