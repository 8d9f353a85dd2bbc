"""Tournaments and comparisons, to look at: plots, a viewer and a report."""
