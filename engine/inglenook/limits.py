"""The most that a save may hold. Play keeps to the same limits, so every save opens."""

SAVE_BYTES = 16_000_000
MOVES = 50_000
NESTING = 32
TEXT = 10_000
NAME = 60
