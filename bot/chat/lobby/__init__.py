"""Lobbies, and the ways to find a game without a group."""
