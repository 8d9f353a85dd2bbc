"""A device whose table is the host's."""
