"""Screens reach Discord: answers, retries and limits. Nothing here knows a feature."""
