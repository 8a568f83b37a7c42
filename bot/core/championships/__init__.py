"""A group's championship, and friends' records against each other."""
