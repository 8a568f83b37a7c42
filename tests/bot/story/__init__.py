"""The stage for end-to-end tests: the whole bot, a SQLite file, and people who tap and read."""
