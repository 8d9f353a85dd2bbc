"""How a dance is told. In each sentence {a} is the one who acts, and {b} the other."""

from typing import NamedTuple


class Voice(NamedTuple):
    lines: dict[str, str]  # the title, the opening, each ending, and the narrators' questions
    deeds: dict[str, tuple[str, ...]]  # ways to tell each fate, or a shared action; {a} opens each
    scenery: tuple[str, ...]  # opens a turn whose deeds have been told in every way


class Skin(NamedTuple):
    label: str
    contest: Voice
    collaboration: Voice
