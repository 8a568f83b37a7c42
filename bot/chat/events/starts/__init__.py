"""Choosing when an event starts, by taps or by a typed line."""
