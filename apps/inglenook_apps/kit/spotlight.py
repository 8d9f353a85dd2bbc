"""Finds a control in a screen's HTML by its action, so that the guide can highlight it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import unescape
from typing import Any

from inglenook.markup import Html

# Text and attributes are escaped, so every match is a tag.
_TAG = re.compile(r"<(/?\w+)( [^>]*)?>")
_ATTRIBUTE = re.compile(r' ([\w-]+)(?:="([^"]*)")?')


@dataclass(frozen=True)
class Control:
    end: int  # of its attributes, in the HTML
    attributes: dict[str, str]
    action: str
    arguments: dict[str, Any]

    def gives(self, field: str) -> list[Any]:
        """The value that it gives a field, None for one that is typed, or else nothing."""
        arguments = self.arguments
        if field in (fixed := arguments.get("fields") or arguments.get("values") or {}):
            return [fixed[field]]
        if not field or arguments.get("path", arguments.get("name", "")).split("/")[0] != field:
            return []
        return [arguments.get("item", arguments.get("by", self.attributes.get("value")))]

    def lit(self, html: str) -> Html:
        return Html(f"{html[: self.end]} data-guided{html[self.end :]}")


def controls(html: str) -> Iterator[Control]:
    """Every enabled control in the HTML. A submit button gets its form's action."""
    form = ""
    for tag in _TAG.finditer(html):
        if "data-act" not in tag[0] and "submit" not in tag[0]:
            continue
        attributes = {name: unescape(value) for name, value in _ATTRIBUTE.findall(tag[2] or "")}
        action = form if attributes.get("type") == "submit" else attributes.get("data-act")
        if tag[1] == "form":
            form = action or ""
        elif action and "disabled" not in attributes and attributes.get("aria-disabled") != "true":
            yield Control(tag.end() - 1, attributes, *json.loads(action))


def for_field(html: str, form: str, field: str, wanted: object) -> Control | None:
    """The control that gives the wanted value, or else the field's first."""
    own = [c for c in controls(html) if c.arguments.get("form") == form and c.gives(field)]
    values = [wanted, *wanted] if isinstance(wanted, list | tuple) else [wanted]
    exact = (control for control in own if wanted is not None and control.gives(field)[0] in values)
    return next(exact, next(iter(own), None))


def for_move(html: str, form: str, wanted: dict[str, Any]) -> Control | None:
    """The button that makes the move: of several, the one nearest to the wanted answer."""
    own = (c for c in controls(html) if c.action == "forms.play" and c.arguments["form"] == form)

    def fit(control: Control) -> int:
        fixed = control.arguments["fields"]
        return sum(1 if fixed[name] == wanted[name] else -1 for name in fixed.keys() & wanted)

    return max(own, key=fit, default=None)


def for_opening(html: str, form: str, seat: str, wanted: dict[str, Any]) -> Control | None:
    """The board's own button that brings up a form: one that names the form, or else its seat."""

    def fit(control: Control) -> int:
        named = list(control.arguments.values())
        if not (form in named or seat in named):
            return 0
        return 1 + 2 * (form in named) + sum(value in named for value in wanted.values())

    own = (c for c in controls(html) if c.action.startswith("board.") and fit(c))
    return max(own, key=fit, default=None)
