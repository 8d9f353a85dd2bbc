"""The wording of each ask, of its fields, and of the refusals that it may meet."""

from inglenook.asks import Wording
from inglenook.basics import limits
from inglenook.fields import Flag, Number, Option, Pick, Text, options
from inglenook.games.wine_dark_sea.state.fate import MARINER_CAP, TRACKS
from inglenook.games.wine_dark_sea.words import terms

_EPITHET_HELP = "In a roll, each advantage that fits adds a die and each disadvantage takes one."

_ROLL = (
    "What does {of} call on?",
    "Mark each trait that the table agrees fits, disadvantages too. Each point of "
    "Fate buys two dice and is gone, win or lose: the fated end comes that much closer.",
)
_SPEND = (
    "Whose fate do you move?",
    "A point moves one axis of its own track by one, up or down, for anyone aboard. A recruit "
    "costs {cost} Wanderlust. You may bank one new point, and a bank holds {room}. New points "
    "that you leave are discarded.",
)
# fmt: off
ASKS = Wording({
    "give": (
        "Give them to Odysseus",
        "What is Odysseus called, and why does he sail?",
        f"{_EPITHET_HELP} A Motivation adds one too. You earn points when others use yours.",
    ),
    "joint": (
        "Give them together",
        "Agree on a third Epithet and Motivation for Odysseus.",
        "Two players add one more of each together. These earn nobody points.",
    ),
    "mariner": (
        "Bring them aboard",
        "Who sails with him?",
        f"A Mariner has a name, a profession and one Epithet. {_EPITHET_HELP}",
    ),
    "sail": (
        "Set sail",
        "{of}",
        "The keeper describes the island and plays all who live there. "
        "Sailing moves nobody's Fate.",
    ),
    "linger": (
        "Begin a new episode here",
        "{of}",
        "Play another episode on this island. Its points may free him, or end it.",
    ),
    "meet": (
        "Add to the island's log",
        "Whom does Odysseus deal with here?",
        "Anyone he deals with can be recruited when the island ends, for {cost} Wanderlust.",
    ),
    "conflict": (
        "Call for a roll",
        "Play the island aloud. When something is in doubt, call for a roll.",
        "Say who is tested and what they risk. Death and combat always risk injury, and "
        "captivity always risks delay. A plea to stay counts as a delay.",
    ),
    "roll": ("Roll the dice", *_ROLL),
    "roll:take": ("Take these dice", *_ROLL),
    "faces": (
        "Count the hits",
        "{of}. {hits}",
        "Roll real dice and enter the face of each. The side that acts needs more hits than the "
        "other: one more for a partial success or a wound, three for a full success or a kill.",
    ),
    "result": (
        "Enter the result",
        "Roll your own dice: {of}.",
        "Use any system that gives one of these results. Fate does the rest.",
    ),
    "save": (
        "Pay Fate",
        "This is not his fate. It costs {of}: from time, or from distance?",
        "While he has a point left on the track, Odysseus cannot be killed or held for "
        "good. The points spend themselves, and you choose only the axes.",
    ),
    "award": (
        "End the island and award points",
        "Is the island's story told?",
        "Every other player gets a point of their choice, 1 Mortality if someone else used "
        "their Epithet, and 1 Wanderlust if someone else used their Motivation.",
    ),
    "spend": ("Spend my points", *_SPEND),
    "spend:seal": ("Seal my orders", *_SPEND),
    "tell": (
        "It is told",
        "{of}",
        "Tell it aloud. If several of you caused it, agree on it together.",
    ),
    "tell:end": ("End the voyage", "{of}", "You sealed his fate. The others may add details."),
    "welcome": (
        "Bring them aboard",
        "{of}",
        "A recruit is made like any Mariner, and is played by whoever answers here.",
    ),
    "join": (
        "Join the voyage",
        "Who joins? House rule: they give Odysseus an Epithet and a Motivation, and bring a "
        "Mariner.",
    ),
    "sit_out": (
        "Sit out",
        "Who sits out? House rule: the next player minds their Mariners, and their bank waits.",
    ),
    "sit_in": ("Come back in", "Who is back? They take up their Mariners again."),
    "leave": (
        "Leave the game",
        "Who leaves for good? House rule: the next player takes their Mariners, who may then be "
        "written out.",
    ),
    "write_out": ("Write a Mariner out", "Their player has left. How do they leave the voyage?"),
    "notes": ("Write the keeper's notes",),
    "assign": ("Hand over a character or the island",),
    "correct": ("Correct a Fate score",),
    "condition": ("Correct a wound or a departure",),
    "points": ("Correct a player's points",),
    "reword": ("Correct a name or a trait",),
    "overrule": ("Overrule the ship's course",),
})
# fmt: on
WHERE_NEXT = "You keep the next island. Where is it?"

