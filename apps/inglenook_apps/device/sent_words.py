"""The words typed for the last few moves, which go back in their boxes if a move is undone."""

from collections.abc import Mapping
from typing import Any

from inglenook.asks import Ask
from inglenook.fields import Rows, Text
from inglenook_apps.device.drafts import Drafts

_FORM = "kept/sent"
_KEPT = 12


class SentWords:
    def __init__(self, drafts: Drafts) -> None:
        self._drafts = drafts

    def keep(self, ask: Ask, fields: Mapping[str, Any], moves: int) -> None:
        """`moves` is how many had been made before this one."""
        drafted = {path.split("/")[0] for path in self._drafts.of(ask.id)}
        worded = {field.name for field in ask.fields if isinstance(field, Text | Rows)}
        if words := {name: fields[name] for name in drafted & worded if fields.get(name)}:
            self._drafts.put(_FORM, "moves", [*self._sent, [moves, ask.id, words]][-_KEPT:])

    def give_back(self, moves: int) -> None:
        """The table has gone back to this many moves."""
        if undone := [each for each in self._sent if each[0] >= moves]:
            self._drafts.put(_FORM, "moves", self._sent[: -len(undone)])
            for _, form, words in reversed(undone):
                self._drafts.replace(form, self._drafts.merged(form, words))

    @property
    def _sent(self) -> list[list[Any]]:
        return list(self._drafts.of(_FORM).get("moves", ()))
