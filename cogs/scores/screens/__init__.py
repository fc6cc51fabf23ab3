"""What is shown of scores."""
