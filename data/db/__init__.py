"""The SQLite file, and its backups."""
