"""Everything stored: settings, the database and the texts."""
