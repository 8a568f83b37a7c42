"""The coach: a first lesson, hints, and the review of a finished game."""
