"""What players see before a game: who plays, the options and the house lists."""
