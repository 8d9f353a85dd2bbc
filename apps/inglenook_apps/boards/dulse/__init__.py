"""The board for Dulse."""
