"""The host's side of a room. The host's device holds the table and runs the rules."""
