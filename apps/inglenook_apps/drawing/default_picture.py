"""The picture of a game that has none: its view's values as tiles, and a row for each seat."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any

from inglenook.cards import DECK, JOKERS
from inglenook.frame import Frame
from inglenook.markup import Content, bdi, h
from inglenook.messages import _, number
from inglenook_apps.kit.elements import badge
from inglenook_apps.kit.playing_cards import spread


def are_cards(values: Any) -> bool:
    return bool(values) and all(each in DECK or each in JOKERS for each in values)


def default_picture(frame: Frame[Any]) -> Content:
    names = {seat.id: seat.name for seat in frame.seats}
    named = _named(frame.view)
    known = {"table": frame.view} if named is None else named
    columns = {
        name: value
        for name, value in known.items()
        if isinstance(value, Mapping) and value and value.keys() <= names.keys()
    }
    tiles = {n: value for n, value in known.items() if n not in columns and value is not None}

    def seat(seat: str) -> Content:
        cells = (h("td", _drawn(column.get(seat), names)) for column in columns.values())
        waiting = seat in frame.waiting and badge(_("to move"))
        return h("tr", h("th", bdi(names[seat]), " ", waiting, scope="row"), cells)

    titles = _("Player"), *(_label(name, {}) for name in columns)
    heads = h("tr", (h("th", title, scope="col") for title in titles))
    table = h("table", h("thead", heads), h("tbody", map(seat, names)))
    return (
        bool(tiles) and _terms(tiles, names, "facts"),
        bool(columns) and h("div", table, cls="box seats"),
    )


def _named(value: Any) -> Mapping[Any, Any] | None:
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    if hasattr(value, "_fields"):
        return dict(zip(value._fields, value, strict=True))
    return value if isinstance(value, Mapping) else None


def _label(name: object, names: Mapping[Any, str]) -> Content:
    heading = str(name).replace("_", " ").capitalize()
    return bdi(names[name]) if name in names else _(heading)  # the game's catalogue may have it


def _terms(values: Mapping[Any, Any], names: Mapping[str, str], cls: str) -> Content:
    terms = (
        h("div", h("dt", _label(name, names)), h("dd", _drawn(value, names)))
        for name, value in values.items()
    )
    return h("dl", terms, cls=cls)


def _drawn(value: Any, names: Mapping[str, str]) -> Content:
    if named := _named(value):
        return _terms(named, names, "parts")
    match value:
        case Enum():
            return _drawn(value.value, names)
        case bool():
            return _("Yes") if value else _("No")
        case int() | float():
            return h("b", number(value, "g") if isinstance(value, float) else value)
        case _ if not value:
            return "–"
        case frozenset():
            return _drawn(sorted(value, key=str), names)
        case tuple() | list() if are_cards(value):
            return spread(value)
        case tuple() | list():
            return h("ul", (h("li", _drawn(each, names)) for each in value))
    text = value if isinstance(value, str) else str(value)
    return spread([value]) if are_cards([value]) else bdi(names.get(str(value), text))
