"""What a table may choose, each rule with its origin, and how to play."""

from inglenook.basics.answers import Answers
from inglenook.fields import Field, Flag, Number, Option, Pick, Rows, Text
from inglenook.game import Ruling
from inglenook.games.dance.content import SKINS
from inglenook.games.dance.translatable import _

BLURB = _(
    "A duel, an argument or a courtship for two. Choose in secret, move together, and "
    "see whose Will gives out."
)
CREDIT = _("DANCE is by an unknown author. These rules follow its manual, in our own words.")
CONTENT_NOTE = _(
    "Conflict between two people: a bloodless sword fight, a quarrel or a gentle "
    "courtship, as you choose. The wording is fit for a classroom."
)

_USUAL = Answers({"earth": 10, "air": 6, "fire": 6, "water": 4})

OPTIONS: tuple[Field, ...] = (
    Pick(
        "skin",
        _("The dance stands for"),
        tuple(Option(name, skin.label) for name, skin in SKINS.items()),
        "duel",
    ),
    Pick(
        "mode",
        _("Played as"),
        (
            Option("contest", _("A contest"), _("Outlast the other dancer.")),
            Option("collaboration", _("A collaboration"), _("Be spent on the very same turn.")),
        ),
        "contest",
    ),
    Text(
        "context",
        _("In your own words"),
        longest=120,
        note=_("Optional. It opens the story: “Haggling over a goat”, say."),
    ),
    Rows(
        "elements",
        _("Elements"),
        (
            Number("earth", _("Earth (Will)"), 1, 99, 10),
            Number("air", _("Air (Calm)"), 0, 99, 6),
            Number("fire", _("Fire (Heat)"), 0, 99, 6),
            Number("water", _("Water (Balance)"), 1, 99, 4),
        ),
        2,
        2,
        (_USUAL, _USUAL),
        (_("First dancer"), _("Second dancer")),
        note=_("Earth bounds Will, Air bounds Calm, Fire bounds Heat and Water bounds Balance."),
    ),
    Number("small", _("A Small effect"), 0, 20, 1),
    Number("medium", _("A Medium effect"), 0, 20, 2),
    Number("large", _("A Large effect"), 0, 20, 4),
    Number("distance", _("Starting Distance"), 0, 20, 2),
)


