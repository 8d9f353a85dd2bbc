"""Every sentence of play: the asks, the log, the story, the cues and their shared terms."""
