"""Turns frames and results into Markdown, HTML and plain text, without a board."""
