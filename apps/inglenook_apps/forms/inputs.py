"""The default control for each kind of field."""

from __future__ import annotations

from typing import Any

from inglenook.fields import Field, Flag, Number, Option, Pick, Picks, Rows, Split, Text
from inglenook.markup import Content, Html, h, join
from inglenook.messages import Message, _, ngettext
from inglenook_apps.forms.form_actions import BoundAnswer, FormActions
from inglenook_apps.kit.actions import act
from inglenook_apps.kit.elements import badge, button, icon, note, row

FEW = 8  # more options than this go in a drop-down list


def control(form: BoundAnswer, field: Field, path: str, value: Any) -> Html:
    match field:
        case Pick() if len(field.options) > FEW or "/" in path:
            inner = _select(form, field, path, value)
        case Pick() | Picks():
            inner = _options(form, field, path, value)
        case Number():
            inner = stepper(form, path, field.label, value, field.low, field.high)
        case Split():
            inner = _split(form, field, value)
        case Text():
            inner = _text(form, field, path, value)
        case Flag():
            tick = h("input", type="checkbox", checked=bool(value), **form.binds(path))
            inner = h("label", tick, h("span", field.label), cls="flag")
        case Rows():
            inner = _rows(form, field, value)
    return h("div", inner, field.note and note(field.note), cls="field", data_key=path)


def option_label(option: Option) -> Html:
    hint = option.barred or option.note
    return h("span", h("span", option.label), hint and join(" ", h("small", hint)), cls="option")


def stepper(form: BoundAnswer, path: str, label: str, value: Any, low: int, high: int) -> Html:
    """A number with a button on each side."""

    def step(sign: str, word: Message, by: int, spent: bool) -> Html:
        action = act(FormActions.on_step, form=form.ask.id, path=path, by=by, low=low, high=high)
        return button(
            sign, action, aria_label=word.format(label=label), aria_disabled=spent or None
        )

    whole = isinstance(value, int)
    number = h(
        "input", type="number", value=value, min=low, max=high, aria_label=label, **form.binds(path)
    )
    return h(
        "div",
        h("span", label, cls="label"),
        step("−", _("{label}: less"), -1, whole and value <= low),
        number,
        step("+", _("{label}: more"), 1, whole and value >= high),
        cls="stepper",
    )


def _select(form: BoundAnswer, field: Pick, path: str, value: Any) -> Html:
    choices = (
        h("option", o.label, value=str(o.value), selected=o.value == value, disabled=bool(o.barred))
        for o in field.options
    )
    blank = value is None and h("option", _("Choose…"), value="", selected=True)
    menu = h("select", blank, choices, aria_label=field.label, **form.binds(path))
    return h("label", h("span", field.label, cls="label"), menu)


def _options(form: BoundAnswer, field: Pick | Picks, path: str, value: Any) -> Html:
    many = isinstance(field, Picks)
    chips = (
        h(
            "label",
            h(
                "input",
                type="checkbox" if many else "radio",
                name=f"{form.ask.id}/{path}",
                value=str(option.value),
                checked=option.value in value if many else option.value == value,
                disabled=bool(option.barred),
                **(form.toggles(path, option.value) if many else form.binds(path)),
            ),
            option_label(option),
            cls="chip",
        )
        for option in field.options
    )
    return h("fieldset", h("legend", field.label), row(chips))


def _split(form: BoundAnswer, field: Split, amounts: dict[str, Any]) -> Html:
    left = field.total - sum(n for n in amounts.values() if isinstance(n, int))
    spare, over = (
        ngettext("{n} left", "{n} left", left),
        ngettext("{n} too many", "{n} too many", -left),
    )
    state = (spare if left > 0 else over).format(n=abs(left)) if left else _("all placed")
    steppers = (
        stepper(form, f"{field.name}/{s.value}", s.label, amounts[s.value], s.low, s.high)
        for s in field.shares
    )
    tone = "bad" if left < 0 else "" if left else "good"
    return h("fieldset", h("legend", field.label, " ", badge(state, tone)), steppers)


def _text(form: BoundAnswer, field: Text, path: str, value: Any) -> Html:
    shared = {"placeholder": field.default or None, "dir": "auto", "autocomplete": "off"}
    shared |= form.binds(path)
    # The parser drops a textarea's first newline, so give it one to drop.
    entry = (
        h("textarea", "\n", value, rows=3, aria_label=field.label, **shared)
        if field.long
        else h("input", type="text", value=value, **shared)
    )
    another: Content = None
    if ideas := field.suggestions:
        following = ideas[(ideas.index(value) + 1) % len(ideas) if value in ideas else 0]
        hint = _("Suggest: {label}").format(label=field.label)
        another = button(_("Suggest"), form.sets({path: following}), aria_label=hint)
    back: Content = None
    if (own := form.covered(path)) and own != [value]:
        earlier = own[own.index(value) - 1 if value in own else -1]
        back = row(
            button((icon("undo"), _("Put my words back")), form.sets({path: earlier}), "quiet")
        )
    label = h("label", h("span", field.label, cls="label"), entry)
    return join(h("div", label, another, cls="text"), back)


def _rows(form: BoundAnswer, field: Rows, rows: list[dict[str, Any]]) -> Html:
    def one(n: int, cells: dict[str, Any]) -> Html:
        title = field.row_labels[n] if n < len(field.row_labels) else _("Row {n}").format(n=n + 1)
        remove = act(FormActions.on_remove_row, form=form.ask.id, name=field.name, at=n)
        return h(
            "fieldset",
            h("legend", title),
            (control(form, c, f"{field.name}/{n}/{c.name}", cells[c.name]) for c in field.columns),
            len(rows) > field.least and button(_("Remove"), remove, "quiet"),
            cls="cells",
        )

    add = act(FormActions.on_add_row, form=form.ask.id, name=field.name)
    return h(
        "fieldset",
        h("legend", field.label),
        h("div", (one(n, cells) for n, cells in enumerate(rows)), cls="stack"),
        len(rows) < field.most and button(_("Add a row"), add),
    )
