"""Help, settings, the terms, and a player's own data."""
