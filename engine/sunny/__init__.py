"""Sunny: cards are won from a sun-shaped circle, then played out as Durak."""
