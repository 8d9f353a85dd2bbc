"""The table at a glance: the island, the Fate graph, and the roll or the reveal in hand."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import dropwhile, islice, takewhile

from inglenook.frame import Frame
from inglenook.games.wine_dark_sea import View, dice, words
from inglenook.games.wine_dark_sea.picture import fate_graph, tokens
from inglenook.games.wine_dark_sea.state import Character, Conflict, Side
from inglenook.markup import Content, Html, h, said
from inglenook.story import counted
from inglenook_apps.boards.wine_dark_sea.pieces import named, token
from inglenook_apps.controls import badge, box, note, row


def draw(frame: Frame[View], planned: Mapping[str, Character]) -> Content:
    view = frame.view
    vase = h(
        "div",
        _island(view),
        fate_graph(view.crew, planned, cls="graph"),
        _key(view),
        cls="vase",
        data_key="vase",
    )
    missed = _missed(frame)
    if view.conflict:
        return vase, missed or _boxed(frame, view.conflict, view.tally.conflicts)
    return (vase, missed, _sealing(view)) if view.phase == "spend" else (vase, _reveal(view))


def contest_ahead(frame: Frame[View]) -> Content:
    """The conflict to roll for, while the scene is showing what came before it."""
    if not (frame.view.conflict and _missed(frame)):
        return None
    return h("div", _conflict(frame, frame.view.conflict), cls="stack contest ahead")


def _missed(frame: Frame[View]) -> Content:
    """What a computer keeper, who never pauses, swept off the table before anyone saw it."""
    view, bots = frame.view, {seat.id for seat in frame.seats if seat.bot}
    if view.keeper not in bots or not (view.phase == "spend" or frame.ask("roll")):
        return None
    people = {each.id for each in view.crew if each.player not in bots}
    last = view.tally.conflicts - bool(view.conflict)
    for back, conflict in enumerate(reversed(view.earlier)):
        if any(side.who in people for side in conflict.sides):
            return _boxed(frame, conflict, last - back)
    ashore = dropwhile(lambda line: line.tag != "island", reversed(frame.log))
    before = takewhile(lambda line: line.tag != "island", islice(ashore, 1, None))
    lines = [h("li", line.text) for line in before if line.tag in ("orders", "parting", "recruit")]
    recap = h("ul", reversed(lines), cls="plain")
    return lines and box("As the last island ended", recap, cls="contest", data_key="recap")


def _island(view: View) -> Html:
    number, course = view.tally.islands, view.course
    roles = (
        "Next keeper " if view.phase == "sail" else "Keeper ",
        h("b", named(view, view.keeper)),
        " · Odysseus ",
        h("b", named(view, view.odysseus.player)),
    )
    return h(
        "div",
        h("p", h("span", f"Island {number}" if number else "Home"), h("span", roles), cls="roles"),
        h("h3", said(view.here.name)),
        view.here.sight and h("p", said(view.here.sight), cls="sight"),
        course is not None
        and view.phase not in ("sail", "over")
        and h("p", "As things stand: ", words.course_sentence(course), cls="course"),
        cls="shore",
    )


def _key(view: View) -> Html:
    marks = tokens(view.crew)
    people = (
        h(
            "li",
            token(marks[each.id]),
            h("span", said(each.name), each.hurt and h("i", f" {each.hurt}"), cls="called"),
            h("span", f"M {each.mortality}", cls="mortality"),
            h("span", f"W {each.wanderlust}", cls="wanderlust"),
            data_key=each.id,
        )
        for each in view.aboard
    )
    return h("ul", people, cls="aboard", aria_label="Aboard")


def _boxed(frame: Frame[View], conflict: Conflict, number: int) -> Html:
    return box(None, _conflict(frame, conflict), cls="contest", data_key=f"conflict-{number}")


def _conflict(frame: Frame[View], conflict: Conflict) -> Content:
    house = frame.rulings.text("dice") == "house"
    base = frame.rulings.number("base_dice") if house else None
    result: Content = None
    if conflict.degree is not None:
        saved = conflict.saved and badge(f"Saved by Fate, for {counted(conflict.saved, 'point')}")
        result = row(h("strong", words.result_sentence(conflict, conflict.degree)), saved or None)
    return (
        row(
            h("h3", said(conflict.what or "A conflict")),
            badge(words.STAKES[conflict.stakes][0], "" if conflict.stakes == "passing" else "bad"),
            house and badge("House dice, a stand-in", "house"),
        ),
        h(
            "div",
            _side(conflict.active, "acts", base),
            _side(conflict.resisting, "resists", base),
            cls="sides",
        ),
        result,
    )


def _side(side: Side, role: str, base: int | None) -> Html:
    shown: Content
    if side.faces:
        faces = (h("span", n, cls=("die", n >= dice.HIT and "hit")) for n in side.faces)
        shown = h("div", faces, h("small", words.some(dice.hits(side.faces), "hit")), cls="dice")
    elif not side.ready:
        shown = note("Choosing")
    elif base is None:
        shown = note(words.bonus_dice(side.edge + dice.DICE_A_POINT * side.spent).capitalize())
    else:
        shown = note(counted(dice.pool(base, side.edge, side.spent), "die", "dice"))
    return h("div", h("p", h("b", said(words.opening_capital(side.name))), f" {role}"), shown)


def _sealing(view: View) -> Html:
    """Who still has to spend. Orders appear here only when everyone may see them."""
    states = (
        badge((said(each.name), ": done" if each.ordered else ": to spend"), "good" * each.ordered)
        for each in view.players
        if each.purse.new or each.purse.bank.total
    )
    return box(None, row(states), _orders(view), cls="contest", data_key="sealing")


def _orders(view: View) -> Content:
    lines = [
        h("li", h("b", named(view, each.seat)), f" {words.deeds(each, view.crew, view.here)}.")
        for each in view.orders
    ]
    return lines and h("ul", lines, cls="plain")


def _reveal(view: View) -> Content:
    if not view.orders:
        return None
    tellings = [
        h(
            "li",
            h("strong", words.happening(each)),
            " Told by " if n < view.told else " To be told by ",
            named(view, *each.narrators),
            ".",
        )
        for n, each in enumerate(view.tellings)
    ]
    return box(
        "The orders are opened",
        _orders(view),
        tellings and h("ul", tellings, cls="plain fated"),
        cls="contest",
        data_key="reveal",
    )
