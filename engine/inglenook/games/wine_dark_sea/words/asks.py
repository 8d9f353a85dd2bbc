"""The wording of each ask, of its fields, and of the refusals that it may meet."""

from inglenook.asks import Wording
from inglenook.basics import limits
from inglenook.fields import Flag, Number, Option, Pick, Text
from inglenook.games.wine_dark_sea.state.fate import MARINER_CAP, TRACKS
from inglenook.games.wine_dark_sea.translatable import _
from inglenook.games.wine_dark_sea.words import fates, terms
from inglenook.messages import joined, layout

_EPITHET_HELP = _("In a roll, each advantage that fits adds a die and each disadvantage takes one.")

_GIVEN = layout("{of}")  # a prompt that the ask words for itself
_ROLL = (
    _("What does {of} call on?"),
    _(
        "Mark each [[trait]] that the table agrees fits, disadvantages too. Each point of "
        "[[Fate]] buys two dice and is gone, win or lose: the fated end comes that much "
        "closer."
    ),
)
_SPEND = (
    _("Whose fate do you move?"),
    _(
        "A point moves one axis of its own track by one, up or down, for anyone aboard. A "
        "[[recruit]] costs {cost} [[Wanderlust]]. You may [[bank]] one new point, and a "
        "bank holds {room}. New points that you leave are discarded."
    ),
)

ASKS = Wording(
    {
        "give": (
            _("Give them to Odysseus"),
            _("What is Odysseus called, and why does he sail?"),
            joined(
                " ",
                (
                    _EPITHET_HELP,
                    _("A [[Motivation]] adds one too. You earn points when others use yours."),
                ),
            ),
        ),
        "joint": (
            _("Give them together"),
            _("Agree on a third [[Epithet]] and [[Motivation]] for Odysseus."),
            _("Two players add one more of each together. These earn nobody points."),
        ),
        "mariner": (
            _("Bring them aboard"),
            _("Who sails with him?"),
            joined(
                " ",
                (_("A [[Mariner]] has a name, a profession and one [[Epithet]]."), _EPITHET_HELP),
            ),
        ),
        "sail": (
            _("Set sail"),
            _GIVEN,
            _(
                "The [[keeper]] describes the island and plays all who live there. Sailing moves "
                "nobody's [[Fate]]."
            ),
        ),
        "linger": (
            _("Begin a new episode here"),
            _GIVEN,
            _("Play another [[episode]] on this island. Its points may free him, or end it."),
        ),
        "meet": (
            _("Add to the island's log"),
            _("Whom does Odysseus deal with here?"),
            _(
                "Anyone he deals with can be recruited when the island ends, for {cost} "
                "[[Wanderlust]]."
            ),
        ),
        "conflict": (
            _("Call for a roll"),
            _("Play the island aloud. When something is in doubt, call for a roll."),
            _(
                "Say who is tested and what they risk. Death and combat always risk injury, and "
                "captivity always risks delay. A plea to stay counts as a delay."
            ),
        ),
        "roll": (_("Roll the dice"), *_ROLL),
        "roll:take": (_("Take these dice"), *_ROLL),
        "faces": (
            _("Count the hits"),
            layout("{of}. {hits}"),
            _(
                "Roll real dice and enter the face of each. The side that acts needs more "
                "[[hits|hit]] than the other: one more for a partial success or a wound, three for "
                "a full success or a kill."
            ),
        ),
        "result": (
            _("Enter the result"),
            _("Roll your own dice: {of}."),
            _("Use any system that gives one of these results. [[Fate]] does the rest."),
        ),
        "save": (
            _("Pay Fate"),
            _("This is not his fate. It costs {of}: from time, or from distance?"),
            _(
                "While he has a point left on the track, Odysseus cannot be killed or held for "
                "good. The points spend themselves, and you choose only the axes."
            ),
        ),
        "award": (
            _("End the island and award points"),
            _("Is the island's story told?"),
            _(
                "Every other player gets a point of their choice, 1 [[Mortality]] if someone else "
                "used their [[Epithet]], and 1 [[Wanderlust]] if someone else used their "
                "[[Motivation]]."
            ),
        ),
        "spend": (_("Spend my points"), *_SPEND),
        "spend:seal": (_("Seal my orders"), *_SPEND),
        "tell": (
            _("It is told"),
            _GIVEN,
            _("Tell it aloud. If several of you caused it, agree on it together."),
        ),
        "tell:end": (
            _("End the voyage"),
            _GIVEN,
            _("You sealed his fate. The others may add details."),
        ),
        "welcome": (
            _("Bring them aboard"),
            _GIVEN,
            _("A [[recruit]] is made like any [[Mariner]], and is played by whoever answers here."),
        ),
        "join": (
            _("Join the voyage"),
            _(
                "Who joins? House rule: they give Odysseus an [[Epithet]] and a [[Motivation]], "
                "and bring a [[Mariner]]."
            ),
        ),
        "sit_out": (
            _("Sit out"),
            _(
                "Who sits out? House rule: the next player minds their [[Mariners|Mariner]], and "
                "their [[bank]] waits."
            ),
        ),
        "sit_in": (
            _("Come back in"),
            _("Who is back? They take up their [[Mariners|Mariner]] again."),
        ),
        "leave": (
            _("Leave the game"),
            _(
                "Who leaves for good? House rule: the next player takes their "
                "[[Mariners|Mariner]], who may then be written out."
            ),
        ),
        "write_out": (
            _("Write a Mariner out"),
            _("Their player has left. How do they leave the voyage?"),
        ),
        "notes": (_("Write the keeper's notes"),),
        "assign": (_("Hand over a character or the island"),),
        "correct": (_("Correct a Fate score"),),
        "condition": (_("Correct a wound or a departure"),),
        "points": (_("Correct a player's points"),),
        "reword": (_("Correct a name or a trait"),),
        "overrule": (_("Overrule the ship's course"),),
    }
)

