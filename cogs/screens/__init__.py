"""A view becomes text and controls."""
