"""How a table changes. Nothing here knows Discord."""
