"""HTML controls for an ask, generated from its fields."""
