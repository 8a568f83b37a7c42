"""Tournaments in the chat: setting one up, registering, and following the bracket."""
