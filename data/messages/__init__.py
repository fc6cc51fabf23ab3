"""Where the bot's messages are."""
