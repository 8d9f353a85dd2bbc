"""Play by post: each person has a copy of the game, and sends a link after their moves."""
