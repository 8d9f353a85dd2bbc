"""Rooms: one table on several devices. web/rooms/ carries the messages that these modules make."""
