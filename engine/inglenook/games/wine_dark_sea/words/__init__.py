"""Every sentence of play: the asks, the log, the fates, and the terms that they share."""
