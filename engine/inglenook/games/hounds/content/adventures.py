"""House content: an adventure from four cards of a deck of its own.

The values give a reason, a prize, a place and a rival. The suits of the last two give the endings.
"""

from inglenook.basics.stock import Stock, numbered
from inglenook.cards import DECK
from inglenook.chance import Deck
from inglenook.games.hounds.state import Adventure
from inglenook.games.hounds.state.values import value
from inglenook.games.hounds.translatable import _

PARTS = _("The reason"), _("The prize"), _("The place"), _("The rival")

_REASONS = numbered(
    "hounds.reasons",
    "Everyone woke this morning to find that they had signed something.",
    "The ship is mortgaged to the masthead, and the note falls due at the new moon.",
    "A dying navigator paid for her last drink with a secret.",
    "A boast was made in the wrong tavern, in front of witnesses.",
    "The old cook is to hang on Friday unless a ransom is found.",
    "Every soul aboard has had the same dream for five nights running.",
    "A royal pardon is on offer, with the names left blank and one condition.",
    "A veiled passenger has paid half in advance, in coins still wet from the sea bed.",
    "There has been no plunder for a year, and the hands have started eating the candles.",
    "The last captain's will has been read, and it is mostly a dare.",
    "A chart has been won at cards. It is tattooed on a man who gets seasick.",
    "A sea witch has taken the ship's luck as a pledge, and wants a trade.",
    "The pirate throne stands empty, and will go to whoever brings the finest gift.",
)
_PRIZES = numbered(
    "hounds.prizes",
    "the last nutmeg seedling in the world",
    "the admiral's prize tortoise",
    "the bell that calls the wind",
    "the pay chest of an entire fleet",
    "the memoirs of a pirate who knew everyone's secrets",
    "the pearl known as the Moon's Tooth",
    "the only honest chart of the western reefs",
    "the cask in which a dead commodore is travelling home",
    "the golden figurehead of the Santa Perpetua",
    "the hourglass that gives back one hour",
    "the viceroy's runaway heir",
    "the dowry of three princesses",
    "the crown of a drowned kingdom",
)
_PLACES = numbered(
    "hounds.places",
    "a lighthouse whose keeper has not been seen in years",
    "a floating market of two hundred lashed hulls",
    "a monastery of retired gunners",
    "a galleon stranded in the treetops",
    "a masked ball at the governor's summer palace",
    "a prison hulk moored among sharks",
    "an island that surfaces for one tide a year",
    "a mangrove maze where the channels move",
    "a whaling town with too many locked doors",
    "a sea cave under a grumbling volcano",
    "a graveyard of ships, deep in the weed",
    "a treasure convoy under full sail",
    "a fortress that has never been taken",
)
_RIVALS = numbered(
    "hounds.rivals",
    "the crew's own former cabin boy",
    "a tax collector of terrifying patience",
    "the Bellweather twins",
    "a missionary with forty cannon",
    "Doctor Quill the poisoner",
    "Morgan the Much-Marooned",
    "the Honourable Pepper Company",
    "Commodore Ashgrove of the Blue Squadron",
    "a ghost ship short of hands",
    "Madame Sixpence and her pearl divers",
    "the Captain's far more successful sister",
    "the Empress of the Shoals",
    "Old Grandfather Gallows",
)
# What the story calls each of those, once the synopsis has introduced it.
_SHORT_NAMES = {
    "prize": numbered(
        "hounds.short-prizes",
        "the nutmeg seedling", "the admiral's tortoise", "the wind bell", "the pay chest",
        "the memoirs", "the Moon's Tooth", "the honest chart", "the commodore's cask",
        "the golden figurehead", "the hourglass", "the runaway heir", "the dowry",
        "the drowned crown",
    ),
    "place": numbered(
        "hounds.short-places",
        "the lighthouse", "the floating market", "the monastery", "the stranded galleon",
        "the summer palace", "the prison hulk", "the vanishing island", "the mangrove maze",
        "the whaling town", "the sea cave", "the ships' graveyard", "the convoy", "the fortress",
    ),
    "rival": numbered(
        "hounds.short-rivals",
        "the former cabin boy", "the tax collector", "the Bellweather twins", "the missionary",
        "Doctor Quill", "Morgan the Much-Marooned", "the Pepper Company", "Commodore Ashgrove",
        "the ghost ship", "Madame Sixpence", "the Captain's sister", "the Empress",
        "Grandfather Gallows",
    ),
}  # fmt: skip
_TRIUMPHS = {
    "h": Stock(
        "hounds.triumphs.h", "For love, and to their own surprise, the crew give up {prize}."
    ),
    "s": Stock("hounds.triumphs.s", "By sheer accident, the crew sail home with {prize}."),
    "c": Stock("hounds.triumphs.c", "Guns blazing, the crew carry off {prize}."),
    "d": Stock(
        "hounds.triumphs.d", "The crew slip away by night, having palmed off a fake on {rival}."
    ),
}
_RECKONINGS = {
    "h": Stock("hounds.reckonings.h", "An awkward marriage binds the crew to {rival}."),
    "s": Stock("hounds.reckonings.s", "Nobody is any richer, for the sea itself claims {prize}."),
    "c": Stock("hounds.reckonings.c", "The ship goes down fighting, and takes {rival} with her."),
    "d": Stock(
        "hounds.reckonings.d", "One pirate retires, rich and alone, after selling out to {rival}."
    ),
}
_SYNOPSIS = Stock(
    "hounds.synopsis",
    "{reason} Now the crew must lay hands on {prize}. The trail leads to {place}, and the race is "
    "against {rival}.",
)


def adventure(seed: str, number: int = 1) -> Adventure:
    cards, _ = Deck(seed, "adventure", number - 1).shuffled(DECK).draw(len(PARTS))
    tables = (_REASONS, _PRIZES, _PLACES, _RIVALS)
    reason, prize, place, rival = (t[value(c) - 1] for t, c in zip(tables, cards, strict=True))
    endings = (_TRIUMPHS[cards[2][1]], _RECKONINGS[cards[3][1]])
    return Adventure(
        cards,
        _SYNOPSIS.format(reason=reason, prize=prize, place=place, rival=rival),
        tuple(ending.format(prize=prize, rival=rival) for ending in endings),
    )


def subjects(agreed: Adventure) -> dict[str, str]:
    """What the story calls the prize, the place and the rival. Blank where it does not know."""
    cards = dict(zip(_SHORT_NAMES, agreed.cards[1:], strict=False))
    return {
        part: getattr(agreed, part) or (names[value(cards[part]) - 1] if cards else "")
        for part, names in _SHORT_NAMES.items()
    }
