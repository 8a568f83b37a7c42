"""Lobbies and games: getting to a table, making moves, the clocks, and the settlement."""
