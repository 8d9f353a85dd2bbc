"""What the game says: in its asks, in its log, and in its pictures and odds."""
