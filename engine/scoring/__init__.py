"""What a game is worth: pot shares, rating, leagues, achievements and brackets."""
