"""Players and groups."""
