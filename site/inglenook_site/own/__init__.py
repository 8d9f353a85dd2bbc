"""Load a game from someone's own Python file, and check it for mistakes. Runs on the host."""
