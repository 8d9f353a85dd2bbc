"""Three turns: a Frict, a Touch and a breath."""

from inglenook.games.dance import View
from inglenook_apps.device.guide import Card, Guide, Tip


def _frict(view: View) -> bool:
    return bool(view.previous and view.previous.frict)


GUIDE: Guide[View] = Guide(
    cards=(
        Card(
            "Two dancers",
            "Two people circle each other. It might be a duel, a quarrel or a courtship. Today "
            "it is a duel. There are no dice: only your guess at what the other will do.",
        ),
        Card(
            "Outlast the other",
            "Will keeps you dancing. Calm pays for your actions, Heat builds when you clash, and "
            "Balance tips as you move. Whatever overflows comes off your Will. Drop below zero, "
            "and you are spent.",
        ),
        Card(
            "A turn",
            "Each of you secretly picks one of six actions, and both happen at once. You may not "
            "pick the same action twice running. Let's dance three turns.",
        ),
    ),
    tips=(
        Tip(
            ("dance",),
            lambda view: view.turns == 0,
            "You stand two paces apart. Choose Advance, which takes you one pace closer. If you "
            "both do, you will collide.",
            field="action",
            answer={"action": "advance"},
        ),
        Tip(
            ("dance",),
            lambda view: view.turns == 1 and _frict(view),
            "That clash was a Frict. It brings Heat, and most to whoever is worse balanced. Now "
            "try Touch: a Frict from up to one pace away, which heats only the other dancer.",
            field="action",
            answer={"action": "touch"},
        ),
        Tip(
            ("dance",),
            lambda view: view.turns == 2 and _frict(view),
            "Heat is up and Calm is down. Past their limits, both cost Will. Breathe to recover: "
            "it works best when no Frict comes, and nobody can Touch twice running.",
            field="action",
            answer={"action": "breathe"},
        ),
        Tip(
            ("dance",),
            lambda view: not _frict(view),
            "No clash that time. A clash is called a Frict, and it brings Heat. To make one, "
            "Advance into the other dancer, or Touch from up to one pace away.",
            field="action",
            answer=lambda frame, ask: {"action": "touch" if frame.view.distance < 2 else "advance"},
        ),
    ),
    done=lambda view: view.turns >= 3,
    closing="That is the dance. Evade stops a Frict, Retreat makes room, and Jest stings anyone "
    "who does either. Watch their last action: it is the one thing they cannot do next.",
)
