"""A view becomes a PNG."""
