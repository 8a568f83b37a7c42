"""The first lesson, hints and reviews."""
