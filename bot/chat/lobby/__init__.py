"""Getting to a game: a lobby, and the ways to one without a group."""
