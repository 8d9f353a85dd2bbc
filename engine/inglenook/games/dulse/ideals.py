"""The two ideals, and the seven epilogues that lie between them."""

from __future__ import annotations

from dataclasses import dataclass

from inglenook.answers import Answers
from inglenook.errors import BadSetup
from inglenook.fields import Option, Pick, Rows, Text

TOKENS = 10  # what each character holds at the end
SUPPLY = 20  # of each ideal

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

_TITLES = (
    "Consumed by {0}",
    "Devoted to {0}",
    "Leaning to {0}",
    "Torn in two",
    "Leaning to {1}",
    "Devoted to {1}",
    "Consumed by {1}",
)
_FATES = {
    ("love", "honor"): (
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
    ("peace", "freedom"): (
        "Everything is handed over to keep things quiet, and in the end that includes the self. "
        "The chains never come off.",
        "A calm so sure of itself that armies turn back from it. The years are long and sweet.",
        "Each concession seems a fair price for quiet. They add up to a life spent kneeling.",
        "Half servant and half soldier, never at rest and never at large, fading out unnoticed.",
        "A rising here, a retreat there, and nothing ever won. The quarrel sours all the rest.",
        "Tyrants learn to dread the name and singers keep it alive. A hope of peace rides along.",
        "Anyone might be a jailer, so everyone must be fought. The killing never stops.",
    ),
    ("mercy", "justice"): (
        "Every wrong is forgiven, so every wrong is done again. The innocent pay for it.",
        "Some call it weakness, but those who were spared grow old nearby, and they are grateful.",
        "Friends are pardoned and strangers are not. Everyone notices, and trust drains away.",
        "Each verdict is weighed until it comes too late to help anyone.",
        "The sentences are fair, yet each is doubted through the night. Sleep never comes back.",
        "The weak walk safely wherever the name is known. It is a hard life and a proud one.",
        "Nobody is blameless, so nobody is spared. The last name on the list is the judge's own.",
    ),
}
_ANY_FATES = (
    "Everything is fed to {0}, until nobody is left to enjoy it.",
    "A life given to {0}, with just enough {1} to keep it human. It is a good one.",
    "The choice falls on {0}, but never wholly, and regret for {1} spoils it.",
    "Neither {0} nor {1} is ever chosen, and both slip away.",
    "The choice falls on {1}, but never wholly, and regret for {0} spoils it.",
    "A life given to {1}, with just enough {0} to keep it human. It is a good one.",
    "Everything is fed to {1}, until nobody is left to enjoy it.",
)

IDEALS = Pick(
    "ideals",
    "The two ideals",
    (
        Option("love-honor", "Love and honor"),
        Option("peace-freedom", "Peace and freedom"),
        Option("mercy-justice", "Mercy and justice", "With house epilogues"),
    ),
    "love-honor",
    note="In this story, nobody can have both.",
)
OWN_IDEALS = Rows(
    "own_ideals",
    "Your own ideals",
    (Text("name", "Ideal", longest=24),),
    2,
    2,
    (Answers({"name": ""}),) * 2,
    ("The first ideal", "The second ideal"),
    note="Two good things that rule each other out. Leave them blank to keep the chosen pair.",
)
OWN_OUTCOMES = Rows(
    "own_outcomes",
    "Your own epilogues",
    (Text("text", "How the life turns out", longest=600, long=True),),
    7,
    7,
    (Answers({"text": ""}),) * 7,
    (
        "10 of the first ideal",
        "8 or 9 of the first",
        "6 or 7 of the first",
        "5 of each",
        "6 or 7 of the second",
        "8 or 9 of the second",
        "10 of the second ideal",
    ),
    note="Write all seven, or only those you want changed. A blank keeps the usual one.",
)


@dataclass(frozen=True)
class Outcome:
    band: str
    title: str
    text: str


def band_of(first: int) -> str:
    """The band of a character who ends with this many tokens of the first ideal."""
    return next(band for band, counts in BANDS.items() if first in counts)


def chosen_ideals(options: Answers) -> tuple[str, str]:
    usual = options.text("ideals").split("-")
    rows = options.rows("own_ideals")
    first, second = (row.text("name") or name for row, name in zip(rows, usual, strict=True))
    if first.casefold() == second.casefold():
        raise BadSetup(f"Both ideals are {first}. Choose two that pull against each other.")
    return first, second


def chosen_outcomes(options: Answers) -> tuple[Outcome, ...]:
    first, second = chosen_ideals(options)
    fates = _FATES.get((first.casefold(), second.casefold()), _ANY_FATES)
    rows = options.rows("own_outcomes")
    return tuple(
        Outcome(band, title.format(first, second), row.text("text") or fate.format(first, second))
        for band, title, fate, row in zip(BANDS, _TITLES, fates, rows, strict=True)
    )
