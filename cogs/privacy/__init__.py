"""Downloading and deleting data."""
