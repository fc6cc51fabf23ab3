"""The rules, the computer players, ratings and pairings: pure and deterministic."""
