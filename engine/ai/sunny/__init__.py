"""The computer at Sunny."""
