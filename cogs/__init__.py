"""The Discord side: commands, live tables, screens and their delivery."""
