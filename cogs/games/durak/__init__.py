"""Durak's screen and picture."""
