"""What is drawn around every game, a job a part."""
