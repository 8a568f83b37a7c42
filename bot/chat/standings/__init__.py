"""Results, history, profiles, boards and seasons."""
