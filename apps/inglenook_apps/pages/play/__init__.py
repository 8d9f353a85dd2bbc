"""What players see during a game: the table, its drawers, undo and the pause."""
