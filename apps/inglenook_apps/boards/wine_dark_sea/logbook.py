"""What players look up: the chart, the banks, the crew's sheets and the islands' people."""

from __future__ import annotations

from collections.abc import Sequence

from inglenook.games.wine_dark_sea import View, words
from inglenook.games.wine_dark_sea.chart_picture import Landing, sea
from inglenook.games.wine_dark_sea.fate import TRACKS
from inglenook.games.wine_dark_sea.picture import WIDTH, fate_graph, tokens
from inglenook.games.wine_dark_sea.sea_chart import Island, distance
from inglenook.games.wine_dark_sea.spending import BANK
from inglenook.games.wine_dark_sea.state import JOINT, Character, Trait
from inglenook.games.wine_dark_sea.view import SeatView
from inglenook.markup import Content, Html, h, said, svg
from inglenook.story import counted
from inglenook_apps.boards.wine_dark_sea.pieces import coin, named
from inglenook_apps.controls import badge, box, note, row

_REACH = 4


def chart_svg(view: View, landings: Sequence[Landing] = ()) -> Html:
    art, height = sea(view, WIDTH, _REACH, landings)
    label = f"The chart, with rings of distance round {view.here.name}."
    return svg(WIDTH, height, label, art, cls="waters")


def sea_chart(view: View) -> Content:
    return not view.mapless and view.phase != "muster" and box("The chart", chart_svg(view))


def players(view: View) -> Html:
    def one(player: SeatView) -> Html:
        held = player.purse
        plays = ", ".join(each.name for each in view.aboard if each.player == player.seat)
        banked = [
            coin(track, track.title()) for track in TRACKS for _ in range(held.bank.of(track))
        ]
        return h(
            "li",
            row(h("b", said(player.name)), player.seat == view.keeper and badge("Keeper")),
            plays and note("Plays ", said(plays)),
            row(note(f"Bank {held.bank.total} of {BANK}"), banked),
            bool(held.earned.total) and note(f"Earned here: {held.earned}"),
        )

    return box("Players and banks", h("ul", map(one, view.players), cls="banks"))


def crew(view: View) -> Content:
    return [h("div", h("h3", _title(each)), _about(view, each), cls="sheet") for each in view.crew]


def sheets(view: View) -> Content:
    marks = tokens(view.crew)
    return [
        box(_title(each), _about(view, each), fate_graph((each,), marks=marks))
        for each in view.crew
    ]


def _title(character: Character) -> Content:
    return said(character.name), ", ", said(character.profession)


def _about(view: View, character: Character) -> Content:
    def giver(trait: Trait) -> Content:
        if trait.owner == JOINT:
            return " (given together)"
        return trait.owner and (" (from ", named(view, trait.owner), ")")

    epithets: dict[tuple[str, str], list[Trait]] = {}
    for trait in character.traits:
        if trait.epithet:
            epithets.setdefault((trait.epithet, trait.owner), []).append(trait)
    lines = [
        h(
            "li",
            h("b", said(epithet)),
            giver(traits[0]),
            ": ",
            said(", ".join(f"{t.words} {'+1' if t.dice > 0 else '−1'}" for t in traits)),
        )
        for (epithet, _), traits in epithets.items()
    ]
    lines += [h("li", h("i", said(t.words)), giver(t)) for t in character.traits if not t.epithet]
    scores = (
        f" {track.title()} {character.fate(track)}, score {character.fate(track).score}."
        for track in TRACKS
    )
    condition = words.EXITS[character.gone][0] if character.gone else character.hurt
    played = "Played by ", named(view, character.player), "."
    return note(played, scores, condition and f" {condition.capitalize()}."), h("ul", lines)


def islands(view: View) -> Html:
    def one(island: Island) -> Html:
        away = distance(view.here.spot, island.spot)
        where = "here" if not away else "" if view.mapless else f"{counted(away, 'island')} away"
        people = (
            h("li", said(each.name), ", ", said(each.profession), each.gone and f" ({each.gone})")
            for each in island.strangers
        )
        return h(
            "li",
            row(h("b", said(island.name)), where and badge(where)),
            note(said(island.sight) if island.visits else "Sighted in passing."),
            bool(island.strangers) and h("ul", people),
        )

    return h("ul", map(one, reversed(view.islands)), cls="plain log")
