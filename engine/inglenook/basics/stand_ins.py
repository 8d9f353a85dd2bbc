"""The words that stand in for those which a group took out of its story."""

import re

from inglenook.messages import _

HIDDEN = _("(hidden)")
STAND_IN = re.compile(r"\(hidden(?: (\d+))?\)")


def hidden_name(number: int | str) -> str:
    """A stand-in for a name. They are numbered, since names must differ."""
    return _("(hidden {number})").format(number=number)


def as_stand_in(text: str) -> str | None:
    """The stand-in that reads like this in English, as a link holds it. None for other text."""
    found = STAND_IN.fullmatch(text)
    return found and (hidden_name(found[1]) if found[1] else HIDDEN)
