"""The daily puzzle, further ones, and endings from reviews."""
