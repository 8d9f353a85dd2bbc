"""Small values and helpers that every layer uses."""
