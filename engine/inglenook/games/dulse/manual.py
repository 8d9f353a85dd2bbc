"""The set-up options, the rules page and the origin of each ruling."""

from inglenook.basics import limits
from inglenook.basics.answers import Answers
from inglenook.fields import Field, Flag, Number, Option, Pick, Rows, Text
from inglenook.game import Ruling
from inglenook.games.dulse.content import CASTS, DULSE, EVENTS, SEATS
from inglenook.games.dulse.translatable import _
from inglenook.messages import listed
from inglenook.toolkit.typed_text import departed

BLURB = _(
    "Four lifelong friends, five events that change them, and a choice between love "
    "and honor. A story told aloud, with no dice and no winner."
)
CONTENT_NOTE = _(
    "The story includes a killing, a childbirth and a betrayal, and may touch on "
    "desire and cruelty between friends. Agree first on what to leave out."
)
CREDIT = _(
    "Dulse is by Jason Morningstar (Game Chef 2008, version 1.6; original art by Donna "
    "K. Fitch), under CC BY 3.0: https://creativecommons.org/licenses/by/3.0/. This is "
    "an adaptation, with our own words and pictures."
)


def _own(name: str, label: str, fields: tuple[Text, ...], rows: tuple[str, ...], note: str) -> Rows:
    """Blank rows, for a group to write over the usual ones."""
    blanks = (Answers({field.name: "" for field in fields}),) * len(rows)
    return Rows(name, label, fields, len(rows), len(rows), blanks, rows, note=note)


OWN_EVENTS = _own(
    "own_events",
    _("Your own events"),
    (
        Text("title", _("Title"), longest=40),
        Text("question", _("The question that it must answer"), longest=160),
        Text("image", _("The opening image"), longest=600, long=True),
    ),
    tuple(
        _("In place of {event} ({names})").format(
            event=event.title, names=listed([seat.title() for seat in event.featured])
        )
        for event in EVENTS.values()
    ),
    note=_(
        "Each features the same characters as the one it replaces, so that everyone still "
        "ends with ten tokens. A new title needs its question. A blank row keeps the usual "
        "event."
    ),
)

OPTIONS: tuple[Field, ...] = (
    Pick(
        "cast",
        _("The cast"),
        tuple(
            Option(key, label, ", ".join(part[0] for part in parts))
            for key, (label, parts) in CASTS.items()
        ),
        "classic",
        note=_("Four players take the four characters in this order."),
    ),
    Pick(
        "ideals",
        _("The two ideals"),
        (
            Option("love-honor", _("Love and honor")),
            Option("peace-freedom", _("Peace and freedom")),
            Option("mercy-justice", _("Mercy and justice"), _("With house epilogues")),
        ),
        "love-honor",
        note=_("In this story, nobody can have both."),
    ),
    Text("setting", _("Where and when?"), longest=600, note=_("Any setting works.")),
    Number("minutes", _("Minutes an event"), 0, 60, 0, note=_("A gentle timer. 0 leaves it off.")),
    Pick(
        "shared",
        _("With three or five players, who is shared?"),
        tuple(Option(seat, seat.title()) for seat in SEATS),
        DULSE,
        note=_("A fifth player joins this character. Three players take the other three in order."),
    ),
    Pick(
        "spare",
        _("With three players, who plays the shared character?"),
        (
            Option("everyone", _("All three")),
            Option("first", _("The first player")),
            Option("second", _("The second player")),
            Option("third", _("The third player")),
        ),
        "everyone",
    ),
    _own(
        "own_cast",
        _("Your own cast"),
        (
            Text("name", _("Name"), longest=limits.NAME),
            Text("role", _("Role"), longest=limits.NAME),
        ),
        tuple(_("In place of {name}").format(name=seat.title()) for seat in SEATS),
        note=_("Whatever you leave blank comes from the chosen cast."),
    ),
    _own(
        "own_ideals",
        _("Your own ideals"),
        (Text("name", _("Ideal"), longest=24),),
        (_("The first ideal"), _("The second ideal")),
        note=_(
            "Two good things that rule each other out. Leave them blank to keep the chosen pair."
        ),
    ),
    _own(
        "own_outcomes",
        _("Your own epilogues"),
        (Text("text", _("How the life turns out"), longest=600, long=True),),
        (
            _("10 of the first ideal"),
            _("8 or 9 of the first"),
            _("6 or 7 of the first"),
            _("5 of each"),
            _("6 or 7 of the second"),
            _("8 or 9 of the second"),
            _("10 of the second ideal"),
        ),
        note=_("Write all seven, or only those you want changed. A blank keeps the usual one."),
    ),
    OWN_EVENTS,
    departed(),
)

