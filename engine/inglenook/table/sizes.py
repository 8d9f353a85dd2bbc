"""How much of a save's limits a piece of its text takes up."""

from __future__ import annotations

import re
from typing import NamedTuple

from inglenook.basics import limits

STRING = r'"(?:[^"\\]++|\\.?)*+"?'  # in JSON, and perhaps cut short
_STRING = re.compile(STRING, re.DOTALL)


class Size(NamedTuple):
    bytes: int = 0
    values: int = 0  # counted as `limits.VALUES` says

    @classmethod
    def of(cls, *items: str) -> Size:
        """The size of these JSON texts in a list, each with its comma and line end."""
        text = "".join([f"{item},\n" for item in items if item])
        rest, strings = _STRING.subn("", text)
        # A pair of brackets counts four: three to open and one to close.
        brackets = rest.count("[") + rest.count("{")
        return cls(len(text), strings + rest.count(",") + 4 * brackets)

    def plus(self, other: Size, times: int = 1) -> Size:
        return Size(self.bytes + times * other.bytes, self.values + times * other.values)

    @property
    def fits(self) -> bool:
        return self.bytes <= limits.SAVE_BYTES and self.values <= limits.VALUES
