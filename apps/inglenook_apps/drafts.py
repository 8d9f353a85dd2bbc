"""Answers in the making. They outlive redraws, other players' moves and reloads."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

_KEPT = 40


class Drafts:
    """For each ask's id, the value at each field's path, such as "harm/hand"."""

    def __init__(self, changed: Callable[[], object] = lambda: None) -> None:
        self.values: dict[str, dict[str, Any]] = {}
        self._changed = changed

    def of(self, form: str) -> dict[str, Any]:
        return self.values.get(form, {})

    def put(self, form: str, path: str, value: Any) -> None:
        """Set one value. A whole field's value replaces those of its parts."""
        draft = self.values.pop(form, {})
        kept = {name: old for name, old in draft.items() if not name.startswith(f"{path}/")}
        self.values[form] = kept | {path: value}
        for stale in list(self.values)[:-_KEPT]:
            del self.values[stale]
        self._changed()

    def drop(self, form: str) -> None:
        if self.values.pop(form, None) is not None:
            self._changed()

    def restore(self, values: object) -> None:
        """Take back what `values` held, ignoring anything that is not a draft."""
        saved = values if isinstance(values, dict) else {}
        self.values = {form: draft for form, draft in saved.items() if isinstance(draft, dict)}
