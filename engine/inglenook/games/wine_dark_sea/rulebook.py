"""How to play, and every rule with its origin."""

from __future__ import annotations

from inglenook.fields import Flag, Number, Option, Pick
from inglenook.game import Ruling
from inglenook.games.wine_dark_sea.dice import BASE_DICE
from inglenook.games.wine_dark_sea.fate import MARINER_CAP
from inglenook.games.wine_dark_sea.state import BERTHS

HOW_TO_PLAY = (
    (
        "One more voyage",
        "Odysseus is old, home and restless, so he sails again. You tell the voyage together, "
        "aloud, an island at a time. Nobody wins. It ends when he dies or settles for good, and "
        "all of you have a hand in which, where and when.",
    ),
    (
        "Who plays what",
        "Each player gives Odysseus an Epithet and a Motivation, and plays one to three Mariners. "
        "On each island one player is the keeper, who describes the place and plays its people, "
        "and another plays Odysseus. Both jobs move round the table.",
    ),
    (
        "The Fate graph",
        "Everyone aboard has two fates. Mortality is how far off their death lies, and Wanderlust "
        "how far off the day they stop roaming. Each is a point on a graph: time across, distance "
        "up, both counted in islands. Sailing never moves it. Only spending does, and a point "
        "that stays out of the shaded edges is safe.",
    ),
    (
        "Conflicts",
        "When something is in doubt, the keeper calls for a roll and says what is at stake. Mark "
        "the traits that fit. Where injury is a risk you may spend Mortality, and where capture "
        "or delay is a risk, Wanderlust: two dice a point, gone win or lose. The game's text has "
        "no dice rules, so use our stand-in, where each island is harder than the last, or enter "
        "results from a system of your own.",
    ),
    (
        "Odysseus is spared",
        "A roll that would kill him, cripple him or hold him for ever costs him one or two points "
        "instead, and turns out better. Each escape brings his real end closer. Mariners get no "
        "such mercy.",
    ),
    (
        "After each island",
        "Everyone but the keeper gets a point, and more if another player used their Epithet or "
        "Motivation. In secret, each of you raises or lowers anyone's fate, recruits someone he "
        "met, or banks a point. Then the orders are opened together, and they add or cancel.",
    ),
    (
        "Zeros",
        "A Mariner at zero distance stays behind, at zero time goes on ahead, and at both dies or "
        "settles on the spot. Odysseus at zero distance cannot leave the island, and at zero time "
        "must sail straight to the fated one and wait there. When both axes of one track are at "
        "zero after the spending, those who put them there tell how the voyage ends.",
    ),
)

_SOURCE = (
    Ruling(
        "fate",
        "Two tracks of Fate",
        "Mortality and Wanderlust are each a pair, time then distance, counted in islands. The "
        "score is their sum. They are least distances: at 1,1 or more, nothing comes by itself.",
        "source",
    ),
    Ruling(
        "fate_for_dice",
        "Fate buys dice",
        "Before a roll, each point from either axis buys two dice and is lost. Mortality serves "
        "in combat and against injury; Wanderlust against capture, hindrance or pressure to stay.",
        "source",
    ),
    Ruling(
        "saves",
        "Saving Odysseus",
        "In combat, 2 Mortality turn a kill into a wound, a last point turns it into a crippling, "
        "and 1 turns a crippling into a wound. In a conflict, 2 Mortality avert death and 2 "
        "Wanderlust avert captivity: his failure becomes a success, and a full success against "
        "him becomes partial. His player picks the axes.",
        "source",
    ),
    Ruling(
        "awards",
        "Points after an island",
        "Each player but the keeper takes a point of their choice, 1 Mortality if another player "
        "got dice from their Epithet, and 1 Wanderlust if another got dice from their Motivation "
        "in a conflict.",
        "source",
    ),
    Ruling(
        "uses",
        "What points do",
        "A point moves one axis of its track up or down, even below zero; Mariners stop at 3,3. "
        "Two Wanderlust recruit someone Odysseus dealt with here. Points may be discarded, and "
        "one an island may be banked, up to three, for a later island's end.",
        "source",
    ),
    Ruling(
        "exits",
        "Mariners at zero",
        "Zero distance keeps a Mariner on the island, zero time sends them ahead, and both bring "
        "death or a new life at once. Those who spent the points narrate; the keeper does when a "
        "conflict left the zero and nobody mended it.",
        "source",
    ),
    Ruling(
        "endgame",
        "Odysseus at zero",
        "Zero time sends the ship to an island exactly his distance away and holds it there. Zero "
        "distance holds it where it is. Both end the game, told by whoever made the last change.",
        "source",
    ),
    Ruling(
        "muster",
        "Making the crew",
        "Each player gives Odysseus an Epithet and a Motivation; two players add a third of each "
        "together. An Epithet has three advantages or disadvantages. Each player has one to three "
        "Mariners, with a name, a profession and an Epithet.",
        "author",
    ),
)

