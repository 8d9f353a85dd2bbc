"""Keeps right-to-left names and words from reordering the sentence around them."""

import re
from typing import Any

from inglenook.frame import Frame
from inglenook.markup import Content, said

AS_TYPED = "white-space:pre-wrap;unicode-bidi:plaintext"  # each line runs in its own direction


def set_apart(frame: Frame[Any]) -> tuple[str, ...]:
    """The names at a table that may run right to left, the longest first."""
    names = {name for seat in frame.seats for name in (seat.name, *seat.players)}
    return tuple(sorted((name for name in names if not name.isascii()), key=len, reverse=True))


def sentence(text: str, names: tuple[str, ...]) -> Content:
    """The game's own words, with these names `set_apart` so that they keep their places."""
    if not re.search("[A-Za-z]", text):
        return said(text)  # none of it is ours
    if not names:
        return text
    parts = re.split(f"({'|'.join(map(re.escape, names))})", text)
    return [said(part) if n % 2 else part for n, part in enumerate(parts)]
