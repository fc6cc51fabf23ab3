"""Keeps a table's messages in step with it."""
