"""What the bot does for its operator."""
