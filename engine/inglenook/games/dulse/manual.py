"""The set-up options, the rules page and the origin of each ruling."""

from inglenook.basics import limits
from inglenook.basics.answers import Answers
from inglenook.fields import Field, Flag, Number, Option, Pick, Rows, Text
from inglenook.game import Ruling
from inglenook.games.dulse.content import CASTS, DULSE, EVENTS, SEATS
from inglenook.messages import listed
from inglenook.toolkit.typed_text import departed

BLURB = (
    "Four lifelong friends, five events that change them, and a choice between love and "
    "honor. A story told aloud, with no dice and no winner."
)
CONTENT_NOTE = (
    "The story includes a killing, a childbirth and a betrayal, and may touch on "
    "desire and cruelty between friends. Agree first on what to leave out."
)
CREDIT = (
    "Dulse is by Jason Morningstar (Game Chef 2008, version 1.6; original art by Donna K. Fitch), "
    "under CC BY 3.0: https://creativecommons.org/licenses/by/3.0/. "
    "This is an adaptation, with our own words and pictures."
)


def _own(name: str, label: str, fields: tuple[Text, ...], rows: tuple[str, ...], note: str) -> Rows:
    """Blank rows, for a group to write over the usual ones."""
    blanks = (Answers({field.name: "" for field in fields}),) * len(rows)
    return Rows(name, label, fields, len(rows), len(rows), blanks, rows, note=note)


OWN_EVENTS = _own(
    "own_events",
    "Your own events",
    (
        Text("title", "Title", longest=40),
        Text("question", "The question that it must answer", longest=160),
        Text("image", "The opening image", longest=600, long=True),
    ),
    tuple(
        f"In place of {event.title} ({listed([seat.title() for seat in event.featured])})"
        for event in EVENTS.values()
    ),
    note="Each features the same characters as the one it replaces, so that everyone still ends "
    "with ten tokens. A new title needs its question. A blank row keeps the usual event.",
)

OPTIONS: tuple[Field, ...] = (
    Pick(
        "cast",
        "The cast",
        tuple(
            Option(key, label, ", ".join(name for name, _ in parts))
            for key, (label, parts) in CASTS.items()
        ),
        "classic",
        note="Four players take the four characters in this order.",
    ),
    Pick(
        "ideals",
        "The two ideals",
        (
            Option("love-honor", "Love and honor"),
            Option("peace-freedom", "Peace and freedom"),
            Option("mercy-justice", "Mercy and justice", "With house epilogues"),
        ),
        "love-honor",
        note="In this story, nobody can have both.",
    ),
    Text("setting", "Where and when?", longest=600, note="Any setting works."),
    Number("minutes", "Minutes an event", 0, 60, 0, note="A gentle timer. 0 leaves it off."),
    Pick(
        "shared",
        "With three or five players, who is shared?",
        tuple(Option(seat, seat.title()) for seat in SEATS),
        DULSE,
        note="A fifth player joins this character. Three players take the other three in order.",
    ),
    Pick(
        "spare",
        "With three players, who plays the shared character?",
        (
            Option("everyone", "All three"),
            Option("first", "The first player"),
            Option("second", "The second player"),
            Option("third", "The third player"),
        ),
        "everyone",
    ),
    _own(
        "own_cast",
        "Your own cast",
        (Text("name", "Name", longest=limits.NAME), Text("role", "Role", longest=limits.NAME)),
        ("In place of Arras", "In place of Baston", "In place of Calla", "In place of Dulse"),
        note="Whatever you leave blank comes from the chosen cast.",
    ),
    _own(
        "own_ideals",
        "Your own ideals",
        (Text("name", "Ideal", longest=24),),
        ("The first ideal", "The second ideal"),
        note="Two good things that rule each other out. Leave them blank to keep the chosen pair.",
    ),
    _own(
        "own_outcomes",
        "Your own epilogues",
        (Text("text", "How the life turns out", longest=600, long=True),),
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
    ),
    OWN_EVENTS,
    departed(),
)

HOW_TO_PLAY = (
    (
        "Four lives",
        "You play four people who grew up together, with Dulse at the centre. You tell their "
        "story aloud, over one to four hours. Nobody runs the game, nothing is rolled and nobody "
        "wins. Four players is best; with fewer or with five, you share characters. Other people "
        "may pass through the story, but none of them gets a name.",
    ),
    (
        "Fill the wheel",
        "Nine arrows say how the four feel about each other. Starting with Dulse, take turns to "
        "give any empty arrow a verb. The spokes are mutual, and the arrows round the rim run one "
        "way. Each of the eight verbs is used once; then Dulse repeats one. Talk over what it all "
        "means before you go on.",
    ),
    (
        "Play five events",
        "A wedding, a betrayal, a birth, a secret and a killing happen in any order. Dulse frames "
        "the first and the last, and the others frame one each. The framer says where and when "
        "it happens; then everyone plays it out, around the featured characters, until its "
        "question has an answer. Settle disagreements by asking what would reveal the most.",
    ),
    (
        "Give tokens",
        "Two ideals, such as love and honor, pull against each other. After an event, each player "
        "gives one ideal to one featured character and the other ideal to the other. The Wedding "
        "features everyone, so there you keep one token and pass the other to the next character.",
    ),
    (
        "Rewrite the wheel",
        "After the tokens, you may change the verb on one of your own character's arrows, and "
        "the game is better if you do. Dulse can only propose a change: the other player has "
        "the last word.",
    ),
    (
        "Tell the epilogues",
        "Everyone ends with ten tokens, and their mix suggests how the rest of that life goes. "
        "Eight or nine of one ideal is a happy end. All ten is ruin, and anything near the middle "
        "is sad. Tell your character's epilogue, and change the fate if it does not fit. The "
        "numbers here are the usual ones: house rules can change how many verbs differ and how "
        "many rewrites you get.",
    ),
)

