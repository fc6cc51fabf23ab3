"""What is shown of puzzles."""
