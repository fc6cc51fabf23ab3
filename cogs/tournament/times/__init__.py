"""Reads a start time as a person types it."""
