"""Counts of what was changed or taken back, which tell a game's newer copy from its older one.

A record holds only how things stand: it cannot show whether a paragraph was never hidden, or was
hidden and shown again. So it also keeps these counts. They only rise, and two copies combine by
taking the higher of each, which gives the same result in any order.

    "undo p1/7"         how often p1's seventh move was taken back
    "title", "text 9.0" how often the title, or that paragraph's text, was changed
    "bot p2"            how often the seat's bot was changed before the first move
    "hide 9.0 3fa2c1"   a switch: 1 when somebody turns it on, and 2 once that is taken back

"pause" and "topic <checksum>" are switches too. Each use of a switch has a random last word, so
turning one off takes back only the uses that this copy has seen.
"""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from inglenook.basics.edits import Edit
from inglenook.table.result import checksum
from inglenook.table.steps import Step

Changes = dict[str, int]
PAUSE, POST, TITLE = "pause", "post", "title"
_ON, _OFF = 1, 2


def token(size: int = 3) -> str:
    """So many random bytes in hex, which no other device will choose too."""
    return os.urandom(size).hex()


def move_names(steps: Sequence[Step]) -> list[str]:
    """A name for each move, such as "p1/7", which stays when other seats' moves come before it."""
    made: Counter[str] = Counter()
    names = []
    for step in steps:
        if step.move:
            made[step.move.seat] += 1
            names.append(f"{step.move.seat}/{made[step.move.seat]}")
    return names


def topic(words: str) -> str:
    """The switch for something to leave out. It does not hold the words, as it outlasts them."""
    return f"topic {checksum(words):x}"


def counted(changes: Mapping[str, int], *names: str) -> Changes:
    """The new counts after one more change to each of these."""
    return {name: changes.get(name, 0) + 1 for name in names}


def switched(changes: Mapping[str, int], name: str, on: bool) -> Changes:
    """The new counts after a switch is turned on or off."""
    if on:
        return {f"{name} {token()}": _ON}
    return {use: _OFF for use in changes if use.startswith(f"{name} ")}


def switches_on(changes: Mapping[str, int]) -> dict[str, str]:
    """For each use of a switch that nobody has taken back, the switch's name."""
    uses = (use for use in changes if use.startswith(("hide ", "topic ", "pause ")))
    return {use: use.rpartition(" ")[0] for use in uses if changes[use] == _ON}


def after_edit(changes: Mapping[str, int], old: Edit | None, new: Edit | None) -> Changes:
    """The new counts after one paragraph's edit has changed."""
    was, now = old or Edit(""), new or Edit("")
    found: Changes = {}
    paragraph = was.paragraph or now.paragraph
    if was.text != now.text:
        found |= counted(changes, f"text {paragraph}")
    if was.hidden != now.hidden:
        found |= switched(changes, f"hide {paragraph}", now.hidden)
    return found


def with_older_switches(changes: Changes, edits: Iterable[Edit], topics: Iterable[str]) -> Changes:
    """Add the switches that are on in a file from before there were counts."""
    on = [*(f"hide {edit.paragraph}" for edit in edits if edit.hidden), *map(topic, topics)]
    known = set(switches_on(changes).values())
    return changes | {f"{name} 0": _ON for name in on if name not in known}


def with_paragraphs(changes: Mapping[str, int], new_id: Callable[[str], str | None]) -> Changes:
    """The counts with each paragraph under its `new_id`, or dropped if that is None."""
    found = {}
    for name, count in changes.items():
        kind, _, paragraph = name.partition(" ")
        if kind not in ("text", "hide"):
            found[name] = count
            continue
        paragraph, space, use = paragraph.rpartition(" ") if kind == "hide" else (paragraph, "", "")
        if (moved := new_id(paragraph)) is not None:
            found[f"{kind} {moved}{space}{use}"] = count
    return found


def combined(ours: Mapping[str, int], theirs: Mapping[str, int]) -> Changes:
    """The higher of each count."""
    return {name: max(ours.get(name, 0), theirs.get(name, 0)) for name in {**ours, **theirs}}
