"""Keeps right-to-left names and words from reordering the sentence around them."""

import re
from typing import Any

from inglenook.frame import Frame
from inglenook.languages import translate
from inglenook.markup import Content, bdi, with_terms

AS_TYPED = "white-space:pre-wrap;unicode-bidi:plaintext"  # each line runs in its own direction


def rtl_names(frame: Frame[Any]) -> tuple[str, ...]:
    """The names at a table that may be written right to left, the longest first."""
    names = {name for seat in frame.seats for name in (seat.name, *seat.players)}
    return tuple(sorted((name for name in names if not name.isascii()), key=len, reverse=True))


def isolated(text: str, names: tuple[str, ...]) -> Content:
    """A game's sentence as HTML, with each of `names` isolated in a <bdi> element."""
    if not re.search("[A-Za-z]", translate(text)):
        return bdi(text)  # it has no English, so it is all a player's text
    if not names:
        return text

    def draw(words: str) -> Content:
        parts = re.split(f"({'|'.join(map(re.escape, names))})", words)
        return [bdi(part) if n % 2 else part for n, part in enumerate(parts)]

    return with_terms(text, draw)
