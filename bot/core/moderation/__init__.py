"""Reports, what moderators do about them, news, and a player's own data."""
