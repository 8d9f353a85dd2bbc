"""Small building blocks that know nothing of tables or of any one game."""
