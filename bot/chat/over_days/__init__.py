"""/games: a person's games over days, and the time zone by which those keep quiet at night."""
