"""Trains the computers' network by self-play. `docs/training.md` says how."""
