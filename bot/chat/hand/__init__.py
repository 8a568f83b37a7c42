"""A running game: each player's hand, and the table in the group."""
