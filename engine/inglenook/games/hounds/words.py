"""House content: what the log says when the players leave the telling to it."""

from __future__ import annotations

from collections.abc import Sequence

from inglenook.chance import keyed

TWIST_KINDS = {
    "h": "Friends, politics and love",
    "s": "Luck, fate and curses",
    "c": "Action and danger",
    "d": "Plots and trickery",
}
WAYS = {"h": "charm", "s": "luck", "c": "force", "d": "cunning"}

PASSES = {
    "h": (
        "{} gets through on a smile and sheer nerve.",
        "{} makes a speech so fine that even the trouble stops to listen.",
        "{} bows, winks and strolls out of it.",
        "{} does the boldest thing in sight, and it works.",
    ),
    "s": (
        "{} trips at exactly the right moment.",
        "{} shuts both eyes and, somehow, is spared.",
        "{} is saved by a chance in a thousand, and claims to have planned it.",
        "{} guesses, and guesses right.",
    ),
    "c": (
        "{} settles the matter with steel.",
        "{} lights a fuse, and the problem goes away in several directions.",
        "{} charges straight through, roaring.",
        "{} finds something heavy and swings it.",
    ),
    "d": (
        "{} saw this coming, and made arrangements.",
        "{} tells a lie so neat that it ought to be framed.",
        "{} turns out to have been somewhere else all along.",
        "{} points the other way, and is gone.",
    ),
}
FAILURES = (
    "{} comes off worst, and lands in deep trouble.",
    "It all goes wrong for {}.",
    "{} is caught flat-footed, and pays for it.",
    "{} gets out alive, and that is the best that can be said.",
    "{} goes from a bad spot to a worse one.",
)
TREACHERIES = {
    "h": (
        "{} buys goodwill with a shipmate's dearest secret.",
        "{} swears, hand on heart, to have been the others' prisoner all along.",
        "{} promises a shipmate's hand in marriage, without asking.",
    ),
    "s": (
        "{} pockets every lucky charm the others own.",
        "{} offers fate a shipmate's name instead.",
        "{} calls for lots to be drawn, and palms the long straw.",
    ),
    "c": (
        "{} shoves a friend into harm's way.",
        "{} cuts the rope with the others still on it.",
        "{} takes the only dry powder, and bars the door.",
    ),
    "d": (
        "{} sold the crew's plans days ago, and now collects.",
        "{} slips the evidence into a shipmate's coat.",
        "{} pays for a way out with everyone else's share.",
    ),
}
OMENS = (
    "{} is doomed. A black bird settles nearby and will not be shooed.",
    "{} is doomed, and hears a bell tolling far under the water.",
    "{} is doomed. Wet footprints follow a pace behind.",
    "{} is doomed, and no longer shows in the shaving mirror.",
    "{} is doomed. The sailmaker, unasked, starts measuring.",
    "{} is doomed, and every candle leans away.",
    "{} is doomed. The rats file past to pay their respects.",
)
DEATHS = (
    "{} goes out in a blaze that is seen from three islands.",
    "{} holds the way alone, laughing, until the others are clear.",
    "{} takes a last bow and steps backward into the sea.",
    "{} grabs the nearest enemy by the collar, and they go down together.",
    "The wave that has followed {} for years arrives at last.",
)
LAST_WORDS = (
    "Tell it taller than it was.",
    "I buried it under the... oh, you'll find it.",
    "Nobody touch my hat.",
    "I regret two of the weddings, and nothing else.",
    "Keep her pointed at the sunrise.",
    "Move over, Davy. I'm steering.",
    "It was me who ate the biscuits.",
)
QUARRELS = (
    "That share was mine, and you know it.",
    "Say that again about my hat.",
    "I should be giving the orders here.",
    "I can out-dance you on any deck afloat.",
)
STOCK = (*PASSES.values(), *TREACHERIES.values(), FAILURES, OMENS, DEATHS)


def one_of(phrases: Sequence[str], seed: str, used: int) -> str:
    """The phrases take turns, from a start that varies with the game."""
    return phrases[(keyed(seed, "phrases") + used) % len(phrases)]
