"""What the games' labs share. A board's `lab` method makes its game's."""
