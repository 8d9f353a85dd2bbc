"""Stored games and share links: Python's half of web/keeping/."""
