"""Screens reach Discord: the request budget, retries and fallbacks."""
