"""The daily puzzle: an ending of Durak with both hands open, and one way to begin that wins."""