_CHOICES = (
    Ruling(
        "dice",
        "The dice are a stand-in",
        "The game's text has no dice system. Ours, not playtested: each side rolls its dice, one "
        "more for an advantage or Motivation, one fewer for a disadvantage, never fewer than one. "
        "A 4, 5 or 6 hits. The active side needs one hit more than the other for a partial "
        "success or a wound, two for a success or a crippling, three for a full success or a kill.",
        "house",
        Pick(
            "dice",
            "Dice",
            (
                Option("house", "House dice", "The table rolls our stand-in for you."),
                Option("own", "Our own system", "It counts bonus dice, and you enter the result."),
            ),
            "house",
        ),
    ),
    Ruling(
        "base_dice",
        "Dice a side",
        "With the house dice, each side starts from this many.",
        "house",
        Number("base_dice", "Dice a side", 1, 6, BASE_DICE),
    ),
    Ruling(
        "rising_sea",
        "The rising sea",
        "With the house dice, the island's side rolls two dice fewer on the first island, and one "
        "more with each island or episode after it, up to six extra. Calm home waters spare "
        "Odysseus an early end, and wild far ones draw his end on. Turn it off for a long voyage.",
        "house",
        Flag("rising_sea", "Make each island harder than the last", True),
    ),
    Ruling(
        "odysseus_start",
        "Odysseus's starting Fate",
        "All four of his axes start here. The default aims at a voyage of five to nine islands; "
        "each step up adds about one.",
        "house",
        Number("odysseus_start", "Odysseus starts each axis at", 1, 9, 4),
    ),
    Ruling(
        "large_table",
        "A large table",
        "More players have more points to bring his end about. With four or more, Odysseus starts "
        "with one more time on both tracks, and with five or more, one more distance too.",
        "house",
        Flag("large_table", "Start him farther from his fate with four or more players", True),
    ),
    Ruling(
        "mariner_start",
        "The Mariners' starting Fate",
        "The author starts Mariners at 2,2 on both tracks. Recruits start the same.",
        "author",
        Number("mariner_start", "Mariners start each axis at", 1, MARINER_CAP, 2),
    ),
    Ruling(
        "syllables",
        "Epithets sized by syllables",
        "A variant: every Epithet has one disadvantage, and one advantage for up to three "
        "syllables, two for four to six, or three for more.",
        "author",
        Flag("syllables", "Size Epithets by syllables"),
    ),
    Ruling(
        "spending",
        "Sealed or open spending",
        "Orders are sealed and then netted, and all who lowered the fatal track narrate. In open "
        "turns, from the keeper's left, the last to lower it narrates Odysseus's end.",
        "reading",
        Pick(
            "spending",
            "Spending after an island",
            (Option("sealed", "Sealed"), Option("open", "Open turns", "No device to pass round.")),
            "sealed",
        ),
    ),
    Ruling(
        "spent_out",
        "Odysseus with nothing left",
        "With no point to pay, the result stands, and death or captivity ends the game. A table "
        "may instead wait for the island's end, where points can still raise him.",
        "reading",
        Pick(
            "spent_out",
            "A fatal roll with no points left ends the game",
            (Option("at_once", "At once"), Option("island_end", "At the island's end")),
            "at_once",
        ),
    ),
    Ruling(
        "chart",
        "The chart",
        "Islands lie on a honeycomb that is charted as you sail. The ship may go to a new "
        "neighbour or to any charted island. A forced voyage charts the islands on its way, and "
        "the next keeper picks where it lands. Without a chart, distances are only narrated.",
        "house",
        Flag("chart", "Keep a chart of the islands", True),
    ),
)

