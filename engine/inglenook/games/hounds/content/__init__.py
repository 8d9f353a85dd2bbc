"""House content: the tables and lists that stand in for the original's lost ones."""
