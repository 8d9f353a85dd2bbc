"""Games played by bots: self-play, simulations, comparisons and tournaments."""
