"""How to play, and every rule with its origin."""

from inglenook.fields import Flag, Number, Option, Pick
from inglenook.game import Ruling
from inglenook.games.wine_dark_sea.content import DEPARTED, LISTS, SHIPMATES, USES
from inglenook.games.wine_dark_sea.state import BERTHS, MOST_PLAYERS
from inglenook.games.wine_dark_sea.state.dice import BASE_DICE
from inglenook.games.wine_dark_sea.state.fate import MARINER_CAP
from inglenook.games.wine_dark_sea.translatable import _

TITLE = "Wine Dark Sea"
BLURB = _(
    "Tell the last voyage of Odysseus, island by island. Every escape draws his fate "
    "closer, and you decide together whether he dies or finds a home."
)
CREDIT = _(
    "Wine Dark Sea is by redivider, who posted its drafts on the Forge forum in 2005. "
    "The dice, the chart and the prompts are Inglenook's house additions."
)
CONTENT_NOTE = _(
    "Death, old age, violence, captivity and enslavement, and companions left behind. "
    "Players can doom one another's characters."
)
_CREWS = (
    Option("ready", _("Ready-made"), _("Epithets, Motivations and one Mariner each are dealt.")),
    Option("own", _("Make our own"), _("Each player writes theirs, starting from a prompt.")),
)
OPTIONS = (
    Pick("crew", _("Odysseus and the crew"), _CREWS, "ready"),
    *(field for pair in zip(LISTS, USES, strict=True) for field in pair),
    SHIPMATES,
    DEPARTED,
)

_CHAPTERS = {
    _("One more voyage"): (
        _(
            "Odysseus is old, home and restless, so he sails again. You tell the voyage "
            "together, aloud, an island at a time. Nobody wins. It ends when he dies or "
            "settles for good, and all of you have a hand in which, where and when."
        )
    ),
    _("Who plays what"): (
        _(
            "Each player gives Odysseus an Epithet and a Motivation, and plays one to three "
            "Mariners. On each island one player is the keeper, who describes the place and "
            "plays its people, and another plays Odysseus. Both jobs move round the table."
        )
    ),
    _("The Fate graph"): (
        _(
            "Everyone aboard has two fates. Mortality is how far off their death lies, and "
            "Wanderlust how far off the day they stop roaming. Each is a point on a graph: "
            "time across, distance up, both counted in islands. Sailing never moves it. Only "
            "spending does, and a point that stays out of the shaded edges is safe."
        )
    ),
    _("Conflicts"): (
        _(
            "When something is in doubt, the keeper calls for a roll and says what is at "
            "stake. Mark the traits that fit. Where injury is a risk you may spend Mortality, "
            "and where capture or delay is a risk, Wanderlust: two dice a point, gone win or "
            "lose. The game's text has no dice rules, so use our stand-in, where each island "
            "is harder than the last, or enter results from a system of your own."
        )
    ),
    _("Odysseus is spared"): (
        _(
            "A roll that would kill him, cripple him or hold him for ever costs him one or two "
            "points instead, and turns out better. Each escape brings his real end closer. "
            "Mariners get no such mercy."
        )
    ),
    _("After each island"): (
        _(
            "Everyone but the keeper gets a point, and more if another player used their "
            "Epithet or Motivation. In secret, each of you raises or lowers anyone's fate, "
            "recruits someone he met, or banks a point. Then the orders are opened together, "
            "and they add or cancel."
        )
    ),
    _("Zeros"): (
        _(
            "A Mariner at zero distance stays behind, at zero time goes on ahead, and at both "
            "dies or settles on the spot. Odysseus at zero distance cannot leave the island, "
            "and at zero time must sail straight to the fated one and wait there. When both "
            "axes of one track are at zero after the spending, those who put them there tell "
            "how the voyage ends."
        )
    ),
}
HOW_TO_PLAY = tuple(_CHAPTERS.items())

