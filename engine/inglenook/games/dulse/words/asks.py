"""How each ask is put to a player. {dulse} is a name, and {first} and {second} the ideals."""

from functools import cache

from inglenook.asks import Wording
from inglenook.games.dulse.translatable import _, ngettext
from inglenook.messages import joined, layout

_PICKING = _(
    "Take turns to fill any empty [[arrow]], even one between other people's "
    "characters. No verb is repeated before pick {free} of the nine. The three spokes "
    "are mutual: {dulse} and the other feel the same."
)
_TALKING = _(
    "These four have known each other since childhood. Agree on what lies behind the "
    "verbs, and on what is about to give way. Nobody else in the story gets a name."
)
_FRAMING = _(
    "{dulse} [[frames|frame]] the first [[event]] and the last. The other three frame "
    "one each, in any order. The framer sets the scene, and everyone joins in."
)
_PLAYING = _(
    "Play the scene aloud until its question has an answer. There are no dice. When "
    "you disagree, choose together what reveals most, and favour the four over extras, "
    "the featured characters over the rest, and {dulse} over all. Once the answer is "
    "clear anyone may end the [[event]], but there is no hurry."
)
_FREE = _(
    "The choice is free. Each character ends with ten [[tokens|token]], which decide "
    "the [[epilogue]]: eight or nine of one [[ideal]] is the only happy end."
)
_GIVING = joined(
    " ",
    [_("Each player gives one [[ideal]] to each featured character, their own included."), _FREE],
)
_PASSING = joined(
    " ", [_("After this [[event]] each player keeps one [[ideal]] and passes the other on."), _FREE]
)
_REWRITING = _(
    "After each [[event]] you have {rewrites}, to give one of your own character's "
    "three [[arrows|arrow]] any verb. A tie with {dulse} binds both, and the other "
    "player has the [[last word]] on it."
)
_REPLYING = _(
    "You have the [[last word]]. Accepting does not use up your own rewrite, and if "
    "you decline, {dulse} may propose something else."
)
_TELLING = _(
    "Tell it as a monologue, a short scene or a summary. The [[tokens|token]] are only "
    "a guide: if the fate is wrong for this character, tell another."
)
CHANGED = _("Has the [[event]] changed a relationship?")

# The label, prompt and help, by kind. A case of a kind that reads differently follows a colon.
ASKS = Wording(
    {
        "pick": (_("Write it on the wheel"), _("Give an empty [[arrow]] a verb."), _PICKING),
        "pick:ninth": (
            _("Write it on the wheel"),
            _("Repeat any verb on the last [[arrow]]."),
            _PICKING,
        ),
        "begin": (_("Begin the story"), _("Talk over what the [[wheel]] means."), _TALKING),
        "frame": (_("Frame this event"), _("Choose an [[event]] to [[frame]]."), _FRAMING),
        "frame:last": (_("Frame this event"), _("[[Frame|frame]] the last [[event]]."), _FRAMING),
        "call": (_("End the event"), layout("{topic}"), _PLAYING),
        "give": (_("Give the tokens"), _("Who showed {first}, and who {second}?"), _GIVING),
        "give:wedding": (
            _("Give the tokens"),
            _("Keep one [[token]] and pass the other to {topic}."),
            _PASSING,
        ),
        "rewrite": (_("Rewrite it"), CHANGED, _REWRITING),
        "propose": (_("Propose it"), CHANGED, _REWRITING),
        "keep": (_("No change"), CHANGED, _REWRITING),
        "reply": (_("Reply"), _("Is it true that {topic}?"), _REPLYING),
        "epilogue": (_("Finish the epilogue"), _("What becomes of {topic}?"), _TELLING),
        "epilogue:gone": (_("Finish the epilogue"), _("What does {topic} leave behind?"), _TELLING),
        "reword": (_("Correct a role or an answer"),),
        "correct_arrow": (_("Correct an arrow"),),
        "correct_tokens": (_("Swap two characters' tokens"),),
    }
)

# The labels of fields.
ARROW, VERB = _("The arrow"), _("The verb")
NOTES = _("Anything to remember?")
EVENT, FRAMER = _("The event"), _("Who [[frames|frame]] it?")
ANSWER, GONE = _("The answer"), _("Who is dead or gone by now?")
GONE_NOTE = _("They still [[frame]], give and receive, and may return as a ghost or a memory.")
FIRST_TO = _("Who gets {ideal}?")
ACCEPT = _("Accept the change")
EPILOGUE = _("In your own words")
SWAP = _("Who should have one more {ideal}?"), _("Who should have one more {ideal} in exchange?")


@cache
def rewrites(count: int) -> str:
    # Translators: It fills {rewrites} in "After each event you have {rewrites}".
    return ngettext("{n} rewrite", "{n} rewrites", count).format(n=count)
