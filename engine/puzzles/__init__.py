"""Puzzles: endings with both hands open, to be won against perfect defence."""
