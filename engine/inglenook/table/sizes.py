"""Measures JSON text against the limits of a save."""

from __future__ import annotations

import re
from typing import NamedTuple

from inglenook.basics import limits

STRING = r'"(?:[^"\\]++|\\.?)*+"?'  # in JSON, and perhaps cut short
_STRING = re.compile(STRING, re.DOTALL)


class Size(NamedTuple):
    """An amount of a save's room, in bytes and in JSON values."""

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
        """This size with `other` added so many `times`. Pass -1 to subtract."""
        return Size(self.bytes + times * other.bytes, self.values + times * other.values)

    @property
    def fits(self) -> bool:
        """Whether a save of this size is within the limits."""
        return self.bytes <= limits.SAVE_BYTES and self.values <= limits.VALUES