HOW_TO_PLAY = (
    (
        _("Four lives"),
        _(
            "You play four people who grew up together, with Dulse at the centre. You tell "
            "their story aloud, over one to four hours. Nobody runs the game, nothing is "
            "rolled and nobody wins. Four players is best; with fewer or with five, you share "
            "characters. Other people may pass through the story, but none of them gets a name."
        ),
    ),
    (
        _("Fill the wheel"),
        _(
            "Nine arrows say how the four feel about each other. Starting with Dulse, take "
            "turns to give any empty arrow a verb. The spokes are mutual, and the arrows round "
            "the rim run one way. Each of the eight verbs is used once; then Dulse repeats "
            "one. Talk over what it all means before you go on."
        ),
    ),
    (
        _("Play five events"),
        _(
            "A wedding, a betrayal, a birth, a secret and a killing happen in any order. Dulse "
            "frames the first and the last, and the others frame one each. The framer says "
            "where and when it happens; then everyone plays it out, around the featured "
            "characters, until its question has an answer. Settle disagreements by asking what "
            "would reveal the most."
        ),
    ),
    (
        _("Give tokens"),
        _(
            "Two ideals, such as love and honor, pull against each other. After an event, each "
            "player gives one ideal to one featured character and the other ideal to the "
            "other. The Wedding features everyone, so there you keep one token and pass the "
            "other to the next character."
        ),
    ),
    (
        _("Rewrite the wheel"),
        _(
            "After the tokens, you may change the verb on one of your own character's arrows, "
            "and the game is better if you do. Dulse can only propose a change: the other "
            "player has the last word."
        ),
    ),
    (
        _("Tell the epilogues"),
        _(
            "Everyone ends with ten tokens, and their mix suggests how the rest of that life "
            "goes. Eight or nine of one ideal is a happy end. All ten is ruin, and anything "
            "near the middle is sad. Tell your character's epilogue, and change the fate if it "
            "does not fit. The numbers here are the usual ones: house rules can change how "
            "many verbs differ and how many rewrites you get."
        ),
    ),
)

