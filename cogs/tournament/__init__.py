"""Tournaments and their series."""
