"""What the commands that keep the score share, and the work that goes on behind them."""
