"""Remembers what was typed for the last few moves, to put it back in its form after an undo."""

from collections.abc import Mapping
from typing import Any

from inglenook.asks import Ask
from inglenook.fields import Rows, Split, Text
from inglenook_apps.device.drafts import RANK, Drafts

_FORM = "kept/sent"
_MAX_KEPT = 12


class SentAnswers:
    def __init__(self, drafts: Drafts) -> None:
        self._drafts = drafts

    def keep(self, ask: Ask, fields: Mapping[str, Any], moves: int) -> None:
        """`moves` is how many had been made before this one."""
        drafted = {path.split("/")[0] for path in self._drafts.of(ask.id)}
        entered = {field.name for field in ask.fields if isinstance(field, Text | Rows | Split)}
        entered |= {field.name + RANK for field in ask.fields}
        if drafted & entered:  # a choice from a list is not worth restoring
            answer = {name: value for name, value in fields.items() if name in drafted}
            self._drafts.put(_FORM, "moves", [*self._sent, [moves, ask.id, answer]][-_MAX_KEPT:])

    def restore_undone(self, moves: int) -> None:
        """Put back the answers of the moves undone. `moves` is how many remain."""
        if undone := [each for each in self._sent if each[0] >= moves]:
            self._drafts.put(_FORM, "moves", self._sent[: -len(undone)])
            for _, form, answer in reversed(undone):
                self._drafts.replace(form, self._drafts.merged(form, answer))

    @property
    def _sent(self) -> list[list[Any]]:
        return list(self._drafts.of(_FORM).get("moves", ()))
