"""Tournaments and game nights in the chat: announcing one, signing up, and following it."""