# Fields that are the same whenever they are asked, and the labels of those that are not.
MARINERS = Number("mariners", "Mariners that you will play", 1, 3, 1)
NOTES = Text("notes", "Notes that only you can see", longest=limits.TEXT, long=True)
OWN_WORDS = Text("text", "In your own words, if you like", longest=limits.TEXT, long=True)
NEWCOMER = Text("name", "The new player's name", longest=limits.NAME)
SIZES = (
    Option("short", "1 to 3", "The first advantage only"),
    Option("middling", "4 to 6", "The first two advantages"),
    Option("long", "7 or more", "All three advantages"),
)
_ROLES = (
    Option("active", "Acts", "They make the attempt, or strike."),
    Option("resisting", "Resists", "It is done to them."),
)
_STAKES = tuple(Option(value, *wording) for value, wording in terms.STAKES.items())
TERMS = (
    Pick("role", "Their part", _ROLES, "active"),
    Pick("stakes", "At stake", _STAKES, "passing"),
    Flag("injury", "Injury is a risk", note="Mortality may be spent."),
    Flag("delay", "Capture or delay is a risk", note="Wanderlust may be spent."),
    Number("strength", "The island's extra dice", -2, 6, 0),
)
_ENDINGS = (
    Option("both", "Both", "He finds a home, and dies in it."),
    Option("death", "His death"),
    Option("settling", "His settling"),
)
ENDING = Pick("ending", "Both fates have come. Which is told?", _ENDINGS, "both")
_CHOICES = (Option("as-needed", "Whichever I use"), *options(*TRACKS))
CHOICE = Pick("choice", "Your free point is", _CHOICES, "as-needed")
BANKING = Pick("bank", "Bank a new point", (Option("none", "No"), *options(*TRACKS)), "none")
EARNED = (
    Flag("epithet", "Another player has used their Epithet here"),
    Flag("motivation", "Another player has used their Motivation here"),
)
NEW_ISLAND, FREELY = Option("new", "A new island"), Option("free", "Neither: sail freely")
LABELS = {
    "trait_is": "The {} is",
    "changes": "What changes on the island?",
    "uncharted": "A new island, {} away",
    "island": "A new island's name",
    "sight": "What the crew find there",
    "tested": "Who is tested",
    "what": "What is it about?",
    "traits": "What fits the moment",
    "face": "Dice that show {}",
    "result": "The result for {}",
    "axes": "Take {} from",
    "recruit": "Recruit, for {} Wanderlust each",
    "replace": "Put these in place of my earlier notes",
}

REFUSALS = {
    "both_sides": "{} cannot be on both sides of a conflict.",
    "mortality": "Mortality buys dice only in combat or where injury is a risk.",
    "wanderlust": "Wanderlust buys dice only where capture or delay is a risk.",
    "some_left": "{name} can spend from 0 to {left} of {track}'s {axis}.",
    "none_left": "{name} has none of {track}'s {axis} left to spend.",
    "some_held": "You have at most {most} {track} to spend.",
    "none_held": "You have no {track} to spend.",
    "faces": "{}. Enter one face, from 1 to 6, for each.",
    "no_bots": "The computer cannot roll real dice, so it takes no seat in this game.",
    "recruited": "Already recruited.",
    "ship_full": "Every oar is taken.",
    "none_to_bank": "You have no new {} point to bank.",
    "too_dear": "That takes {}, and you have {}.",
    "bank_full": "A bank holds at most {}.",
    "over_cap": f"A Mariner's Fate goes no higher than {MARINER_CAP},{MARINER_CAP}.",
    "stays_aboard": "Odysseus leaves the voyage only when one of his tracks reaches 0,0.",
}
