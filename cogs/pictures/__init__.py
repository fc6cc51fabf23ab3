"""A view becomes a PNG. Every function here is pure and safe to call from any thread."""
