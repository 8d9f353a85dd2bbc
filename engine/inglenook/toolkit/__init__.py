"""Optional helpers for writing a game's rules."""
