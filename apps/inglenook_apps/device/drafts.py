"""What players have entered but not submitted. It survives redraws, moves and reloads."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from inglenook.table import NARRATE

_MAX_KEPT = 40
_PERMANENT = ("set-up/", "kept/")  # forms that are never dropped to make room
NARRATION = "kept/narration"  # every seat shares one narration draft
RANK = "#rank"  # after a field's name, the path for a real card that still lacks its suit


class Drafts:
    """For each ask's id, the value at each field's path, such as "harm/hand"."""

    def __init__(self, changed: Callable[[], object] = lambda: None) -> None:
        self.values: dict[str, dict[str, Any]] = {}
        self._changed = changed

    def of(self, form: str) -> dict[str, Any]:
        return self.values.get(_key(form), {})

    def put(self, form: str, path: str, value: Any) -> None:
        """Set one value. A whole field's value replaces those of its parts."""
        kept = {name: old for name, old in self.of(form).items() if not _within(name, path)}
        self.replace(form, kept | {path: value})

    def replace(self, form: str, draft: dict[str, Any]) -> None:
        self.values.pop(_key(form), None)
        self.values[_key(form)] = draft
        for stale in [each for each in self.values if not each.startswith(_PERMANENT)][:-_MAX_KEPT]:
            del self.values[stale]
        self._changed()

    def fill(self, form: str, values: Mapping[str, Any]) -> None:
        """Set suggested values, and remember any typed text that they overwrite."""
        for path, value in values.items():
            filled = self.of(f"{form}#filled")
            for name, old in self.of(form).items():
                typed = isinstance(old, str) and old.strip() and old != filled.get(name)
                if _within(name, path) and typed and old not in self.covered(form, name):
                    self.put(f"{form}#covered", name, [*self.covered(form, name), old])
            self.put(f"{form}#filled", path, value)
            self.put(form, path, value)

    def covered(self, form: str, path: str) -> list[str]:
        """What was typed in a field before `fill` wrote over it, oldest first."""
        return list(self.of(f"{form}#covered").get(path, ()))

    def drop(self, form: str) -> None:
        forms = _key(form), f"{form}#filled", f"{form}#covered"
        if [self.values.pop(each) for each in forms if each in self.values]:
            self._changed()

    def restore(self, values: object) -> None:
        """Load stored `values`, ignoring anything that is not a draft."""
        saved = values if isinstance(values, dict) else {}
        self.values = {}
        for form, draft in saved.items():
            if isinstance(draft, dict):
                self.values[_key(form)] = self.merged(form, draft)

    def merged(self, form: str, earlier: dict[str, Any]) -> dict[str, Any]:
        """A form's draft, its gaps filled from an earlier one. Two narrations are joined."""
        draft = self.of(form)
        if _key(form) != NARRATION:
            return earlier | draft
        texts = dict.fromkeys(str(each.get("text", "")) for each in (earlier, draft))
        return {"text": "\n\n".join(filter(None, texts))}


def _key(form: str) -> str:
    return NARRATION if f"/{NARRATE}/" in form and "#" not in form else form


def _within(name: str, path: str) -> bool:
    return name == path or name.startswith(f"{path}/")
