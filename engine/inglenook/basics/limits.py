"""The size limits of a save. Play enforces them too, so that every save can be loaded."""

SAVE_BYTES = 16_000_000
MOVES = 50_000
NESTING = 32
TEXT = 10_000
NAME = 60
EVENTS = 5_000  # changes of seat, and chapters
EDITS = 10_000
VALUES = 3_000_000  # strings, commas and brackets in a file; an opening bracket counts three
