"""Bars, voids and the log."""
