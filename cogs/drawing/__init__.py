"""Cards, lettering and PNG files. Every function is pure, and safe to call from any thread."""
