"""Exporting and erasing a person or a server."""