WHERE_NEXT = _("You keep the next island. Where is it?")

# Fields that are the same whenever they are asked, and the labels of those that are not.
MARINERS = Number("mariners", _("Mariners that you will play"), 1, 3, 1)
NOTES = Text("notes", _("Notes that only you can see"), longest=limits.TEXT, long=True)
OWN_WORDS = Text("text", _("In your own words, if you like"), longest=limits.TEXT, long=True)
NEWCOMER = Text("name", _("The new player's name"), longest=limits.NAME)
SIZES = (
    Option("short", _("1 to 3"), _("The first advantage only")),
    Option("middling", _("4 to 6"), _("The first two advantages")),
    Option("long", _("7 or more"), _("All three advantages")),
)
_ROLES = (
    Option("active", _("Acts"), _("They make the attempt, or strike.")),
    Option("resisting", _("Resists"), _("It is done to them.")),
)
_STAKES = tuple(Option(value, *wording) for value, wording in terms.STAKES.items())
TERMS = (
    Pick("role", _("Their part"), _ROLES, "active"),
    Pick("stakes", _("At stake"), _STAKES, "passing"),
    Flag("injury", _("Injury is a risk"), note=_("[[Mortality]] may be spent.")),
    Flag("delay", _("Capture or delay is a risk"), note=_("[[Wanderlust]] may be spent.")),
    Number("strength", _("The island's extra dice"), -2, 6, 0),
)
_ENDINGS = (
    Option("both", _("Both"), _("He finds a home, and dies in it.")),
    Option("death", _("His death")),
    Option("settling", _("His settling")),
)
ENDING = Pick("ending", _("Both fates have come. Which is told?"), _ENDINGS, "both")
TRACK_OPTIONS = tuple(Option(track, fates.TRACK_NAMES[track]) for track in TRACKS)
_CHOICES = (Option("as-needed", _("Whichever I use")), *TRACK_OPTIONS)
CHOICE = Pick("choice", _("Your free point is"), _CHOICES, "as-needed")
BANKING = Pick("bank", _("Bank a new point"), (Option("none", _("No")), *TRACK_OPTIONS), "none")
EARNED = (
    Flag("epithet", _("Another player has used their Epithet here")),
    Flag("motivation", _("Another player has used their Motivation here")),
)
NEW_ISLAND, FREELY = Option("new", _("A new island")), Option("free", _("Neither: sail freely"))
# For each of an Epithet's places: its label as an advantage, as a trait, and for its kind.
PLACE_LABELS = {
    "first": (_("First advantage"), _("First trait"), _("The first is")),
    "second": (_("Second advantage"), _("Second trait"), _("The second is")),
    "third": (_("Third advantage"), _("Third trait"), _("The third is")),
}
LABELS = {
    "changes": _("What changes on the island?"),
    "uncharted": _("A new island, {n} away"),
    "island": _("A new island's name"),
    "sight": _("What the crew find there"),
    "tested": _("Who is tested"),
    "what": _("What is it about?"),
    "traits": _("What fits the moment"),
    "face": _("Dice that show {face}"),
    "result": _("The result for {name}"),
    "axes": _("Take {points} from"),
    "recruit": _("Recruit, for {cost} Wanderlust each"),
    "replace": _("Put these in place of my earlier notes"),
}

REFUSALS = {
    "both_sides": _("{name} cannot be on both sides of a conflict."),
    "mortality": _("[[Mortality]] buys dice only in combat or where injury is a risk."),
    "wanderlust": _("[[Wanderlust]] buys dice only where capture or delay is a risk."),
    "some_left": _("{name} can spend from 0 to {left} of {track}'s {axis}."),
    "none_left": _("{name} has none of {track}'s {axis} left to spend."),
    "some_held": _("You have at most {most} {track} to spend."),
    "none_held": _("You have no {track} to spend."),
    "faces": _("{rolls}. Enter one face, from 1 to 6, for each."),
    "no_bots": _("The computer cannot roll real dice, so it takes no seat in this game."),
    "recruited": _("Already recruited."),
    "ship_full": _("Every oar is taken."),
    "none_to_bank": _("You have no new {track} point to [[bank]]."),
    "too_dear": _("That takes {price}, and you have {funds}."),
    "bank_full": _("A [[bank]] holds at most {points}."),
    "over_cap": _("A [[Mariner]]'s [[Fate]] goes no higher than {cap},{cap}.").format(
        cap=MARINER_CAP
    ),
    "stays_aboard": _("Odysseus leaves the voyage only when one of his tracks reaches 0,0."),
}
