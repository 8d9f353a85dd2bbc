"""Brings two copies of one game together, or finds where they part. See `Table.merge`."""
