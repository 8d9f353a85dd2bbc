"""Giving orders after an island, with what they would do drawn as they are chosen."""

from __future__ import annotations

from collections.abc import Callable

from inglenook.errors import IllegalMove
from inglenook.fields import Picks, check_fields
from inglenook.games.wine_dark_sea import View, words
from inglenook.games.wine_dark_sea.fate import AXES, TRACKS, Track
from inglenook.games.wine_dark_sea.picture import fate_graph, tokens
from inglenook.games.wine_dark_sea.reckoning import netted
from inglenook.games.wine_dark_sea.spending import RECRUIT, Purse, read_orders
from inglenook.games.wine_dark_sea.state import Character, Shift
from inglenook.markup import Content, Html, h, said
from inglenook_apps.boards.wine_dark_sea.pieces import amount, coin, named, shift, token, warning
from inglenook_apps.controls import Act, button, note, row
from inglenook_apps.forms import Form
from inglenook_apps.inputs import stepper


def planned(form: Form | None, view: View) -> dict[str, Character]:
    """Everyone after the orders that this viewer knows of, the draft included."""
    if view.phase != "spend":
        return {}
    shifts = [shift for orders in view.orders for shift in orders.shifts]
    if form:
        shifts += [
            Shift(each.id, track, axis, by)
            for each in view.aboard
            for track in TRACKS
            for axis in AXES
            if (by := amount(form, f"{each.id}_{track}_{axis}"))
        ]
    return {each.id: netted(each, shifts) for each in view.aboard}


def spend_form(form: Form, view: View, whose: str, aim: Callable[[str], Act]) -> Html:
    held, marks = view.player(form.ask.seat).purse, tokens(view.crew)
    target = next((each for each in view.aboard if each.id == whose), view.odysseus)
    after = planned(form, view)
    targets = (
        button((token(marks[each.id]), said(each.name)), aim(each.id), aria_pressed=each is target)
        for each in view.aboard
    )
    return form.wrap(
        _purse(held),
        form.prompt(),
        row(targets, cls="targets"),
        fate_graph((target,), after, marks, cls="close-up"),
        (_track(form, target, after[target.id], held, track) for track in TRACKS),
        [warning(view, each) for each in after.values()],
        _recruits(form, held),
        _banking(form, held),
        _summary(form, view, held),
        row(form.submit()),
    )


def _purse(held: Purse) -> Html:
    coins = [coin(track, f"1 {track.title()}") for track in TRACKS if held.earned.of(track)]
    coins += [coin("free", "1 of your choice")] * held.free
    coins += [
        coin(track, f"{held.bank.of(track)} {track.title()} banked")
        for track in TRACKS
        if held.bank.of(track)
    ]
    return row(h("span", "You have", cls="label"), coins)


def _track(form: Form, before: Character, after: Character, held: Purse, track: Track) -> Html:
    most = held.most(track)
    steppers = (
        stepper(form, path, axis.title(), form.value(path), -most, most)
        for axis in AXES
        for path in [f"{before.id}_{track}_{axis}"]
    )
    return h(
        "fieldset",
        h("legend", shift(track, before.fate(track), after.fate(track))),
        h("div", steppers, cls="pair axes") if most else note(f"You have no {track.title()}."),
        data_key=f"{before.id}-{track}",
    )


def _recruits(form: Form, held: Purse) -> Content:
    field = form.ask.field("recruit")
    if not (isinstance(field, Picks) and field.options):
        return None
    if held.most("wanderlust") < RECRUIT:
        return note(f"Recruiting takes {RECRUIT} Wanderlust. Bank a point to save up.")
    return form.field("recruit")


def _banking(form: Form, held: Purse) -> Content:
    # Which kind the free point is matters only when the bank could pay instead.
    choosing = held.free and (bool(held.bank.total) or form.value("choice") in TRACKS)
    return bool(held.new) and form.field("bank"), choosing and form.field("choice")


def _summary(form: Form, view: View, held: Purse) -> Html:
    try:
        answers = check_fields(form.ask.fields, form.values())
        orders = read_orders(form.ask.seat, held, (each.id for each in view.aboard), answers)
    except IllegalMove as refusal:
        return h("p", str(refusal), cls="omen", role="status")
    deeds = words.deeds(orders, view.crew, view.here)
    return h("p", named(view, form.ask.seat), f" {deeds}.", cls="caution", role="status")
