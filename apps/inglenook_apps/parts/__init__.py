"""What the shell does around every game, a job a part."""
