"""How a finished game goes on after a mistake, and after the better move, with the real cards."""
