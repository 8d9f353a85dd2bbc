"""Compares the names of players and characters, ignoring differences that cannot be seen."""

from __future__ import annotations

import unicodedata
from functools import lru_cache

# Letters and marks by category, which draw nothing: fillers, the blank Braille cell, selectors.
_INVISIBLE = frozenset(
    "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"
    + "".join(map(chr, (*range(0x180B, 0x1810), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0))))
)
_PRONOUNS = ("i", "me", "you", "we", "us", "they", "them", "he", "him", "she", "her", "it")


def _is_visible(char: str) -> bool:
    return char not in _INVISIBLE and unicodedata.category(char) not in ("Cc", "Cf")


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """A key for comparing names, which ignores case, spacing and Unicode composition."""
    seen = "".join(char for char in name if char.isspace() or _is_visible(char))
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", seen).casefold())
    key = " ".join(folded.split())
    return key[1:-1] if key[:1] + key[-1:] == "“”" and key[1:-1] in _PRONOUNS else key


def as_name(name: str) -> str:
    """Put a name such as "You" in quotation marks, so that it is not read as a pronoun."""
    return f"“{name}”" if name_key(name) in _PRONOUNS and "“" not in name else name


def same_name(one: str, other: str) -> bool:
    """Whether two names look the same to a reader."""
    return name_key(one) == name_key(other)


def shows_something(name: str) -> bool:
    """False for a name of nothing but spaces, invisible characters and loose accents."""
    return any(unicodedata.category(char)[0] not in "MZ" for char in name_key(name))
