"""Saving a game, stopping for tonight and coming back."""
