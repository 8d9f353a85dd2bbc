"""The device that holds the table."""
