"""The guided first round: three turns that show a Frict, a Touch and a Breathe."""

from collections.abc import Callable

from inglenook.games.dance import View
from inglenook.games.dance.translatable import _
from inglenook_apps.device.guide import Card, Guide, Tip


def _frict(view: View) -> bool:
    return bool(view.previous and view.previous.frict)


def _suggest(action: str, when: Callable[[View], bool], words: str) -> Tip[View]:
    """A tip that holds only if both dancers may take its action, as both may be reading it."""
    return Tip(
        ("dance",),
        lambda view: action not in view.last and when(view),
        words,
        field="action",
        answer={"action": action},
    )


GUIDE: Guide[View] = Guide(
    cards=(
        Card(
            _("Two dancers"),
            _(
                "Two people circle each other. It might be a duel, a quarrel or a courtship. "
                "Today it is a duel. There are no dice: only your guess at what the other will "
                "do."
            ),
        ),
        Card(
            _("Outlast the other"),
            _(
                "[[Will]] keeps you dancing. [[Calm]] pays for your actions, [[Heat]] builds "
                "when you clash, and [[Balance]] tips as you move. Whatever overflows comes "
                "off your Will. Drop below zero, and you are [[spent]]."
            ),
        ),
        Card(
            _("A turn"),
            _(
                "Each of you secretly picks one of six actions, and both happen at once. You "
                "may not pick the same action twice running. Let's dance three turns."
            ),
        ),
    ),
    tips=(
        _suggest(
            "advance",
            lambda view: view.turns == 0 and view.distance == 2,
            _(
                "You stand two paces apart. Choose Advance, which takes you one pace closer. "
                "If you both do, you will collide."
            ),
        ),
        _suggest(
            "touch",
            lambda view: view.turns == 1 and _frict(view) and view.distance < 2,
            _(
                "That clash was a [[Frict]]. It brings [[Heat]], and most to whoever is worse "
                "balanced. Now try Touch: a Frict from up to one pace away, which heats only "
                "the other dancer."
            ),
        ),
        _suggest(
            "breathe",
            _frict,
            _(
                "A [[Frict]] brings [[Heat]], and actions cost [[Calm]]. Past their limits, "
                "both cost [[Will]]. Breathe to recover: it works best when no Frict comes."
            ),
        ),
        _suggest(
            "touch",
            lambda view: view.distance < 2,
            _(
                "A clash is called a [[Frict]], and it brings [[Heat]]. You are close enough "
                "to make one: try Touch, which reaches up to one pace."
            ),
        ),
        _suggest(
            "advance",
            lambda view: True,
            _(
                "A clash is called a [[Frict]], and it brings [[Heat]]. Advance to close in: "
                "if you run into the other dancer, you will make one."
            ),
        ),
        _suggest(
            "evade",
            lambda view: True,
            _(
                "The other dancer may come at you, and a clash brings [[Heat]]. Try Evade, "
                "which stops a clash."
            ),
        ),
        _suggest(
            "breathe",
            lambda view: True,
            _(
                "Actions cost [[Calm]], and when it runs out they cost [[Will]]. Breathe to "
                "recover."
            ),
        ),
    ),
    done=lambda view: view.turns >= 3,
    closing=_(
        "That is the dance. Evade stops a [[Frict]], Retreat makes room, and Jest "
        "stings anyone who does either. Watch their last action: it is the one thing "
        "they cannot do next."
    ),
)
