"""A group's own league, and friends' records against each other. Not the rating's tiers."""