_TERMS = {
    _("Fate"): _(
        "How far off a character's two ends lie: death, and settling down. Each is a point "
        "on the graph, with a time and a distance counted in islands. Only spending moves "
        "it."
    ),
    _("Mortality"): _(
        "How far off death lies, in time and in distance. Spend it for dice where injury "
        "is a risk. With both at zero, the character dies."
    ),
    _("Wanderlust"): _(
        "How far off settling down lies, in time and in distance. Spend it for dice "
        "against capture or delay. With both at zero, the character stops roaming for "
        "good."
    ),
    _("keeper"): _(
        "The player who describes this island, plays its people and calls for rolls. The "
        "job moves on with each island."
    ),
    _("Epithet"): _(
        "A name that a character is known by, such as “the Sly”. Each of its traits adds "
        "or takes a die when it fits."
    ),
    _("Motivation"): _("One of Odysseus's reasons for sailing. It adds a die when it fits."),
    _("Mariner"): _(
        "One of the crew, played by one player. Fate does not save them as it does him."
    ),
    _("trait"): _(
        "One side of an Epithet, or a Motivation. If the table agrees that it fits the "
        "moment, it adds a die or takes one."
    ),
    _("hit"): _(
        "A die that shows 4 or more, unless the table chose another number. The side that "
        "acts needs more of them than the side that resists."
    ),
    _("orders"): _(
        "What you do with your points after an island. Everyone's are opened together, and "
        "they add up or cancel."
    ),
    _("bank"): _("Points kept for a later island's end. You may add one an island."),
    _("recruit"): _("Someone met on this island, who comes aboard as a Mariner if a player pays."),
    _("episode"): _("A further story on the same island, played while the ship cannot leave."),
}
GLOSSARY = tuple(_TERMS.items())

_DICE = Pick(
    "dice",
    _("Dice"),
    (
        Option("house", _("House dice"), _("The table rolls our stand-in for you.")),
        Option(
            "real", _("Real dice"), _("You roll the house dice yourselves, and tap in the faces.")
        ),
        Option("own", _("Our own system"), _("It counts bonus dice, and you enter the result.")),
    ),
    "house",
)
_LARGE_TABLE = Flag(
    "large_table", _("Start him farther from his fate with four or more players"), True
)
_SPENDING = Pick(
    "spending",
    _("Spending after an island"),
    (Option("sealed", _("Sealed")), Option("open", _("Open turns"), _("No device to pass round."))),
    "sealed",
)
_SPENT_OUT = Pick(
    "spent_out",
    _("A fatal roll with no points left ends the game"),
    (Option("at_once", _("At once")), Option("island_end", _("At the island's end"))),
    "at_once",
)

