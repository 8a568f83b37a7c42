"""The rules round a game: lobbies, options, seats, clocks and a tournament's stages."""
