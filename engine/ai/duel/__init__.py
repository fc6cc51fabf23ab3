"""Bouts between two players, judged by an evaluation that was learned in self-play."""
