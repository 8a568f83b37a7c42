"""What each release stored, which every later one must open. Never edit a folder here."""
