"""Giving orders after an island, with what they would do drawn as they are chosen."""

from collections.abc import Callable
from itertools import product

from inglenook.errors import IllegalMove
from inglenook.fields import Picks, check_fields
from inglenook.games.wine_dark_sea import View
from inglenook.games.wine_dark_sea.picture.graph import tokens
from inglenook.games.wine_dark_sea.rules.island_end import after_shifts
from inglenook.games.wine_dark_sea.rules.spending import read_orders
from inglenook.games.wine_dark_sea.state import Character, Purse, Shift
from inglenook.games.wine_dark_sea.state.fate import AXES, TRACKS, Track
from inglenook.games.wine_dark_sea.translatable import _
from inglenook.games.wine_dark_sea.words import fates, terms
from inglenook.markup import Content, Html, bdi, h
from inglenook.messages import reason
from inglenook_apps.boards.wine_dark_sea.pieces import (
    Fold,
    amount,
    coin,
    orders_told,
    shift,
    token,
    warning,
)
from inglenook_apps.forms.form import Form
from inglenook_apps.forms.inputs import stepper
from inglenook_apps.kit.actions import Act
from inglenook_apps.kit.elements import button, note, row


def planned(form: Form | None, view: View) -> dict[str, Character]:
    """Everyone after the orders that this viewer knows of, the draft included."""
    if view.phase != "spend":
        return {}
    shifts = [shift for orders in view.orders for shift in orders.shifts]
    if form:
        shifts += [
            Shift(each.id, track, axis, by)
            for each, track, axis in product(view.aboard, TRACKS, AXES)
            if (by := amount(form, f"{each.id}_{track}_{axis}"))
        ]
    return {each.id: after_shifts(each, shifts) for each in view.aboard}


def spend_form(form: Form, view: View, whose: str, aim: Callable[[str], Act], fold: Fold) -> Html:
    held, marks = view.player(form.ask.seat).purse, tokens(view.crew)
    target = next((each for each in view.aboard if each.id == whose), view.odysseus)
    after = planned(form, view)
    targets = (
        button((token(marks[each.id]), bdi(each.name)), aim(each.id), aria_pressed=each is target)
        for each in view.aboard
    )
    return form.wrap(
        form.prompt(),
        _purse(held),
        row(targets, cls="targets"),
        (_track(form, target, after[target.id], held, track) for track in TRACKS),
        [warning(view, each) for each in after.values()],
        _recruits(form, held),
        _banking(form, held, fold),
        row(_summary(form, view, held), form.submit(), cls="with-summary"),
    )


def _purse(held: Purse) -> Html:
    coins = [coin(track, terms.points_of(track, 1)) for track in TRACKS if held.earned.of(track)]
    coins += [coin("free", _("1 of your choice"))] * held.free
    coins += [
        coin(track, _("{points} banked").format(points=terms.points_of(track, held.bank.of(track))))
        for track in TRACKS
        if held.bank.of(track)
    ]
    return row(h("span", _("You have"), cls="label"), coins)


def _track(form: Form, before: Character, after: Character, held: Purse, track: Track) -> Html:
    most = held.most(track)
    steppers = (
        stepper(form, path, fates.AXIS_LABELS[axis], form.value(path), -most, most)
        for axis in AXES
        for path in [f"{before.id}_{track}_{axis}"]
    )
    return h(
        "fieldset",
        h("legend", shift(track, before.fate(track), after.fate(track))),
        h("div", steppers, cls="pair axes")
        if most
        else note(_("You have no {track}.").format(track=fates.TRACK_NAMES[track])),
        data_key=f"{before.id}-{track}",
    )


def _recruits(form: Form, held: Purse) -> Content:
    field = form.ask.field("recruit")
    if not (isinstance(field, Picks) and field.options):
        return None
    if held.most("wanderlust") < held.recruit_cost:
        return note(
            _("A [[recruit]] costs {cost} [[Wanderlust]], which is more than you have.").format(
                cost=held.recruit_cost
            )
        )
    return form.field("recruit")


def _banking(form: Form, held: Purse, fold: Fold) -> Content:
    # Which kind the free point is matters only when the bank could pay instead.
    choosing = held.free and (bool(held.bank.total) or form.value("choice") in TRACKS)
    fields = form.field("bank"), choosing and form.field("choice")
    return bool(held.new and held.room) and fold(
        f"bank-{form.ask.id}", _("Bank a point for later"), lambda: fields
    )


def _summary(form: Form, view: View, held: Purse) -> Html:
    try:
        answers = check_fields(form.ask.fields, form.values())
        orders = read_orders(form.ask.seat, held, (each.id for each in view.aboard), answers)
    except IllegalMove as refusal:
        return h("p", reason(refusal), cls="omen", role="status")
    return h("p", orders_told(view, orders), role="status")
