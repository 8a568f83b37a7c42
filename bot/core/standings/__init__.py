"""What games add up to: ratings, seasons, boards, profiles and the archive."""
