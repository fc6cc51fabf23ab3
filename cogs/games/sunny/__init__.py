"""Sunny's screen and pictures."""
