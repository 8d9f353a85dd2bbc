"""The casts, the eight verbs, the five events, and the ideals with their epilogues."""

from inglenook.basics.frozen import frozen
from inglenook.basics.stock import Stock, numbered
from inglenook.games.dulse.content.feelings import FEELINGS
from inglenook.games.dulse.translatable import _

SEATS = ARRAS, BASTON, CALLA, DULSE = ("arras", "baston", "calla", "dulse")

Part = tuple[str, str]  # a name and a role

_MEN = (
    ("Arras", _("Duke")),
    ("Baston", _("Captain")),
    ("Caul", _("Magician")),
    ("Dulse", _("Prince")),
)
_WOMEN = (
    ("Arra", _("Duchess")),
    ("Basia", _("Corsair")),
    ("Calla", _("Sorceress")),
    ("Dulse", _("Princess")),
)
_REGENCY = (
    ("Alfred", _("Duke")),
    ("Bastion", _("Captain")),
    ("Curtain", _("Reverend")),
    ("Diedre", _("Lady")),
)
_MODERN = (
    ("Aisha", _("Sorority sister")),
    ("Baby Girl", _("Gangster")),
    ("Conrad", _("Shop clerk")),
    ("Dulse", _("College boy")),
)
CASTS: dict[str, tuple[str, tuple[Part, ...]]] = {
    "classic": (_("The original four"), _MEN[:2] + _WOMEN[2:]),
    "swapped": (_("Genders swapped"), _WOMEN[:2] + _MEN[2:]),
    "three-men": (_("Three men and a princess"), _MEN[:3] + _WOMEN[3:]),
    "three-women": (_("Three women and a prince"), _WOMEN[:3] + _MEN[3:]),
    "men": (_("Four men"), _MEN),
    "women": (_("Four women"), _WOMEN),
    "regency": (_("A Regency romance"), _REGENCY),
    "modern": (_("The present day"), _MODERN),
}

# The narrator does not suggest these as the father of the child.
WOMEN = {*_WOMEN, _REGENCY[3], *_MODERN[:2]}

VERBS = tuple(FEELINGS)


@frozen
class Event:
    """One of the five scenes, and the question that it must answer."""

    title: str
    featured: tuple[str, ...]
    image: str
    question: str
    answers: tuple[str, ...]  # stock answers in released saves; {a} to {d} are the cast
    upshot: str  # what the story can say when nobody writes the answer down

    @property
    def usual_question(self) -> bool:
        """Whether it asks the game's question, and not one that the group wrote."""
        return bool(self.answers)


WEDDING, BIRTH, KILLING = "wedding", "birth", "killing"
DIES = Stock("dulse.killed", "It is {name} who dies.", was="{name} dies.")
EVENTS = {
    WEDDING: Event(
        _("The Wedding"),
        SEATS,
        _(
            "The bells have been at it since dawn. In a side room someone turns a ring over "
            "and over, listening to the guests arrive, and does not yet get up."
        ),
        _("Which two marry, and for what reason?"),
        numbered(
            "dulse.wedding",
            "{d} marries {b}, to keep a promise made as children.",
            "{a} marries {c}, because each knows too much about the other.",
            "{d} marries {a}, to settle a debt.",
        ),
        _("Two are married, for reasons that the table heard and did not write down."),
    ),
    "betrayal": Event(
        _("The Betrayal"),
        (CALLA, DULSE),
        _(
            "It took one evening to break a promise kept for twenty years. Now the talk stops "
            "whenever a certain door opens, and everyone finds something to do with their "
            "hands."
        ),
        _("Does the disgrace stay hidden, or is it mended?"),
        numbered(
            "dulse.betrayal",
            "It stays hidden, and {c} keeps the proof.",
            "{d} confesses in front of everyone.",
            "It is mended, but someone blameless pays.",
        ),
        _("A promise is broken, and what came of the disgrace is told only aloud."),
    ),
    BIRTH: Event(
        _("The Birth"),
        (ARRAS, BASTON),
        _(
            "Two people have worn a path in the hall carpet all night. Toward morning a thin "
            "cry comes through the wall. The child is carried out, and there is no mistaking "
            "that chin."
        ),
        _("Who fathered the child?"),
        numbered(
            "dulse.birth",
            "{a}, to everyone's surprise.",
            "{b}, who denies it.",
            "A stranger, long gone.",
        ),
        _("A child is born, and the father's name stays with those who were there."),
    ),
    "secret": Event(
        _("The Secret"),
        (BASTON, DULSE),
        _(
            "Under the winter blankets lies a small box, heavier than it looks. Its key was "
            "given away on one condition. There are fresh scratches round the lock."
        ),
        _("What does the box hold, and what does that overturn?"),
        numbered(
            "dulse.secret",
            "Letters that {b} never sent, which undo an old quarrel.",
            "Proof that {d} was born to another family.",
            "The money that {a} was blamed for losing.",
        ),
        _("The box is opened, and only those who were there know what it held."),
    ),
    KILLING: Event(
        _("The Killing"),
        (ARRAS, CALLA),
        _(
            "For years the blade was used to prop a window open. Tonight the window is shut, "
            "and somebody has been busy with a whetstone."
        ),
        _("Whose life is taken?"),
        numbered(
            "dulse.killing",
            "A messenger who knew too much.",
            "A rival whom {c} once loved.",
            "A servant, mistaken in the dark for {a}.",
        ),
        _("A life is taken, and how it happened is told only aloud."),
    ),
}


