"""Lessons, reviews and Cards seen."""
