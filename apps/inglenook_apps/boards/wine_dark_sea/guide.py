"""One island, with a roll on which Fate is spent."""

from inglenook.asks import Ask
from inglenook.fields import Number, Picks
from inglenook.frame import Frame
from inglenook.games.wine_dark_sea import View
from inglenook.games.wine_dark_sea.translatable import _
from inglenook_apps.device.guide import Card, Guide, Tip, Values


def _calling_on(frame: Frame[View], ask: Ask) -> Values:
    traits = ask.field("traits")
    first = [option.value for option in traits.options[:1]] if isinstance(traits, Picks) else []
    time = next((field for field in ask.fields if field.name == "mortality_time"), None)
    return {"traits": first, "mortality_time": int(isinstance(time, Number) and time.high > 0)}


GUIDE: Guide[View] = Guide(
    cards=(
        Card(
            _("The last voyage"),
            _(
                "Odysseus is old, and has put to sea once more. We share him, and each play one of "
                "his crew. We take turns as [[keeper]], who invents an island and plays its "
                "people."
            ),
        ),
        Card(
            _("Two ends"),
            _(
                "He will either die or settle down. [[Mortality]] says how far off his death lies, "
                "and [[Wanderlust]] how far his last home. Together they are his [[Fate]]. When "
                "one runs out, the story ends."
            ),
        ),
        Card(
            _("An island"),
            _(
                "We land, tell what happens, and roll dice when something is in doubt. Afterwards "
                "we earn points, and use them to push his [[Fate]] about. Let's visit one island."
            ),
        ),
    ),
    tips=(
        Tip(
            ("sail",),
            lambda view: view.phase == "sail",
            _(
                "The [[keeper]] chooses where to sail, and describes what the crew see as they "
                "land. An island is suggested already."
            ),
            answer={},
        ),
        Tip(
            ("conflict",),
            lambda view: view.phase == "island" and not view.episode,
            _(
                "Play the landing aloud until Odysseus is in danger. Then the [[keeper]] calls for "
                "a roll. Put death at stake: when he risks his life, he may spend [[Mortality]]."
            ),
            field="stakes",
            answer={"who": "odysseus", "stakes": "death"},
        ),
        Tip(
            ("roll",),
            lambda view: view.phase == "roll",
            _(
                "A roll starts with three dice, and each 4 or more is a [[hit]]. A [[trait]] that "
                "fits adds a die. Choose one, and say how it helps."
            ),
            field="traits",
            answer=_calling_on,
        ),
        Tip(
            ("roll",),
            lambda view: view.phase == "roll",
            _(
                "Now the bargain. A point of [[Mortality]] buys two more dice, but win or lose, "
                "death comes one island nearer. Spend one, and roll."
            ),
            field="mortality_time",
            answer={"mortality_time": 1},
        ),
        Tip(
            ("save",),
            lambda view: view.phase == "save",
            _(
                "The roll went against him, but this is not his fate. Points spend themselves to "
                "save him, and you choose only which."
            ),
            answer={},
        ),
        Tip(
            ("award",),
            lambda view: view.phase == "island",
            _(
                "The side with more [[hits|hit]] has its way. Tell how it goes, and see where his "
                "[[Fate]] now stands. An island may hold many rolls, but the [[keeper]] can end "
                "this one here."
            ),
            answer={},
        ),
        Tip(
            ("spend",),
            lambda view: view.phase == "spend",
            _(
                "Everyone but the [[keeper]] has earned a point. In secret, use it to move "
                "anyone's [[Fate]] nearer or farther. Will you give Odysseus back his time?"
            ),
            field="odysseus_mortality_time",
            answer={"odysseus_mortality_time": 1},
        ),
    ),
    done=lambda view: len(view.route) + (view.phase == "sail") > 2,
    closing=_(
        "That was an island, and now there is a new [[keeper]]. [[Fate]] saves Odysseus "
        "from any deadly roll while he has points to pay. Between you, you decide how and "
        "when he ends."
    ),
    alone=1,
)
