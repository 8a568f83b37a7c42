"""The first lesson, hints, and reviews of finished games."""
