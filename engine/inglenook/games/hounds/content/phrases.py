"""House content: what the log says when the players leave the telling to it."""

from collections.abc import Sequence

from inglenook.basics.stock import numbered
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
        "{} remembers everybody's name, and asks after their mothers.",
        "{} strikes up a song that nobody can stay cross through.",
        "{} weeps so movingly that a handkerchief is offered.",
        "{} turns out to have an old sweetheart in just the right place.",
        "{} gives an order in such a voice that it is obeyed.",
        "{} apologises, beautifully, and is asked to stay for supper.",
        "{} offers a hand, a drink and a tenth share, in that order.",
    ),
    "s": (
        "{} trips at exactly the right moment.",
        "{} shuts both eyes and, somehow, is spared.",
        "{} is saved by a chance in a thousand, and claims to have planned it.",
        "{} guesses, and guesses right.",
        "{} stoops for a penny, and the worst of it passes overhead.",
        "{} is mistaken for somebody far more important.",
        "{} sneezes, and one thing leads to another.",
        "{} finds just the thing in the pocket of a borrowed coat.",
        "{} whistles for a wind, and for once it comes.",
        "{} takes a wrong turning, which proves to be the only safe one.",
        "{} tosses a coin, and it lands on its edge.",
    ),
    "c": (
        "{} settles the matter with steel.",
        "{} lights a fuse, and the problem goes away in several directions.",
        "{} charges straight through, roaring.",
        "{} finds something heavy and swings it.",
        "{} makes a door where there was none.",
        "{} swings in on a rope, boots first.",
        "{} fires both pistols, then throws them.",
        "{} plants both feet and will not be moved.",
        "{} picks out the biggest part of the trouble and butts it.",
        "{} does it with an oar, and will need a new oar.",
        "{} heaves until something gives.",
    ),
    "d": (
        "{} saw this coming, and made arrangements.",
        "{} tells a lie so neat that it ought to be framed.",
        "{} turns out to have been somewhere else all along.",
        "{} points the other way, and is gone.",
        "{} produces a document with a great many seals on it.",
        "{} has already swapped the real one for a turnip.",
        "{} puts on a wig, and joins the other side until it is over.",
        "{} starts a rumour, and waits.",
        "{} plays dead, with great attention to detail.",
        "{} finds the loophole, and climbs through it.",
        "{} loses on purpose, and comes out ahead.",
    ),
}
FAILURES = (
    "{} comes off worst, and lands in deep trouble.",
    "It all goes wrong for {}.",
    "{} is caught flat-footed, and pays for it.",
    "{} makes a hash of it, and that is putting it kindly.",
    "{} goes from a bad spot to a worse one.",
    "{} has a splendid plan, for some other occasion.",
    "{} is a moment too late.",
    "{} loses a boot, a hat and the argument.",
    "{} says exactly the wrong thing, twice.",
    "{} ends up soaked, singed and out of pocket.",
    "{} leaps before looking, and there is nothing there.",
    "{} is left holding the blame.",
    "{} comes round some time later, tied to something.",
)
TREACHERIES = {
    "h": (
        "{} buys goodwill with a shipmate's dearest secret.",
        "{} swears, hand on heart, to have been the others' prisoner all along.",
        "{} promises a shipmate's hand in marriage, without asking.",
        "{} reads a shipmate's love letters aloud, to cause a diversion.",
        "{} makes new friends by abusing the old ones.",
        "{} takes the credit, and hands round the blame.",
    ),
    "s": (
        "{} pockets every lucky charm the others own.",
        "{} offers fate a shipmate's name instead.",
        "{} calls for lots to be drawn, and palms the long straw.",
        "{} hangs the albatross on somebody else's hammock.",
        "{} names a shipmate as the Jonah.",
        "{} stakes the others' souls on one throw, without a word to them.",
    ),
    "c": (
        "{} shoves a friend into harm's way.",
        "{} cuts the rope with the others still on it.",
        "{} takes the only dry powder, and bars the door.",
        "{} rows off in the only boat.",
        "{} trips the nearest shipmate, and keeps running.",
        "{} turns the swivel gun on the crew, and gives the orders.",
    ),
    "d": (
        "{} sold the crew's plans days ago, and now collects.",
        "{} slips the evidence into a shipmate's coat.",
        "{} pays for a way out with everyone else's share.",
        "{} signs a shipmate's name to the confession.",
        "{} gives the others careful directions to the wrong place.",
        "{} drugs the grog, and goes through everyone's pockets.",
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
    "{} holds the way alone, laughing, for longer than anyone thought possible.",
    "{} takes a last bow and steps backward into the sea.",
    "{} grabs the nearest enemy by the collar, and they go down together.",
    "The wave that has followed {} for years arrives at last.",
    "{} lashes the wheel, lights a pipe and steers for the thick of it.",
    "{} wins one last bet, and does not live to collect.",
    "A boat with no rower comes alongside, and {} steps aboard.",
    "{} is last seen at the masthead, shaking a fist at the lightning.",
)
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
)

