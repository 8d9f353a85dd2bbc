"""The boards of the five games. Each is a subclass of `Board`, as a user's own would be."""
