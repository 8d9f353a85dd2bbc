"""The guided first game: the wheel, one event, its tokens and a rewritten arrow."""

from inglenook.asks import Ask
from inglenook.frame import Frame
from inglenook.games.dulse import View
from inglenook.games.dulse.content import VERBS
from inglenook.games.dulse.state import own_arrows
from inglenook.games.dulse.translatable import _
from inglenook_apps.device.guide import Card, Guide, Tip, Values


def _rewriting(frame: Frame[View], ask: Ask) -> Values:
    """The verb after the one that is there, on the first of the seat's own arrows."""
    arrow = own_arrows(ask.seat)[0]
    return {"arrow": arrow, "verb": VERBS[(VERBS.index(frame.view.wheel[arrow]) + 1) % len(VERBS)]}


GUIDE: Guide[View] = Guide(
    cards=(
        Card(
            _("Four lives"),
            _(
                "Four people grew up together, with Dulse at the centre. We will tell their "
                "lives aloud, through five [[events|event]]: a wedding, a betrayal, a birth, a "
                "secret and a killing."
            ),
        ),
        Card(
            _("Nobody wins"),
            _(
                "Two [[ideals|ideal]], love and honor, pull at everyone. After each [[event]] "
                "we say who showed which, with [[tokens|token]]. At the end, each character's "
                "tokens suggest what becomes of them."
            ),
        ),
        Card(
            _("An event"),
            _(
                "First we decide how the four feel about each other. Then someone sets a "
                "scene, we all play it, and we see whose feelings have changed. Let's play one "
                "[[event]]."
            ),
        ),
    ),
    tips=(
        Tip(
            ("pick",),
            lambda view: view.phase == "wheel",
            _(
                "Each [[arrow]] says how one person feels about another. We take turns to fill "
                "all nine. Choose any empty arrow, even between other people's characters."
            ),
            field="arrow",
        ),
        Tip(
            ("pick",),
            lambda view: view.phase == "wheel",
            _(
                "Now give it a verb, and read the sentence aloud. An awkward one makes a "
                "better story."
            ),
            field="verb",
        ),
        Tip(
            ("begin",),
            lambda view: view.phase == "talk",
            _(
                "The [[wheel]] is full. Take one [[arrow]] that surprises you, and agree on "
                "what lies behind it. Then begin."
            ),
            answer={},
        ),
        Tip(
            ("frame",),
            lambda view: view.phase == "frame",
            _(
                "Dulse's player [[frames|frame]] the first [[event]]: choose one, then say "
                "where and when it happens. They may come in any order."
            ),
            field="event",
        ),
        Tip(
            ("call",),
            lambda view: view.phase == "event",
            _(
                "Play the scene aloud, speaking as your characters. There are no dice. Once "
                "the [[event]]'s question has an answer, end it. You need not type anything."
            ),
            answer={},
        ),
        Tip(
            ("give",),
            lambda view: view.phase == "tokens",
            _(
                "Who showed love, and who honor? Each player gives one [[token]] of each, as "
                "they saw it. These tokens add up to each character's ending."
            ),
            field="first_to",
        ),
        Tip(
            ("reply",),
            lambda view: view.phase == "rewrite" and view.proposal is not None,
            _(
                "A tie with Dulse binds two people, so Dulse can only propose a change. The "
                "other player has the [[last word]]."
            ),
            field="accept",
            answer={"accept": True},
        ),
        Tip(
            ("rewrite", "propose"),
            lambda view: view.phase == "rewrite",
            _(
                "Here is the heart of the game: [[events|event]] change people. Choose one of "
                "your own character's [[arrows|arrow]], give it a new verb, and say why."
            ),
            field="arrow",
            answer=_rewriting,
        ),
    ),
    done=lambda view: len(view.scenes) + (view.phase == "frame") > 1,
    closing=_(
        "That was one [[event]], and the next starts from the [[wheel]] as it now "
        "stands. Four more follow in the same way. Then each of you tells what becomes "
        "of your character."
    ),
)
