"""The keeper's controls: choosing the next island, framing a conflict, and private notes."""

from __future__ import annotations

from inglenook.fields import Option, Pick
from inglenook.frame import Frame
from inglenook.games.wine_dark_sea import View, dice, words
from inglenook.games.wine_dark_sea.chart_picture import Landing
from inglenook.games.wine_dark_sea.sea_chart import HEADINGS, toward
from inglenook.markup import Content, Html, h, said
from inglenook.story import counted
from inglenook_apps.boards.wine_dark_sea.logbook import chart_svg
from inglenook_apps.boards.wine_dark_sea.pieces import amount, named
from inglenook_apps.controls import act, button, note, row
from inglenook_apps.forms import Form


def sail_form(form: Form, view: View) -> Html:
    steps, chosen = view.course.distance if view.course else 1, form.value("to")
    known = {island.id: island.spot for island in view.islands}
    spots = known | {heading: toward(view.here.spot, heading, steps) for heading in HEADINGS}
    landings = [
        Landing(spots[way.value], way.value == chosen, form.sets({"to": way.value}))
        for way in _options(form, "to")
        if way.value in spots
    ]
    return form.wrap(
        form.prompt(),
        not view.mapless and (chart_svg(view, landings), _menu(form, "to")),
        chosen not in known and (form.field("name"), form.field("sight")),
        row(form.submit()),
    )


def conflict_form(form: Form, frame: Frame[View]) -> Html:
    view, stakes = frame.view, form.value("stakes")
    implied = {"death": "injury", "combat": "injury", "captivity": "delay"}.get(stakes)
    crew = [each.id for each in view.aboard]
    return form.wrap(
        h("div", _menu(form, "who"), _menu(form, "against"), cls="pair"),
        _switch(form, "role"),
        _switch(form, "stakes"),
        note(words.STAKES[stakes][1]),
        h(
            "div",
            (form.field(risk) for risk in ("injury", "delay") if risk != implied),
            cls="risks",
        ),
        form.value("against") not in crew and _strength(form, frame),
        form.field("what"),
        row(form.submit("Put it to the dice")),
    )


def notes(form: Form | None, view: View) -> Content:
    if form is None:
        take = button(
            ("Show them to ", named(view, view.keeper)), act("play.take", seat=view.keeper)
        )
        return note("For the keeper's eyes alone. Everyone else, look away."), row(take)
    kept = view.notes and h("p", said(view.notes), cls="caution kept")
    edit = view.notes and button("Edit these", form.sets({"notes": view.notes}), "quiet")
    return kept, form.wrap(form.fields(), row(form.submit("Keep these notes", ""), edit))


def _strength(form: Form, frame: Frame[View]) -> Content:
    if (sea := frame.view.sea) is None:
        return form.field("strength")
    pool = dice.pool(frame.rulings.number("base_dice"), sea + amount(form, "strength"), 0)
    rolls = f" In all it rolls {counted(pool, 'die', 'dice')}."
    return form.field("strength"), note(words.sea_sentence(sea), rolls)


def _options(form: Form, name: str) -> tuple[Option, ...]:
    field = form.ask.field(name)
    return field.options if isinstance(field, Pick) else ()


def _menu(form: Form, name: str) -> Html:
    label, chosen = form.ask.field(name).label, form.value(name)
    choices = (
        h("option", o.label, o.note and f" ({o.note})", value=o.value, selected=o.value == chosen)
        for o in _options(form, name)
    )
    menu = h("select", choices, aria_label=label, **form.binds(name))
    return h("label", h("span", label, cls="label"), menu)


def _switch(form: Form, name: str) -> Html:
    chosen = form.value(name)
    buttons = (
        button(o.label, form.sets({name: o.value}), aria_pressed=o.value == chosen, title=o.note)
        for o in _options(form, name)
    )
    return h("fieldset", h("legend", form.ask.field(name).label), h("div", buttons, cls="pair"))
