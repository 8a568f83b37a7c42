"""Use cases. They know tables and players, and nothing of Telegram."""
