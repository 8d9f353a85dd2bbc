"""What players look up: the chart, the banks, the crew's sheets and the islands' people."""

from collections.abc import Callable, Sequence

from inglenook.basics.grammar import full_stop
from inglenook.games.wine_dark_sea import View
from inglenook.games.wine_dark_sea.picture.graph import WIDTH, fate_graph, tokens
from inglenook.games.wine_dark_sea.picture.voyage import Landing, sea
from inglenook.games.wine_dark_sea.state import JOINT, Character, Trait
from inglenook.games.wine_dark_sea.state.chart import Island, distance
from inglenook.games.wine_dark_sea.state.fate import TRACKS
from inglenook.games.wine_dark_sea.translatable import _, ngettext
from inglenook.games.wine_dark_sea.view import SeatView
from inglenook.games.wine_dark_sea.words import fates, terms
from inglenook.markup import Content, Html, bdi, filled, h, svg
from inglenook.messages import joined, layout
from inglenook_apps.boards.wine_dark_sea.pieces import coin, named
from inglenook_apps.kit.elements import badge, box, note, row

_REACH = 4
_HURT = {"wounded": _("Wounded"), "crippled": _("Crippled")}
_GONE = {"recruited": _("recruited"), "killed": _("killed"), "taken": _("taken")}


def chart_svg(view: View, landings: Sequence[Landing] = ()) -> Html:
    """The waters round the ship while a course is chosen, and otherwise the whole voyage."""
    art, height = sea(view, _REACH if landings else None, landings)
    label = _("The chart, with the ship at {island}.").format(island=view.here.name)
    return svg(WIDTH, height, label, art, cls="waters")


def other_picture(view: View) -> Content:
    """The Fate graph or the chart, whichever the scene is not showing."""
    if view.charting:
        return box(_("The Fate graph"), fate_graph(view.crew, cls="waters"))
    return not view.mapless and view.phase != "muster" and box(_("The chart"), chart_svg(view))


def players(view: View) -> Html:
    def one(player: SeatView) -> Html:
        held = player.purse
        plays = joined(", ", (each.name for each in view.aboard if each.player == player.seat))
        banked = [
            coin(track, fates.TRACK_NAMES[track])
            for track in TRACKS
            for n in range(held.bank.of(track))
        ]
        return h(
            "li",
            row(
                h("b", bdi(player.name)),
                player.seat == view.keeper and badge(_("Keeper")),
                player.away and badge(_("Sitting out")),
            ),
            plays and note(filled(_("Plays {characters}"), characters=bdi(plays))),
            row(note(_("Bank {n} of {room}").format(n=held.bank.total, room=held.room)), banked),
            bool(held.earned.total)
            and note(_("Earned here: {points}").format(points=terms.holding(held.earned))),
        )

    present = (each for each in view.players if each.away != "left")
    return box(_("Players and banks"), h("ul", map(one, present), cls="banks"))


def crew(view: View) -> Content:
    return [h("div", h("h3", _title(each)), _about(view, each), cls="sheet") for each in view.crew]


def sheets(view: View, printable: Callable[[str], bool] = bool) -> Content:
    marks = tokens(view.crew)
    return [
        box(_title(each), _about(view, each, printable), fate_graph((each,), marks=marks))
        for each in view.crew
    ]


def _title(character: Character) -> Content:
    return bdi(character.name), ", ", bdi(character.profession)


def _about(view: View, character: Character, printable: Callable[[str], bool] = bool) -> Content:
    def giver(trait: Trait) -> Content:
        if trait.owner == JOINT:
            return " ", _("(given together)")
        return trait.owner and (" ", filled(_("(from {name})"), name=named(view, trait.owner)))

    epithets: dict[tuple[str, str], list[Trait]] = {}
    traits_shown = [trait for trait in character.traits if printable(trait.epithet or trait.words)]
    for trait in traits_shown:
        if trait.epithet:
            epithets.setdefault((trait.epithet, trait.owner), []).append(trait)
    lines = [
        h(
            "li",
            h("b", bdi(epithet)),
            giver(traits[0]),
            ": ",
            bdi(
                joined(
                    ", ",
                    (
                        layout("{words} +1" if t.dice > 0 else "{words} −1").format(words=t.words)
                        for t in traits
                    ),
                )
            ),
        )
        for (epithet, owner), traits in epithets.items()
    ]
    lines += [h("li", h("i", bdi(t.words)), giver(t)) for t in traits_shown if not t.epithet]
    condition = fates.EXITS[character.gone] if character.gone else _HURT.get(character.hurt, "")
    played = filled(_("Played by {name}."), name=named(view, character.player))
    about = full_stop(fates.scores(character)), full_stop(condition)
    return note(played, " ", joined(" ", about)), h("ul", lines)


def islands(view: View) -> Html:
    def one(island: Island) -> Html:
        away = distance(view.here.spot, island.spot)
        far = ngettext("{n} island away", "{n} islands away", away).format(n=away)
        where = _("here") if not away else "" if view.mapless else far
        people = (
            h(
                "li",
                bdi(each.name),
                ", ",
                bdi(each.profession),
                each.gone and (" (", _GONE[each.gone], ")"),
            )
            for each in island.strangers
        )
        return h(
            "li",
            row(h("b", bdi(island.name)), where and badge(where)),
            note(bdi(island.sight) if island.visits else _("Sighted in passing.")),
            bool(island.strangers) and h("ul", people),
        )

    return h("ul", map(one, reversed(view.islands)), cls="plain log")
