"""The table at a glance: the island, who does what, and the Fate graph or the chart."""

from collections.abc import Mapping, Sequence

from inglenook.frame import Frame, Seat
from inglenook.games.wine_dark_sea import View
from inglenook.games.wine_dark_sea.picture.graph import fate_graph, tokens
from inglenook.games.wine_dark_sea.picture.voyage import Landing
from inglenook.games.wine_dark_sea.state import Character
from inglenook.games.wine_dark_sea.state.fate import TRACKS
from inglenook.games.wine_dark_sea.translatable import _
from inglenook.games.wine_dark_sea.words import fates, terms
from inglenook.markup import Html, bdi, h
from inglenook.messages import joined
from inglenook_apps.boards.wine_dark_sea.details import chart_svg
from inglenook_apps.boards.wine_dark_sea.pieces import token

_HURT = {"wounded": _("wounded"), "crippled": _("crippled")}


def draw(frame: Frame[View], planned: Mapping[str, Character], landings: Sequence[Landing]) -> Html:
    view = frame.view
    shown = (
        chart_svg(view, landings) if view.charting else fate_graph(view.crew, planned, cls="graph")
    )
    cls = "vase", view.charting and "charting"
    return h("div", _island(frame), shown, _key(view), cls=cls, data_key="vase")


def _island(frame: Frame[View]) -> Html:
    view = frame.view
    seats = (_seat(view, seat) for seat in frame.seats if seat.away != "left")
    return h(
        "div",
        h("h3", bdi(view.here.name)),
        not frame.over and h("ul", seats, cls="roles", aria_label=_("At the table")),
        view.here.sight and h("p", bdi(view.here.sight), cls="sight"),
        view.here.episode and h("p", bdi(view.here.episode), cls="sight"),
        view.course is not None
        and view.phase not in ("sail", "over")
        and h("p", _("As things stand:"), " ", terms.course_sentence(view.course), cls="course"),
        cls="shore",
    )


def _seat(view: View, seat: Seat) -> Html:
    notes = [_("keeper")] * (seat.id == view.keeper) + [_("Odysseus")] * (
        seat.id == view.odysseus.player
    )
    notes += [_("computer")] * bool(seat.bot) + [_("sitting out")] * bool(seat.away)
    return h(
        "li",
        h("b", bdi(seat.name)),
        notes and (" (", joined(", ", notes), ")"),
        cls=not notes and "idle",
        data_key=seat.id,
    )


def _key(view: View) -> Html:
    marks = tokens(view.crew)
    people = (
        h(
            "li",
            token(marks[each.id]),
            h("span", bdi(each.name), each.hurt and h("i", " ", _HURT[each.hurt]), cls="called"),
            (
                h(
                    "span",
                    h("small", fates.TRACK_NAMES[t], " "),
                    fates.position(each.fate(t)),
                    cls=t,
                )
                for t in TRACKS
            ),
            data_key=each.id,
        )
        for each in view.aboard
    )
    return h("ul", people, cls="aboard", aria_label=_("Aboard"))
