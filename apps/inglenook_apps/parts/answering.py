"""Keeps the drafts as players fill in forms, and makes their moves."""

from __future__ import annotations

from typing import Any

from inglenook.errors import IllegalMove
from inglenook.fields import Pick, Picks, Rows
from inglenook_apps.forms import Form
from inglenook_apps.parts.part import Part


class Answering(Part):
    prefix = "forms"

    def on_set(self, form: str, path: str, value: Any) -> None:
        self.shell.drafts.put(form, path, value)

    def on_fill(self, form: str, values: dict[str, Any]) -> None:
        for path, value in values.items():
            self.shell.drafts.put(form, path, value)

    def on_toggle(self, form: str, name: str, item: str, value: bool | None = None) -> None:
        found = self._form(form)
        field, chosen = found.ask.field(name), found.value(name)
        others = [each for each in chosen if each != item]
        if value is False or (value is None and item in chosen):
            found.put(**{name: others})
        else:
            single = isinstance(field, Picks) and field.most == 1
            found.put(**{name: [item] if single else [*others, item]})

    def on_step(self, form: str, path: str, by: int, low: int, high: int) -> None:
        # Counted here, so that quick taps add up even before the page has caught up.
        name, *rest = path.split("/")
        value = self._form(form).value(name)
        for key in rest:
            value = value[int(key) if isinstance(value, list) else key]
        stepped = value + by if isinstance(value, int) else low
        self.shell.drafts.put(form, path, min(high, max(low, stepped)))

    def on_add_row(self, form: str, name: str) -> None:
        found = self._form(form)
        if isinstance(field := found.ask.field(name), Rows):
            cells = {c.name: c.options[0].value for c in field.columns if isinstance(c, Pick)}
            cells |= {c.name: usual for c in field.columns if (usual := c.usual()) is not None}  # type: ignore[misc]
            found.put(**{name: [*found.value(name), cells]})

    def on_remove_row(self, form: str, name: str, at: int) -> None:
        found = self._form(form)
        found.put(**{name: [cells for n, cells in enumerate(found.value(name)) if n != at]})

    def on_play(self, form: str, fields: dict[str, Any]) -> None:
        found = self._form(form)
        self.shell.submit(found.ask, found.values() | fields)

    def _form(self, form: str) -> Form:
        for ask in self.shell.open_asks():
            if ask.id == form:
                return Form(ask, self.shell.drafts)
        raise IllegalMove("That has been answered already, or the table has moved on.")
