"""Where a voyage stands, for a group that comes back to it."""

from inglenook.games.wine_dark_sea.view import View
from inglenook.games.wine_dark_sea.words import fates, terms
from inglenook.messages import listed


def recap(view: View) -> list[str]:
    if view.ending:
        end = fates.EVENTS[view.ending][0]
        return [f"At {view.here.name}, Odysseus {end}.", terms.survivors(view.aboard)]
    keeper, helm = (view.player(seat).name for seat in (view.keeper, view.odysseus.player))
    island = "the next island" if view.phase in ("muster", "sail") else "the island"
    mariners = [f"{each.name} ({view.player(each.player).name})" for each in view.aboard[1:]]
    return [
        f"The ship lies at {view.here.name}. {keeper} keeps {island}.",
        f"{helm} plays Odysseus: {fates.scores(view.odysseus)}.",
        *([f"With him: {listed(mariners)}."] if mariners else []),
        *([terms.course_sentence(view.course)] if view.course else []),
    ]
