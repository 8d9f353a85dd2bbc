"""The most that a save may hold. Play keeps to the same limits, so every save opens."""

SAVE_BYTES = 16_000_000
MOVES = 50_000
NESTING = 32
TEXT = 10_000
NAME = 60
EVENTS = 5_000  # changes of seat, and chapters
EDITS = 10_000
VALUES = 3_000_000  # strings, commas and brackets in a file; an opening bracket counts three
