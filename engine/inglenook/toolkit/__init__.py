"""Helpers that the games and the table share, and that a game can do without."""
