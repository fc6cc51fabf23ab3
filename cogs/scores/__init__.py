"""Leaderboards, seasons, profiles and past games."""
