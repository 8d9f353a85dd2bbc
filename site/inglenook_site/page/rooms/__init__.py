"""Rooms: one game on several devices.

These modules make and answer the messages. web/rooms/ encrypts and carries them.
"""
