"""A Frame for people to read, away from any board."""
