"""Dust Devils at a poker table."""
