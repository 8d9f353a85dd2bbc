"""The keeper's controls: choosing the next island, framing a conflict, and private notes."""

from typing import Any

from inglenook.frame import Frame
from inglenook.games.wine_dark_sea import View
from inglenook.games.wine_dark_sea.picture.voyage import Landing
from inglenook.games.wine_dark_sea.state import dice
from inglenook.games.wine_dark_sea.state.chart import HEADINGS, toward
from inglenook.games.wine_dark_sea.translatable import _
from inglenook.games.wine_dark_sea.words import terms
from inglenook.markup import Content, Html, bdi, filled, h
from inglenook_apps.boards.wine_dark_sea.pieces import Fold, amount, named, offered, select
from inglenook_apps.device.device import Device
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.actions import act
from inglenook_apps.kit.elements import button, note, row


def landings(form: Form, view: View) -> list[Landing]:
    """The places on the chart that the keeper may tap to sail to."""
    steps, chosen = view.course.distance if view.course else 1, form.value("to")
    spots = {island.id: island.spot for island in view.islands}
    spots |= {heading: toward(view.here.spot, heading, steps) for heading in HEADINGS}
    return [
        Landing(spots[way.value], way.value == chosen, form.sets({"to": way.value}))
        for way in offered(form, "to")
        if way.value in spots
    ]


def sail_form(form: Form, view: View, fold: Fold) -> Html:
    answers = form.values()
    name: Any
    sight: Any
    name, sight = (answers[each] or form.ask.field(each).usual() for each in ("name", "sight"))
    new = answers["to"] not in (island.id for island in view.islands if not island.unnamed)
    return form.wrap(
        form.prompt(),
        not view.mapless and select(form, "to"),
        new and h("p", h("b", bdi(name)), ". ", h("i", bdi(sight))),
        new and fold("island", _("Make up your own island"), lambda: form.fields(but=("to",))),
        row(form.submit()),
    )


def conflict_form(form: Form, frame: Frame[View], fold: Fold, back: Content) -> Html:
    stakes = form.value("stakes")
    implied = {"death": "injury", "combat": "injury", "captivity": "delay"}.get(stakes)

    def more() -> Content:
        risks = (form.field(risk) for risk in ("injury", "delay") if risk != implied)
        crew = [each.id for each in frame.view.aboard]
        return (
            form.field("what"),
            h("div", risks, cls="risks"),
            form.value("against") not in crew and _strength(form, frame),
        )

    return form.wrap(
        h("p", _("Who is tested, and what is at stake?"), cls="prompt"),
        h("div", _menu(form, "who"), _menu(form, "against"), cls="pair"),
        _switch(form, "stakes"),
        note(terms.STAKES[stakes][1]),
        _switch(form, "role"),
        fold("terms", _("Words, other risks and difficulty"), more),
        row(back, form.submit(_("Put it to the dice"))),
    )


def notes(form: Form | None, view: View) -> Content:
    if form is None:
        take = button(
            filled(_("Show them to {name}"), name=named(view, view.keeper)),
            act(Device.take, seat=view.keeper),
        )
        return note(_("For the [[keeper]]'s eyes alone. Everyone else, look away.")), row(take)
    kept = view.notes and h("p", bdi(view.notes), cls="caution kept")
    editing = form.sets({"notes": view.notes, "replace": True})
    # Editing fills the box, so it is not offered over a note that is half written.
    edit = view.notes and not form.value("notes") and button(_("Edit these"), editing, "quiet")
    boxes = form.field("notes"), view.notes and form.field("replace")
    return kept, form.wrap(boxes, row(form.submit(_("Keep these notes"), ""), edit))


def _strength(form: Form, frame: Frame[View]) -> Content:
    if (sea := frame.view.sea) is None:
        return form.field("strength")
    pool = dice.pool(frame.rulings.number("base_dice"), sea + amount(form, "strength"), 0)
    rolls = _("In all it rolls {dice}.").format(dice=terms.dice_count(pool))
    return form.field("strength"), note(terms.sea_sentence(sea), " ", rolls)


def _menu(form: Form, name: str) -> Html:
    return h("label", h("span", form.ask.field(name).label, cls="label"), select(form, name))


def _switch(form: Form, name: str) -> Html:
    chosen = form.value(name)
    buttons = (
        button(o.label, form.sets({name: o.value}), aria_pressed=o.value == chosen, title=o.note)
        for o in offered(form, name)
    )
    return h("fieldset", h("legend", form.ask.field(name).label), h("div", buttons, cls="switch"))
