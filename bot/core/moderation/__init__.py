"""Reports, what moderators do about them, news, a group's settings, a player's own data."""
