"""The board for Wine Dark Sea."""