RULINGS = (
    Ruling(
        "picks",
        _("Filling the wheel"),
        _(
            "Picks go round from Dulse, who also makes the ninth. Anyone may fill any empty "
            "arrow. Only the ninth pick can make two opposite arrows match."
        ),
        "source",
    ),
    Ruling(
        "unique_verbs",
        _("Each verb once"),
        _("The first eight picks use eight different verbs, as they do in the author's example."),
        "reading",
    ),
    Ruling(
        "events",
        _("Five events"),
        _(
            "Each event happens once, in any order. Dulse frames the first and the last. Once "
            "the question is answered, anyone may end the event. No rule settles conflicts."
        ),
        "source",
    ),
    Ruling(
        "framers",
        _("Who frames next"),
        _(
            "Any character who has not yet framed may take the second, third or fourth event. "
            "The fifth is whichever is left."
        ),
        "reading",
    ),
    Ruling(
        "free_answers",
        _("Any answer will do"),
        _(
            "The featured characters are at the heart of an event, but they need not be the "
            "ones who marry, give birth or die."
        ),
        "reading",
    ),
    Ruling(
        "tokens",
        _("Tokens"),
        _(
            "Every player gives one ideal to each of the featured pair. After the Wedding each "
            "keeps one and passes the other on. Ten tokens then point to one of seven "
            "epilogues, which a player or the group may rewrite."
        ),
        "source",
    ),
    Ruling(
        "tokens_by_character",
        _("Tokens go by character"),
        _(
            "Each of the four characters gives one pair, however many people play, so that "
            "everyone ends with ten."
        ),
        "reading",
    ),
    Ruling(
        "wedding_pass",
        _("The Wedding's pass"),
        _("Tokens pass from Arras to Baston to Calla to Dulse to Arras, whatever you rename them."),
        "reading",
    ),
    Ruling(
        "sealed_tokens",
        _("Open or sealed gifts"),
        _(
            "Tokens are given openly, in any order, as in the author's example. Sealing is our "
            "variant: each player chooses in secret, and all four gifts are shown together."
        ),
        "house",
        Flag("sealed_tokens", _("Give tokens in secret")),
    ),
    Ruling(
        "pocketed_tokens",
        _("Tokens in the pocket"),
        _(
            "Totals lie on the table. If pocketed, you see each gift, but only your own total "
            "until the epilogues, and a swap of tokens by correction waits until then."
        ),
        "reading",
        Flag("pocketed_tokens", _("Keep totals out of sight")),
    ),
    Ruling(
        "rewrites",
        _("What a rewrite may change"),
        _(
            "One of your own outgoing arrows, or your tie with Dulse, to any of the eight "
            "verbs. It may make opposite arrows match."
        ),
        "reading",
    ),
    Ruling(
        "rewrite_timing",
        _("When to rewrite"),
        _("After the tokens of every event, the fifth included."),
        "reading",
    ),
    Ruling(
        "last_word",
        _("The last word"),
        _(
            "Dulse proposes and the partner accepts or declines; the partner may also change "
            "the tie unasked. A declined proposal does not use up Dulse's rewrite, nor an "
            "accepted one the partner's."
        ),
        "reading",
    ),
    Ruling(
        "departed",
        _("The dead and departed"),
        _(
            "They still frame, give and receive tokens, and have an epilogue, told as a "
            "legacy. Their events still turn on them, as a ghost, a flashback or a memory."
        ),
        "reading",
    ),
    Ruling(
        "sharing",
        _("Sharing characters"),
        _(
            "There are always four characters. With three or five players one is shared, and "
            "any sharer may act for it. Two players take two each; one takes all four."
        ),
        "reading",
    ),
    Ruling(
        "house_epilogues",
        _("Epilogues for other ideals"),
        _(
            "The epilogues for mercy and justice, and those that fill in for a pair of your "
            "own, are ours. So are the suggested answers and the narrator's sentences."
        ),
        "house",
    ),
    Ruling(
        "heirs",
        _("A sequel"),
        _(
            "The living keep their names and roles, and an heir replaces each who is gone. The "
            "wheel starts empty."
        ),
        "house",
    ),
    Ruling(
        "timer",
        _("The timer"),
        _("If you set one, it counts down during each event. It never ends the event."),
        "house",
    ),
    Ruling(
        "different_verbs",
        _("Picks that need a new verb"),
        _("Usually the first eight. With fewer, a wheel can hold one feeling many times."),
        "reading",
        Number("different_verbs", _("Picks that need a new verb"), 1, 8, 8),
    ),
    Ruling(
        "rewrites_each",
        _("Rewrites after an event"),
        _("Usually one for each character. With none, the wheel never changes."),
        "source",
        Number("rewrites_each", _("Rewrites for each character"), 0, 3, 1),
    ),
)

GLOSSARY = (
    (
        _("wheel"),
        _("The picture of how the four feel about each other: nine arrows, a verb on each."),
    ),
    (
        _("arrow"),
        _(
            "One feeling on the wheel. The three straight ones are mutual, and the curved "
            "ones run one way."
        ),
    ),
    (_("event"), _("One of the five scenes. You play it aloud until its question has an answer.")),
    (_("frame"), _("To open a scene: say where and when it is, and who is there.")),
    (_("ideal"), _("One of two good things that pull against each other, such as love and honor.")),
    (
        _("token"),
        _(
            "A mark of one ideal, given after an event. Each character ends with ten, and "
            "their mix suggests the epilogue."
        ),
    ),
    (
        _("last word"),
        _("A change to a mutual arrow needs the consent of the character on the rim."),
    ),
    (
        _("epilogue"),
        _("How the rest of a life goes. Eight or nine tokens of one ideal is a happy end."),
    ),
)
