"""The story: reading, editing, exporting and printing it."""
