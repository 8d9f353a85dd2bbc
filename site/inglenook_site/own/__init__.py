"""Someone's own games, on the host: loading them, and finding their mistakes."""
