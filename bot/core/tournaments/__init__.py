"""Knock-out tournaments: registration, rounds and prizes."""
