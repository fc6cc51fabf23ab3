"""The computer at Jumma."""
