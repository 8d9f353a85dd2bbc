"""Prune, compile and pack the Python that runs in the browser."""
