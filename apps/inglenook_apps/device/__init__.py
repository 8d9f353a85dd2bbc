"""The model: one device at one table. It draws nothing."""
