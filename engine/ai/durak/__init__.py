"""The computer at Durak."""
