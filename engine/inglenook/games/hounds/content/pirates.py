"""House content: ready-made pirates, and the name and feature generators."""

from functools import lru_cache
from typing import NamedTuple

from inglenook.basics.frozen import replace
from inglenook.basics.stock import Stock, numbered
from inglenook.chance import keyed
from inglenook.fields import Rows, Text, entries, with_stock_cells
from inglenook.games.hounds.translatable import _
from inglenook.toolkit.typed_text import departed


class Likeness(NamedTuple):
    """A pirate's name and features."""

    name: str
    looks: str
    habit: str
    manner: str


_SHEET = (
    Text("name", _("Name and nickname"), Stock("hounds.nameless", "Nameless Jack"), 60),
    Text("looks", _("Looks")),
    Text("habit", _("Habit")),
    Text("manner", _("Manner")),
)

_READY = entries("hounds.ready", _SHEET, {
    "marguerite": (
        "Two-Tides Marguerite", "A stolen admiral's coat, taken in", "Counts the exits aloud",
        "Calm until somebody mentions Lisbon"),
    "okoro": (
        "Gentleman Okoro", "Spotless gloves and a broken nose",
        "Leaves receipts for what he steals", "Apologises before, during and after"),
    "wren": (
        "Mad Wren Halloran", "Five feet tall, with singed eyebrows", "Chews a length of fuse",
        "Thinks that every plan needs to be louder"),
    "barnaby": (
        "Twice-Hanged Barnaby", "A scarf that never comes off", "Inspects other people's knots",
        "Unreasonably hopeful"),
    "shen": (
        "Jade-Eye Shen", "One green glass eye, one sharper brown one", "Bets on everything",
        "Never forgets a debt, unless it is hers"),
    "salt": (
        "Deacon Salt", "A huge beard with a small crab in it", "Misquotes scripture",
        "Gloomy, and usually right"),
    "ines": (
        "Inês of the Nine Knives", "Eight visible knives", "Peels fruit while she threatens",
        "Secretly writes to her grandmother"),
    "tavita": (
        "Little Tavita", "Has to go through doors sideways", "Knits during the night watch",
        "Gentle with everything but furniture"),
    "yusuf": (
        "Yusuf Half-a-Map", "Ink to the elbows", "Tastes the sea to find out where he is",
        "Has never once admitted to being lost"),
    "grimsby": (
        "Dowager Grimsby", "Pearls, a pipe and a whalebone leg", "Calls every enemy 'dear'",
        "Came to piracy late, and adores it"),
})  # fmt: skip

# The lengths of these tables have no common factor, so their combinations are slow to repeat.
_GIVEN = numbered(
    "hounds.given",
    "Abel", "Bess", "Cato", "Dulcie", "Ezra", "Femi", "Griet", "Hob", "Imani", "Jory", "Kit",
    "Lupe", "Mungo", "Nan", "Osric", "Pilar", "Quill", "Ravi", "Sukey", "Teague", "Ursula",
    "Vasco", "Wil", "Xiu", "Yara", "Zeb", "Amaro", "Bridie", "Corentin", "Noor", "Tam",
)  # fmt: skip
_NICKNAMES = numbered(
    "hounds.nicknames",
    "Bilgewater {name}", "{name} the Unwashed", "Three-Fingers {name}", "{name} No-Mercy",
    "Lucky {name}", "{name} the Almost Honest", "Grapeshot {name}", "{name} of the Shallows",
    "Whispering {name}", "{name} Blacktooth", "Hardtack {name}", "{name} the Late", "Saint {name}",
    "{name} Overboard", "Mainmast {name}", "{name} the Eel", "Sixpenny {name}", "{name} Stormcrow",
    "Dancing {name}", "{name} the Unsinkable", "Vinegar {name}", "{name} Two-Hats",
    "Red-Sky {name}", "{name} the Widowmaker", "Limejuice {name}", "{name} Long-Odds",
    "Sharkbait {name}", "{name} the Younger", "Cold-Iron {name}",
)  # fmt: skip
_LOOKS = numbered(
    "hounds.looks",
    "An eyepatch that changes sides",
    "A hook, with attachments",
    "More tattoo than skin",
    "A hat with its own weather",
    "Gold teeth, none of them matching",
    "A wedding suit, much mended",
    "Braids hung with door keys",
    "A shark bite, proudly displayed",
    "A judge's wig, slightly scorched",
    "Bare feet and six pistols",
    "A peg leg carved from a piano",
    "A bald parrot in a knitted vest",
    "Sunburn upon sunburn",
    "A moustache that can be seen from behind",
    "Spectacles mended with tar",
    "A cloak cut from an enemy's flag",
    "The face of a choir angel",
    "Earrings enough to sink a dinghy",
    "A permanent smell of smoke",
)
_HABITS = numbered(
    "hounds.habits",
    "Bites every coin, and some people",
    "Hums before lying",
    "Names every cannonball",
    "Pockets the spoons",
    "Asks the sea for its opinion",
    "Tells a new story about the same scar",
    "Sleeps with one boot on",
    "Keeps a list of grudges, with an index",
    "Spits for luck, usually upwind",
    "Whittles small, rude animals",
    "Winds a watch that has no hands",
    "Salutes gulls",
    "Is always eating an onion",
    "Swears only in the names of fish",
    "Rehearses last words",
    "Sneezes near gold",
    "Shuffles cards one-handed",
)
_MANNERS = numbered(
    "hounds.manners",
    "Brave whenever there is an audience",
    "Loyal to the last person who was kind",
    "Suspicious of good news",
    "Falls in love in every port",
    "A stickler for the articles",
    "Cheerful in a disaster, lost in a calm",
    "Speaks rarely, and then at length",
    "Claims to be royalty in exile",
    "Mothers the prisoners",
    "Always one job from retiring",
    "Takes everything as a dare",
    "Terrified of water, and hiding it",
    "Flatters first and stabs later",
)

_NAME, *_FEATURES = (with_stock_cells(column, _READY) for column in _SHEET)
VETERANS = Rows(
    "veterans",
    _("Pirates of your own"),
    (
        _NAME,
        *(
            replace(column, known=column.known + table)
            for column, table in zip(_FEATURES, (_LOOKS, _HABITS, _MANNERS), strict=True)
        ),
        Text("player", _("Played by")),
    ),
    0,
    8,
    note=_("Each goes to the player named, or with no name to the first player who has none."),
)
DEPARTED = departed(_NAME.known)


def ready_made(seed: str, number: int) -> Likeness:
    """The ready-made pirates in this game's order, and after the last of them fresh ones."""
    if number >= len(_READY):
        return generated(seed, number)
    return Likeness(**_READY[(keyed(seed, "ready") + number) % len(_READY)])


@lru_cache(maxsize=128)
def generated(seed: str, number: int) -> Likeness:
    """A fresh pirate. Nearby numbers share no name or feature."""
    at = keyed(seed, "pirates") + number * 7
    given, nickname, looks, habit, manner = [
        table[at % len(table)] for table in (_GIVEN, _NICKNAMES, _LOOKS, _HABITS, _MANNERS)
    ]
    return Likeness(nickname.format(name=given), looks, habit, manner)
