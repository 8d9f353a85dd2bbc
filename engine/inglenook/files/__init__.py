"""Reads and writes saves, share links and packs."""