# fmt: off
RULINGS = (
    Ruling("picks", "Filling the wheel",
           "Picks go round from Dulse, who also makes the ninth. Anyone may fill any empty arrow. "
           "Only the ninth pick can make two opposite arrows match.", "source"),
    Ruling("unique_verbs", "Each verb once",
           "The first eight picks use eight different verbs, as they do in the author's example.",
           "reading"),
    Ruling("events", "Five events",
           "Each event happens once, in any order. Dulse frames the first and the last. Once the "
           "question is answered, anyone may end the event. No rule settles conflicts.", "source"),
    Ruling("framers", "Who frames next",
           "Any character who has not yet framed may take the second, third or fourth event. The "
           "fifth is whichever is left.", "reading"),
    Ruling("free_answers", "Any answer will do",
           "The featured characters are at the heart of an event, but they need not be the ones "
           "who marry, give birth or die.", "reading"),
    Ruling("tokens", "Tokens",
           "Every player gives one ideal to each of the featured pair. After the Wedding each "
           "keeps one and passes the other on. Ten tokens then point to one of seven epilogues, "
           "which a player or the group may rewrite.", "source"),
    Ruling("tokens_by_character", "Tokens go by character",
           "Each of the four characters gives one pair, however many people play, so that "
           "everyone ends with ten.", "reading"),
    Ruling("wedding_pass", "The Wedding's pass",
           "Tokens pass from Arras to Baston to Calla to Dulse to Arras, whatever you rename "
           "them.", "reading"),
    Ruling("sealed_tokens", "Open or sealed gifts",
           "Tokens are given openly, in any order, as in the author's example. Sealing is our "
           "variant: each player chooses in secret, and all four gifts are shown together.",
           "house", Flag("sealed_tokens", "Give tokens in secret")),
    Ruling("pocketed_tokens", "Tokens in the pocket",
           "Totals lie on the table. If pocketed, you see each gift, but only your own total "
           "until the epilogues, and a swap of tokens by correction waits until then.",
           "reading", Flag("pocketed_tokens", "Keep totals out of sight")),
    Ruling("rewrites", "What a rewrite may change",
           "One of your own outgoing arrows, or your tie with Dulse, to any of the eight verbs. "
           "It may make opposite arrows match.", "reading"),
    Ruling("rewrite_timing", "When to rewrite",
           "After the tokens of every event, the fifth included.", "reading"),
    Ruling("last_word", "The last word",
           "Dulse proposes and the partner accepts or declines; the partner may also change the "
           "tie unasked. A declined proposal does not use up Dulse's rewrite, nor an accepted one "
           "the partner's.", "reading"),
    Ruling("departed", "The dead and departed",
           "They still frame, give and receive tokens, and have an epilogue, told as a legacy. "
           "Their events still turn on them, as a ghost, a flashback or a memory.", "reading"),
    Ruling("sharing", "Sharing characters",
           "There are always four characters. With three or five players one is shared, and any "
           "sharer may act for it. Two players take two each; one takes all four.", "reading"),
    Ruling("house_epilogues", "Epilogues for other ideals",
           "The epilogues for mercy and justice, and those that fill in for a pair of your own, "
           "are ours. So are the suggested answers and the narrator's sentences.", "house"),
    Ruling("heirs", "A sequel",
           "The living keep their names and roles, and an heir replaces each who is gone. The "
           "wheel starts empty.", "house"),
    Ruling("timer", "The timer",
           "If you set one, it counts down during each event. It never ends the event.", "house"),
    Ruling("different_verbs", "Picks that need a new verb",
           "Usually the first eight. With fewer, a wheel can hold one feeling many times.",
           "reading", Number("different_verbs", "Picks that need a new verb", 1, 8, 8)),
    Ruling("rewrites_each", "Rewrites after an event",
           "Usually one for each character. With none, the wheel never changes.",
           "source", Number("rewrites_each", "Rewrites for each character", 0, 3, 1)),
)
# fmt: on

# fmt: off
GLOSSARY = (
    ("wheel", "The picture of how the four feel about each other: nine arrows, a verb on each."),
    ("arrow", "One feeling on the wheel. The three straight ones are mutual, and the curved ones "
              "run one way."),
    ("event", "One of the five scenes. You play it aloud until its question has an answer."),
    ("frame", "To open a scene: say where and when it is, and who is there."),
    ("ideal", "One of two good things that pull against each other, such as love and honor."),
    ("token", "A mark of one ideal, given after an event. Each character ends with ten, and "
              "their mix suggests the epilogue."),
    ("last word", "A change to a mutual arrow needs the consent of the character on the rim."),
    ("epilogue", "How the rest of a life goes. Eight or nine tokens of one ideal is a happy end."),
)
# fmt: on