# These invent nothing. They are ways to say what happens over and over, so that a story reads well.
FALLS_TO = (
    "It falls to {}.",
    "This is a matter for {}.",
    "The trouble finds {}.",
    "This one is meant for {}.",
    "It is up to {}.",
    "That puts {} to the test.",
    "Now {} must face it.",
    "The brunt of it comes down on {}.",
    "It lands squarely on {}.",
    "That leaves {} to deal with it.",
    "Here is work for {}.",
    "It comes straight at {}.",
    "So {} must find an answer.",
)
CALLS = (
    "The call for a volunteer goes out to {}.",
    "It needs a volunteer from among {}.",
    "All eyes are on {}, and one volunteer will do.",
    "It is put to {}: who will dare?",
    "That leaves {} to find a volunteer.",
    "It is for {} to say who goes.",
    "Now {} must settle who tries.",
    "It rests with {} to put someone forward.",
    "One bold soul is wanted from among {}.",
)
VOLUNTEERS = (
    "{} volunteers.",
    "{} steps forward.",
    "{} takes it on.",
    "{} answers the call.",
    "{} will try.",
    "It is {} who dares.",
    "{} takes the risk.",
)
NOBODY = (
    "Nobody does.",
    "Nobody comes forward.",
    "Not one of them is willing.",
    "The call goes unanswered.",
)
COVERS = (
    "{} brings the others through as well.",
    "Thanks to {}, the rest come through too.",
    "{} has done enough for them all.",
    "The others owe their escape to {}.",
    "{} covers everyone.",
    "With that, {} saves the rest the trouble.",
    "The rest get by in the wake of {}.",
)
WITHHOLDS = (
    "{} could have saved the others, and does not.",
    "{} has enough for them all, and keeps it.",
    "The others get no help from {}.",
    "{} leaves the rest to fend for themselves.",
)
TREACHERY_PAYS = (
    "The treachery pays, and {} comes through.",
    "It is a low trick, but it saves {}.",
    "{} gets away with it.",
    "At the crew's expense, {} is safe.",
    "The betrayal serves {} well.",
    "So {} comes through, with fewer friends.",
    "It is enough to see {} clear.",
)
TREACHERY_FAILS = (
    "The treachery is not enough for {}.",
    "{} has sold the crew for nothing.",
    "Even that does not save {}.",
    "The betrayal gains {} nothing.",
    "{} stoops low, and still falls short.",
)
RETURNS = (
    "The tale comes back to “{}”.",
    "Here is “{}” all over again.",
    "The crew have not seen the last of “{}”.",
    "An old story takes a new turn: “{}”.",
    "Once more it is a case of “{}”.",
    "There is more to come of “{}”.",
    "Fate repeats itself with “{}”.",
)
ROTATED = (
    *PASSES.values(), *TREACHERIES.values(), FAILURES, OMENS, DEATHS, FALLS_TO, CALLS, VOLUNTEERS,
    NOBODY, COVERS, WITHHOLDS, TREACHERY_PAYS, TREACHERY_FAILS, RETURNS,
)  # fmt: skip


def one_of(phrases: Sequence[str], seed: str, used: int) -> str:
    """The phrases take turns, from a start that varies with the game."""
    return phrases[(keyed(seed, "phrases") + used) % len(phrases)]
