"""Where a voyage stands, for a group that comes back to it."""

from inglenook.games.wine_dark_sea.translatable import _
from inglenook.games.wine_dark_sea.view import View
from inglenook.games.wine_dark_sea.words import fates, terms
from inglenook.messages import layout, listed


def recap(view: View) -> list[str]:
    if view.ending:
        return [
            fates.ENDINGS_AT[view.ending].format(island=view.here.name),
            terms.survivors(view.aboard),
        ]
    keeper, helm = (view.player(seat).name for seat in (view.keeper, view.odysseus.player))
    lies = (
        _("The ship lies at {island}. {keeper} keeps the next island.")
        if view.phase in ("muster", "sail")
        else _("The ship lies at {island}. {keeper} keeps the island.")
    )
    mariners = [
        layout("{name} ({player})").format(name=each.name, player=view.player(each.player).name)
        for each in view.aboard[1:]
    ]
    return [
        lies.format(island=view.here.name, keeper=keeper),
        _("{name} plays Odysseus: {scores}.").format(name=helm, scores=fates.scores(view.odysseus)),
        *([_("With him: {mariners}.").format(mariners=listed(mariners))] if mariners else []),
        *([terms.course_sentence(view.course)] if view.course else []),
    ]