_LEAN = Pick(
    "lean",
    _("Balance after a step"),
    (
        Option("advance_back", _("Advance lowers, Retreat raises")),
        Option("advance_forward", _("Advance raises, Retreat lowers")),
        Option("both_back", _("Both lower it")),
    ),
    "advance_back",
)
RULINGS = (
    Ruling(
        "secret_choice",
        _("Choosing"),
        _(
            "Each turn both dancers pick one of six actions unseen, never the one they took "
            "last. The two happen together, and nothing is left to chance."
        ),
        "source",
    ),
    Ruling(
        "spill_over",
        _("Spill-over"),
        _(
            "Will stops at Earth and Calm at Air. Calm under 0, Heat outside 0 to Fire, and "
            "Balance further from 0 than Water all harm Will."
        ),
        "source",
    ),
    Ruling(
        "frict",
        _("A Frict"),
        _(
            "The cooler dancer takes Medium Heat, and the one with less Will loses Small "
            "Balance. Then each takes Heat by balance: Small for the better, Large for the "
            "worse, Medium if level. Better means nearer to 0 as a share of Water, before this "
            "turn's steps."
        ),
        "source",
    ),
    Ruling(
        "endings",
        _("Endings"),
        _(
            "The dance ends when a dancer is spent or quits. Two spent on one turn is a draw, "
            "and the best end to a collaboration. What any ending means is for the players to "
            "say."
        ),
        "source",
    ),
    Ruling(
        "spent_at_zero",
        _("When a dancer is spent"),
        _("The text says both at 0 Will and under 0. We play under 0, as its formal rules do."),
        "house",
        Flag("spent_at_zero", _("A dancer is spent at 0 Will")),
    ),
    Ruling(
        "lean",
        _("Which way a step leans"),
        _(
            "The text gives the signs in ways that disagree. We have Advance lower Balance and "
            "Retreat raise it, so that a Jest nudges its target to Advance."
        ),
        "house",
        _LEAN,
    ),
    Ruling(
        "starting_values",
        _("Starting values"),
        _(
            "The text gives none. Ours are Earth 10, Air 6, Fire 6 and Water 4, with Will and "
            "Calm full, Heat and Balance at 0, and a Distance of 2."
        ),
        "house",
    ),
    Ruling(
        "order",
        _("The order of a turn"),
        _(
            "Steps come first, one pace each, and the dancers never cross. Every comparison "
            "uses the numbers from the start of the turn, exactly, and a tie on Heat or Will "
            "does nothing. All changes are then added up. Whatever does not fit comes off "
            "Will, point for point, and the stat stays at its limit."
        ),
        "house",
    ),
    Ruling(
        "fricts_stack",
        _("Two Fricts in a turn"),
        _("If both actions land they make one Frict, which heats each dancer once at most."),
        "house",
        Flag("fricts_stack", _("Each action that lands makes its own Frict")),
    ),
    Ruling(
        "own_touch",
        _("Your own Touch"),
        _("It gives you no Heat at all, but still shakes your Balance if you have less Will."),
        "house",
    ),
    Ruling(
        "push",
        _("In contact"),
        _(
            "An Advance at Distance 0 costs Calm and makes a Frict, with no lean of its own. "
            "Standing in contact with no Advance makes none."
        ),
        "house",
    ),
    Ruling(
        "retreat_escapes",
        _("Retreating from a push"),
        _("An Advance and a Retreat cancel out, so a dancer in contact is followed and caught."),
        "house",
        Flag("retreat_escapes", _("A Retreat escapes a push")),
    ),
    Ruling(
        "evading",
        _("Evading"),
        _(
            "An evaded Advance still moves, and an evaded action is still paid for. An Evade "
            "fails unless the other action would have connected."
        ),
        "house",
    ),
    Ruling(
        "cold_breath_hurts",
        _("Breathing with no Heat"),
        _("Breathe takes Heat under 0, and that spill cancels the Will that it restores."),
        "house",
        Flag("cold_breath_hurts", _("Heat under 0 costs Will"), True),
    ),
    Ruling(
        "breathing",
        _("Breathing"),
        _(
            "Balance stops at 0 and does not swing past it. An interrupted breather takes the "
            "Frict. A Touch that falls short interrupts nothing."
        ),
        "house",
    ),
    Ruling(
        "jesting",
        _("Jesting"),
        _(
            "A Jest carries any distance, is paid for even when it falls flat, and lands even "
            "when the jester is hit."
        ),
        "house",
    ),
    Ruling(
        "short_of_calm",
        _("Acting without Calm"),
        _("Any action may be taken with too little Calm. Will pays the rest."),
        "house",
    ),
    Ruling(
        "flight",
        _("Flight"),
        _(
            "Going past the greatest Distance is a draw, laid to whoever Retreated. A dancer "
            "spent on the same turn counts first. The text describes this but marks it unbuilt."
        ),
        "house",
        Flag("flight", _("The dance can end in a Flight"), True),
    ),
    Ruling(
        "max_distance",
        _("The size of the stage"),
        _("The text leaves the greatest Distance open. Ours is 6."),
        "house",
        Number("max_distance", _("Greatest Distance"), 1, 20, 6),
    ),
    Ruling(
        "mutual_stop",
        _("Stopping"),
        _(
            "There is no turn limit. Either dancer may offer to stop, and the dance ends if "
            "the other agrees. The computer always agrees."
        ),
        "house",
    ),
    Ruling(
        "open_numbers",
        _("What is secret"),
        _("Only an action that has been chosen and not yet played. All numbers are public."),
        "house",
    ),
    Ruling(
        "touch_reach",
        _("The reach of a Touch"),
        _("A Touch lands if the turn ends within this Distance, which is usually 1."),
        "source",
        Number("touch_reach", _("A Touch reaches"), 0, 5, 1),
    ),
)
HOW_TO_PLAY = (
    (
        _("The idea"),
        _(
            "Two people circle each other in a duel, an argument, a courtship or anything else "
            "you agree on. In a contest, wear down the other dancer's Will before yours gives "
            "out. In a collaboration, try to run out on the very same turn. There are no dice, "
            "only guessing what the other will do."
        ),
    ),
    (
        _("A turn"),
        _(
            "Each of you secretly picks one of six actions, and both happen at once. You "
            "cannot repeat your last action, so you always know one thing that the other will "
            "not do."
        ),
    ),
    (
        _("Four gauges"),
        _(
            "Will keeps you in the dance: under 0, you are spent. Calm pays for actions. Heat "
            "is what the other dancer does to you. Balance is best at 0. When Calm runs out, "
            "Heat overflows or Balance tips past its limit, the excess comes off your Will."
        ),
    ),
    (
        _("Getting close"),
        _(
            "Advance closes the Distance by 1 and Retreat opens it by 1. Each costs 1 Calm and "
            "tips your Balance. An Advance that ends at Distance 0 makes a Frict, a clash that "
            "heats you both. Touch costs 2 Calm, and if the turn ends at Distance 0 or 1 it "
            "makes a Frict that heats only the other dancer."
        ),
    ),
    (
        _("Who wins a Frict"),
        _(
            "The better-balanced dancer takes 1 Heat and the other 4, or 2 each if level. "
            "Whoever was cooler takes 2 more, so a little Heat protects you. Whoever has less "
            "Will is also knocked back 1 Balance."
        ),
    ),
    (
        _("Defending and teasing"),
        _(
            "Evade stops a Frict and earns 1 Calm, but costs 2 if nothing was coming. Breathe "
            "refills Calm, restores 1 Will, sheds 1 Heat and steadies you, but a Frict cuts it "
            "down to 4 Calm and nothing else. Jest costs 2 Calm and adds 1 Heat and 1 Balance "
            "from any distance. It adds 3 Heat to someone who Retreats or Evades, and does "
            "nothing to someone who Breathes."
        ),
    ),
    (
        _("The end"),
        _(
            "The dance ends when someone is spent, when the Distance passes 6 (a Flight, which "
            "is a draw), when someone quits, or when you both agree to stop. Then say together "
            "what that ending means in your story. Every number here is the usual one, and "
            "set-up can change it."
        ),
    ),
)

GLOSSARY = (
    (
        _("Will"),
        _(
            "What keeps you in the dance. You lose it by running out of Calm, by taking "
            "too much Heat and by tipping too far off Balance."
        ),
    ),
    (
        _("Calm"),
        _("What your actions cost. Breathe refills it. When it runs out, Will pays instead."),
    ),
    (
        _("Heat"),
        _("What the other dancer's hits and Jests do to you. Past its limit it costs Will."),
    ),
    (
        _("Balance"),
        _(
            "How far you lean. Nearer to 0 is better in a Frict. Past its limit, either "
            "way, it costs Will."
        ),
    ),
    (
        _("Distance"),
        _("The paces between you. An Advance connects at 0, and a Touch from a little further."),
    ),
    (
        _("Frict"),
        _(
            "A clash: an Advance or a Touch that connects. It gives Heat, most of all to a "
            "dancer who is cooler or worse balanced."
        ),
    ),
    (_("Flight"), _("Retreating off the stage. It ends the dance in a draw.")),
    (_("spent"), _("Out of Will. It ends the dance.")),
)