RULINGS = (
    Ruling(
        "fate",
        _("Two tracks of Fate"),
        _(
            "Mortality and Wanderlust are each a pair, time then distance, counted in islands. "
            "The score is their sum. They are least distances: at 1,1 or more, nothing comes "
            "by itself."
        ),
        "source",
    ),
    Ruling(
        "fate_for_dice",
        _("Fate buys dice"),
        _(
            "Before a roll, each point from either axis buys two dice and is lost. Mortality "
            "serves in combat and against injury; Wanderlust against capture, hindrance or "
            "pressure to stay."
        ),
        "source",
    ),
    Ruling(
        "saves",
        _("Saving Odysseus"),
        _(
            "In combat, 2 Mortality turn a kill into a wound, a last point turns it into a "
            "crippling, and 1 turns a crippling into a wound. In a conflict, 2 Mortality avert "
            "death and 2 Wanderlust avert captivity: his failure becomes a success, and a full "
            "success against him becomes partial. His player picks the axes."
        ),
        "source",
    ),
    Ruling(
        "awards",
        _("Points after an island"),
        _(
            "Each player but the keeper takes a point of their choice, 1 Mortality if another "
            "player got dice from their Epithet, and 1 Wanderlust if another got dice from "
            "their Motivation in a conflict."
        ),
        "source",
    ),
    Ruling(
        "uses",
        _("What points do"),
        _(
            "A point moves one axis of its track up or down, even below zero; Mariners stop at "
            "3,3. Wanderlust can also recruit someone Odysseus dealt with here. Points may be "
            "discarded, and one an island may be banked for a later island's end."
        ),
        "source",
    ),
    Ruling(
        "exits",
        _("Mariners at zero"),
        _(
            "Zero distance keeps a Mariner on the island, zero time sends them ahead, and both "
            "bring death or a new life at once. Those who spent the points narrate; the keeper "
            "does when a conflict left the zero and nobody mended it."
        ),
        "source",
    ),
    Ruling(
        "endgame",
        _("Odysseus at zero"),
        _(
            "Zero time sends the ship to an island exactly his distance away and holds it "
            "there. Zero distance holds it where it is. Both end the game, told by whoever "
            "made the last change."
        ),
        "source",
    ),
    Ruling(
        "muster",
        _("Making the crew"),
        _(
            "Each player gives Odysseus an Epithet and a Motivation; two players add a third "
            "of each together. An Epithet has three advantages or disadvantages. Each player "
            "has one to three Mariners, with a name, a profession and an Epithet."
        ),
        "author",
    ),
    Ruling(
        "dice",
        _("The dice are a stand-in"),
        _(
            "The game's text has no dice system. Ours, not playtested: each side rolls its "
            "dice, one more for an advantage or Motivation, one fewer for a disadvantage, "
            "never fewer than one. Each die hits or misses. The active side needs one hit more "
            "than the other for a partial success or a wound, two for a success or a "
            "crippling, three for a full success or a kill."
        ),
        "house",
        _DICE,
    ),
    Ruling(
        "base_dice",
        _("Dice a side"),
        _("With the house dice, each side starts from this many."),
        "house",
        Number("base_dice", _("Dice a side"), 1, 6, BASE_DICE),
    ),
    Ruling(
        "rising_sea",
        _("The rising sea"),
        _(
            "With the house dice, the island's side rolls two dice fewer on the first island, "
            "and one more with each island or episode after it, up to six extra. Calm home "
            "waters spare Odysseus an early end, and wild far ones draw his end on. Turn it "
            "off for a long voyage."
        ),
        "house",
        Flag("rising_sea", _("Make each island harder than the last"), True),
    ),
    Ruling(
        "odysseus_start",
        _("Odysseus's starting Fate"),
        _(
            "All four of his axes start here. The default aims at a voyage of five to nine "
            "islands; each step up adds about one."
        ),
        "house",
        Number("odysseus_start", _("Odysseus starts each axis at"), 1, 9, 4),
    ),
    Ruling(
        "large_table",
        _("A large table"),
        _(
            "More players have more points to bring his end about. With four or more, Odysseus "
            "starts with one more time on both tracks, and with five or more, one more "
            "distance too."
        ),
        "house",
        _LARGE_TABLE,
    ),
    Ruling(
        "mariner_start",
        _("The Mariners' starting Fate"),
        _("The author starts Mariners at 2,2 on both tracks. Recruits start the same."),
        "author",
        Number("mariner_start", _("Mariners start each axis at"), 1, MARINER_CAP, 2),
    ),
    Ruling(
        "syllables",
        _("Epithets sized by syllables"),
        _(
            "A variant: every Epithet has one disadvantage, and one advantage for up to three "
            "syllables, two for four to six, or three for more."
        ),
        "author",
        Flag("syllables", _("Size Epithets by syllables")),
    ),
    Ruling(
        "spending",
        _("Sealed or open spending"),
        _(
            "Orders are sealed and then netted, and all who lowered the fatal track narrate. "
            "In open turns, from the keeper's left, the last to lower it narrates Odysseus's "
            "end."
        ),
        "reading",
        _SPENDING,
    ),
    Ruling(
        "spent_out",
        _("Odysseus with nothing left"),
        _(
            "With no point to pay, the result stands, and death or captivity ends the game. A "
            "table may instead wait for the island's end, where points can still raise him."
        ),
        "reading",
        _SPENT_OUT,
    ),
    Ruling(
        "chart",
        _("The chart"),
        _(
            "Islands lie on a honeycomb that is charted as you sail. The ship may go to a new "
            "neighbour or to any charted island. A forced voyage charts the islands on its "
            "way, and the next keeper picks where it lands. Without a chart, distances are "
            "only narrated."
        ),
        "house",
        Flag("chart", _("Keep a chart of the islands"), True),
    ),
    Ruling(
        "roles",
        _("Who plays what"),
        _(
            "The keeper changes with each island, the next player takes Odysseus, and Mariners "
            "stay with their makers. The table may hand any of them over."
        ),
        "house",
    ),
    Ruling(
        "company",
        _("Joining, sitting out and leaving"),
        _(
            "Between islands, while two to {most} play. A newcomer gives Odysseus an Epithet "
            "and a Motivation and brings Mariners; his Fate does not change. Whoever goes "
            "hands their Mariners and their job to the next player, and earns nothing while "
            "away. Their gifts stay with Odysseus. Once they have left, their Mariners may be "
            "written out."
        ).format(most=MOST_PLAYERS),
        "house",
    ),
    Ruling(
        "sequel",
        _("Another voyage"),
        _(
            "A sequel tells of Odysseus afresh. The Mariners who outlasted the last voyage are "
            "aboard, healed and with a new Mariner's Fate, and count toward their players' "
            "Mariners."
        ),
        "house",
    ),
    Ruling(
        "below_zero",
        _("Below zero"),
        _(
            "A negative axis counts as zero, and must be climbed back. Conflicts spend only "
            "from positive axes, whatever the sum. Each axis is judged alone, and sailing "
            "moves neither."
        ),
        "reading",
    ),
    Ruling(
        "one_save",
        _("One save a roll"),
        _(
            "Saves are compulsory, once a roll, and for Odysseus alone. In a conflict his last "
            "point softens the result to a partial success. Both tracks may buy dice if both "
            "are at risk."
        ),
        "reading",
    ),
    Ruling(
        "wounds",
        _("Wounds and lost Mariners"),
        _(
            "Wounded and crippled are tags for the story. Death or captivity falls on an "
            "active side that fails, or a resisting side that meets a full success. A Mariner "
            "killed or taken is lost at once, and the keeper narrates. A stranger who is "
            "killed or taken cannot be recruited."
        ),
        "reading",
    ),
    Ruling(
        "which_exit",
        _("Which zero takes a Mariner"),
        _(
            "A Mariner at zero plays on until the spending is over, and then leaves play even "
            "if the ship stays. Two zero axes beat one, then Mortality beats Wanderlust; the "
            "narrator may blend them. At zero Wanderlust distance they stay to settle, not to "
            "die."
        ),
        "reading",
    ),
    Ruling(
        "cap_and_bank",
        _("The cap and the bank"),
        _(
            "The Mariners' cap applies to each axis after netting, and the excess is lost. "
            "Odysseus has none. A bank has one limit for all its points, keeps their kinds, "
            "and may all go at once."
        ),
        "reading",
    ),
    Ruling(
        "keepers_share",
        _("The keeper's share"),
        _(
            "The keeper earns nothing but may spend their bank. With two players the keeper "
            "does earn for their Epithet and Motivation. Each counts once an island; your own "
            "use, a disadvantage and the joint pair earn nothing."
        ),
        "reading",
    ),
    Ruling(
        "recruits",
        _("Recruits"),
        _(
            "One player pays the whole price, from the bank if need be. A stranger joins once, "
            "even if two pay, and their Fate can be moved from the next island on."
        ),
        "reading",
    ),
    Ruling(
        "berths",
        _("A full ship"),
        _("While {berths} or more Mariners are aboard, nobody can be recruited.").format(
            berths=BERTHS
        ),
        "house",
    ),
    Ruling(
        "pinned",
        _("Being pinned"),
        _(
            "A forced voyage is made once and leaves his distance as it was. If the tracks "
            "give different orders Mortality wins, unless the table overrules it."
        ),
        "reading",
    ),
    Ruling(
        "episodes",
        _("While the ship cannot leave"),
        _(
            "Points come only at an island's end, so the text would leave a pinned ship stuck. "
            "Play a new episode on the same island, with a new keeper and new awards."
        ),
        "house",
    ),
    Ruling(
        "the_end",
        _("When it ends"),
        _(
            "One track at 0,0 after the spending is enough. If a conflict alone brought it "
            "there, the player who last spent his points narrates. If both tracks end, the "
            "narrators choose one or join them."
        ),
        "reading",
    ),
    Ruling(
        "hit",
        _("What hits"),
        _("With the house dice or real ones, this face and any above it. It is usually 4."),
        "house",
        Number("hit", _("The lowest face that hits"), 2, 6, 4),
    ),
    Ruling(
        "bank",
        _("The size of a bank"),
        _("Usually three points."),
        "source",
        Number("bank", _("Points that a bank holds"), 0, 9, 3),
    ),
    Ruling(
        "recruit_cost",
        _("The cost of a recruit"),
        _("Usually two Wanderlust."),
        "source",
        Number("recruit_cost", _("Wanderlust for a recruit"), 1, 6, 2),
    ),
)
