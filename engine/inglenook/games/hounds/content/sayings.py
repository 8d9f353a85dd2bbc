"""House content: what a pirate might say in a quarrel, or with their last breath."""

from inglenook.basics.stock import numbered

LAST_WORDS = numbered(
    "hounds.last-words",
    "Tell it taller than it was.",
    "I buried it under the... oh, you'll find it.",
    "Nobody touch my hat.",
    "I regret two of the weddings, and nothing else.",
    "Keep her pointed at the sunrise.",
    "Move over, Davy. I'm steering.",
    "It was me who ate the biscuits.",
)
QUARRELS = numbered(
    "hounds.quarrels",
    "That share was mine, and you know it.",
    "Say that again about my hat.",
    "I should be giving the orders here.",
    "I can out-dance you on any deck afloat.",
    "You have been in my sea chest.",
    "I have scraped better sailors off the hull.",
    "Take back what you said about my singing.",
    "That is my spoon. It has always been my spoon.",
)