def receivers(event: str, giver: str) -> tuple[str, str]:
    """The two characters between whom this seat divides its pair of tokens."""
    if event == WEDDING:
        return giver, SEATS[(SEATS.index(giver) + 1) % len(SEATS)]
    one, other = EVENTS[event].featured
    return one, other


TOKENS = 10  # what each character holds at the end

# A band is named by how many tokens of the first ideal lead to it.
BANDS = {
    "10": (10,),
    "8-9": (8, 9),
    "6-7": (6, 7),
    "5": (5,),
    "3-4": (3, 4),
    "1-2": (1, 2),
    "0": (0,),
}
HAPPY = ("8-9", "1-2")

IDEALS = {
    "love": _("love"),
    "honor": _("honor"),
    "peace": _("peace"),
    "freedom": _("freedom"),
    "mercy": _("mercy"),
    "justice": _("justice"),
}
TITLES = (
    _("Consumed by {first}"),
    _("Devoted to {first}"),
    _("Leaning to {first}"),
    _("Torn in two"),
    _("Leaning to {second}"),
    _("Devoted to {second}"),
    _("Consumed by {second}"),
)
FATES = {
    ("love", "honor"): numbered(
        "dulse.love-honor",
        "Passion takes the good name, then the friends, then the self. Only ruin is left.",
        "The gossip never stops and the blunders are many, but the house is loud with friends "
        "and the years are glad.",
        "One dear thing after another is traded for love. The pretence holds for a while; "
        "the last years are poor and ashamed.",
        "Neither is ever chosen, so neither is won: a small grey life, without warmth or respect.",
        "Crowds cheer the name, and rightly. At the last bedside there is nobody.",
        "The heart is put away for the sake of great work, and the work is worth it. "
        "Children are raised on the example.",
        "Never a wrong step, and never again a feeling. The body outlives the person by years.",
    ),
    ("peace", "freedom"): numbered(
        "dulse.peace-freedom",
        "Everything is handed over to keep things quiet, and in the end that includes the self. "
        "The chains never come off.",
        "A calm so sure of itself that armies turn back from it. The years are long and sweet.",
        "Each concession seems a fair price for quiet. They add up to a life spent kneeling.",
        "Half servant and half soldier, never at rest and never at large, fading out unnoticed.",
        "A rising here, a retreat there, and nothing ever won. The quarrel sours all the rest.",
        "Tyrants learn to dread the name and singers keep it alive. A hope of peace rides along.",
        "Anyone might be a jailer, so everyone must be fought. The killing never stops.",
    ),
    ("mercy", "justice"): numbered(
        "dulse.mercy-justice",
        "Every wrong is forgiven, so every wrong is done again. The innocent pay for it.",
        "Some call it weakness, but those who were spared grow old nearby, and they are grateful.",
        "Friends are pardoned and strangers are not. Everyone notices, and trust drains away.",
        "Each verdict is weighed until it comes too late to help anyone.",
        "The sentences are fair, yet each is doubted through the night. Sleep never comes back.",
        "The weak walk safely wherever the name is known. It is a hard life and a proud one.",
        "Nobody is blameless, so nobody is spared. The last name on the list is the judge's own.",
    ),
}
ANY_FATES = numbered(
    "dulse.fates",
    "Everything is fed to {first}, until nobody is left to enjoy it.",
    "A life given to {first}, with just enough {second} to keep it human. It is a good one.",
    "The choice falls on {first}, but never wholly, and regret for {second} spoils it.",
    "Neither {first} nor {second} is ever chosen, and both slip away.",
    "The choice falls on {second}, but never wholly, and regret for {first} spoils it.",
    "A life given to {second}, with just enough {first} to keep it human. It is a good one.",
    "Everything is fed to {second}, until nobody is left to enjoy it.",
)


@frozen
class Outcome:
    """The fate that one band of tokens points to."""

    band: str
    title: str
    text: str
    ours: bool = False  # the group wrote it


def band_of(first: int) -> str:
    """The band of a character who ends with this many tokens of the first ideal."""
    return next(band for band, counts in BANDS.items() if first in counts)
