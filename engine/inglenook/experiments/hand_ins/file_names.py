"""Reads a student, an id and a version from the names that course systems give to files."""

from __future__ import annotations

import re
from dataclasses import dataclass

# Notepad adds ".txt", and a hidden extension is often typed a second time.
CODE = re.compile(r"(?is)(.+?)(?:(?:\.py)+(?:\.txt)?|\.ipynb)")
_MOODLE = re.compile(r"(.+?)_+(\d+)_assignsubmission_[a-z]+_?(.*)")
_BLACKBOARD = re.compile(r"(.+)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)")
_CANVAS = re.compile(r"(.+?)_((?:LATE|late)_)?(\d+)_(?:(\d{3,})_(.+)|((?:text|link)\.html))")
_CANVAS_COUNTER = re.compile(r"-\d{1,2}(?=\.\w+$)")  # it stores a second bot.py as bot-1.py
_VERSION = re.compile(
    r"(?i)(?: ?\((\d{1,3})\)|[ _-]v(\d{1,3})"
    r"|[ _-]+(?:(final|resubmission|resubmit|(?-i:LATE))|copy) ?(\d{0,3}))$"
)


@dataclass(frozen=True)
class Label:
    """What the name of one file or folder says."""

    student: str
    id: str = ""  # tells apart students of one name
    file: str = ""  # the name that the student gave it; blank if it is a folder or a receipt
    order: tuple[int, ...] = ()  # greater for a later hand-in
    late: bool = False
    numbered: str = ""  # the file's name with a number that may be Canvas's, or the student's


def course_label(name: str) -> Label | None:
    """The label of a name that Moodle, Blackboard or Canvas made, or else None."""
    if found := _MOODLE.fullmatch(name):
        return Label(found[1], found[2], found[3])
    if found := _BLACKBOARD.fullmatch(name):
        user = found[1].rpartition("_")[2]  # the assignment's title comes first
        return Label(user, found[1], found[3] or "", tuple(map(int, found[2].split("-"))))
    if found := _CANVAS.fullmatch(name):
        file = _CANVAS_COUNTER.sub("", found[5] or found[6])
        return Label(found[1], found[3], file, (int(found[4] or 0),), bool(found[2]), found[5])
    return None


def read_receipt(text: str) -> tuple[str, str] | None:
    """The full name and the user name in the text that Blackboard adds to each attempt."""
    found = re.match(r"\w+: *(.+) \((.+)\)\s*$", text.partition("\n")[0])
    return (found[1], found[2]) if found else None


def stem(name: str) -> str:
    """A name without the extension of a Python file, a notebook or a zip."""
    return found[1] if (found := CODE.fullmatch(name)) else re.sub(r"(?i)(?<=.)\.zip$", "", name)


def without_version(name: str, others: set[str]) -> tuple[str, tuple[int, int]]:
    """Split a stem such as "ada (2)" or "ada_v2" into "ada" and its place in their order.

    "ada-2" is a version only if "ada" is among the `others`, since "team-2" need not be one.
    """
    final = number = 0
    while (found := _VERSION.search(name)) and found.start():
        name, final = name[: found.start()], final or bool(found[3])
        number += int(found[1] or found[2] or found[4] or 0)
    if (found := re.fullmatch(r"(.+)-(\d{1,2})", name)) and found[1] in others:
        name, number = found[1], number + int(found[2])
    return name, (final, number)
