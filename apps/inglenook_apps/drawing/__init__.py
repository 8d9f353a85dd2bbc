"""How a game is drawn: the methods that a board overrides, and their defaults."""
