"""What everything else stands on: time, chance, workers and signals. It does not know Discord."""
