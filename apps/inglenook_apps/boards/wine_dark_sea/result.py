"""What just happened, and why: the last roll with its dice, or the opened orders."""

from collections.abc import Iterable, Iterator
from itertools import dropwhile, islice, takewhile

from inglenook.frame import Frame
from inglenook.games.wine_dark_sea import View
from inglenook.games.wine_dark_sea.state import dice
from inglenook.games.wine_dark_sea.state.conflict import Conflict, Side
from inglenook.games.wine_dark_sea.translatable import _
from inglenook.games.wine_dark_sea.words import terms
from inglenook.lines import Line
from inglenook.markup import Content, Html, bdi, filled, h
from inglenook.messages import joined
from inglenook_apps.boards.wine_dark_sea.pieces import die, named, orders_told


def draw(frame: Frame[View]) -> Content:
    """Nothing before the first landfall or after a correction, which the log tells best."""
    view = frame.view
    if not view.tally.islands or view.phase == "muster" or frame.log[-1].style == "table":
        return None
    story = (line for line in reversed(frame.log) if line.style in ("story", "speech"))
    *after, latest = _back_to_an_event(story)
    since = [h("p", bdi(line.text)) for line in reversed(after)]
    if frame.over:
        return since
    if view.phase == "spend":
        return _unseen_events(frame), _spending(view)
    if view.phase in ("sail", "tell") and view.orders:
        return _opened(view)
    if view.conflict and latest.tag == "result":
        return _outcome(view.conflict), since
    return _unseen_events(frame) or (h("p", bdi(latest.text)), since)


def _back_to_an_event(story: Iterable[Line]) -> Iterator[Line]:
    """The latest lines, back to the first that is neither a parting nor a player's words."""
    for line in story:
        yield line
        if line.tag != "parting" and line.style != "speech":
            return


def _unseen_events(frame: Frame[View]) -> Content:
    """The last result, when a computer keeper moved on before anyone could read it."""
    view, bots = frame.view, {seat.id for seat in frame.seats if seat.bot}
    if view.keeper not in bots or not (view.phase == "spend" or frame.ask("roll")):
        return None
    people = {each.id for each in view.crew if each.player not in bots}
    for conflict in reversed(view.earlier):
        if any(side.who in people for side in conflict.sides):
            return _outcome(conflict)
    ashore = dropwhile(lambda line: line.tag != "island", reversed(frame.log))
    before = takewhile(lambda line: line.tag != "island", islice(ashore, 1, None))
    lines = [(" ", line.text) for line in before if line.tag in ("orders", "parting", "recruit")]
    return lines and h("p", h("strong", _("As the last island ended:")), reversed(lines))


def _outcome(conflict: Conflict) -> Html:
    told = terms.result_sentence(conflict, conflict.degree or 0)
    saved = conflict.saved and (
        " ",
        _("[[Fate]] softened it, for {points}.").format(points=terms.point_count(conflict.saved)),
    )
    sides = (_rolled(side, conflict.hit) for side in conflict.sides if side.faces)
    return h("div", h("p", h("strong", told), saved or None), h("div", sides), cls="contest")


def _rolled(side: Side, hit: int) -> Html:
    name, hits = terms.subject(side), terms.hit_count(dice.hits(side.faces, hit))
    return h("p", bdi(name), ": ", hits, " ", (die(face, hit) for face in side.faces), cls="dice")


def _spending(view: View) -> Html:
    """Orders appear here only when this viewer may see them."""
    due = [
        each.seat
        for each in view.players
        if not (each.ordered or each.away) and (each.purse.new or each.purse.bank.total)
    ]
    told = h("strong", _("The island is over, and points are awarded."))
    return h(
        "p",
        told,
        " ",
        filled(_("Still to spend: {names}."), names=named(view, *due)),
        _orders(view),
    )


def _orders(view: View) -> Content:
    return [(" ", orders_told(view, each)) for each in view.orders]


def _opened(view: View) -> Html:
    fated = joined(" ", map(terms.happening, view.tellings))
    return h(
        "p", h("strong", fated or _("The [[orders]] are opened.")), _orders(view), cls="contest"
    )
