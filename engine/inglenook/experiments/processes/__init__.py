"""Runs handed-in bots, each in a process of its own, with a clock and a cap on memory.

This stops accidents and peeking. It is not a sandbox: a bot has all the rights of its user.
"""