_GAPS = (
    Ruling(
        "roles",
        "Who plays what",
        "The keeper changes with each island, the next player takes Odysseus, and Mariners stay "
        "with their makers. The table may hand any of them over.",
        "house",
    ),
    Ruling(
        "below_zero",
        "Below zero",
        "A negative axis counts as zero, and must be climbed back. Conflicts spend only from "
        "positive axes, whatever the sum. Each axis is judged alone, and sailing moves neither.",
        "reading",
    ),
    Ruling(
        "one_save",
        "One save a roll",
        "Saves are compulsory, once a roll, and for Odysseus alone. In a conflict his last point "
        "softens the result to a partial success. Both tracks may buy dice if both are at risk.",
        "reading",
    ),
    Ruling(
        "wounds",
        "Wounds and lost Mariners",
        "Wounded and crippled are tags for the story. Death or captivity falls on an active side "
        "that fails, or a resisting side that meets a full success. A Mariner killed or taken is "
        "lost at once, and the keeper narrates. A stranger slain in combat cannot be recruited.",
        "reading",
    ),
    Ruling(
        "which_exit",
        "Which zero takes a Mariner",
        "A Mariner at zero plays on until the spending is over, and then leaves play even if the "
        "ship stays. Two zero axes beat one, then Mortality beats Wanderlust; the narrator may "
        "blend them. At zero Wanderlust distance they stay to settle, not to die.",
        "reading",
    ),
    Ruling(
        "cap_and_bank",
        "The cap and the bank",
        "The Mariners' cap applies to each axis after netting, and the excess is lost. Odysseus "
        "has none. A bank holds three points in all, keeps their kinds, and may all go at once.",
        "reading",
    ),
    Ruling(
        "keepers_share",
        "The keeper's share",
        "The keeper earns nothing but may spend their bank. With two players the keeper does earn "
        "for their Epithet and Motivation. Each counts once an island; your own use, a "
        "disadvantage and the joint pair earn nothing.",
        "reading",
    ),
    Ruling(
        "recruits",
        "Recruits",
        "One player pays the whole price, from the bank if need be. A stranger joins once, even "
        "if two pay, and their Fate can be moved from the next island on.",
        "reading",
    ),
    Ruling(
        "berths",
        "A full ship",
        f"While {BERTHS} or more Mariners are aboard, nobody can be recruited.",
        "house",
    ),
    Ruling(
        "pinned",
        "Being pinned",
        "A forced voyage is made once and leaves his distance as it was. If the tracks give "
        "different orders Mortality wins, unless the table overrules it.",
        "reading",
    ),
    Ruling(
        "episodes",
        "While the ship cannot leave",
        "Points come only at an island's end, so the text would leave a pinned ship stuck. Play "
        "a new episode on the same island, with a new keeper and new awards.",
        "house",
    ),
    Ruling(
        "the_end",
        "When it ends",
        "One track at 0,0 after the spending is enough. If a conflict alone brought it there, the "
        "player who last spent his points narrates. If both tracks end, the narrators choose one "
        "or join them.",
        "reading",
    ),
)

RULINGS = (*_SOURCE, *_CHOICES, *_GAPS)
