"""Game nights in the chat: announcing one, signing up, and the roll call."""
