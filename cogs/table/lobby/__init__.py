"""Opening a table and taking a seat."""
