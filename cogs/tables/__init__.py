"""Live tables: the move path, clocks, recovery and the tournament director."""
