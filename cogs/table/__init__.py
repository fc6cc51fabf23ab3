"""Lobbies and games."""
