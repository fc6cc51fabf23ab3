"""Screens from whole games, and a browser as wide as a phone to measure them in."""
