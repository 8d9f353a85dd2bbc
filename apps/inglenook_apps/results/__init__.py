"""Displays of tournaments and comparisons: plots, a match viewer and an HTML report."""
