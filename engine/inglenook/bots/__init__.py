"""Letting the computer play a seat."""
