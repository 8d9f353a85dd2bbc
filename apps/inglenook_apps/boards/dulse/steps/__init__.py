"""The controls for each step."""
