"""Choosing when a tournament or a game night starts, by taps or by a typed line."""
