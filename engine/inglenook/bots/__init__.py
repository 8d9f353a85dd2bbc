"""Lets the computer play a seat."""
