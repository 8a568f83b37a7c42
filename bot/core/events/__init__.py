"""Tournaments and game nights: announced and signed up for alike, and dealt in two ways."""
