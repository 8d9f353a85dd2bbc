"""Sorts the files of a class's folder or zip by student."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import takewhile

from inglenook.basics.names import name_key
from inglenook.experiments.hand_ins.archives import (
    CLASS_BYTES,
    STUDENT_BYTES,
    BadHandIn,
    File,
    Folder,
    is_zip,
    list_zip,
    walk,
)
from inglenook.experiments.hand_ins.file_names import (
    CODE,
    Label,
    course_label,
    read_receipt,
    stem,
    without_version,
)
from inglenook.experiments.hand_ins.main_file import imported_names, names_a_bot

_MAX_WRAPPERS = 4  # folders and zips around the whole class


@dataclass
class Upload:
    """One file or folder at the top of the class's folder."""

    name: str
    item: File | Folder
    label: Label
    beside: Folder = field(default_factory=dict)  # the loose helpers and data that it uses
    fault: str = ""


def by_student(name: str, folder: Folder) -> list[list[Upload]]:
    """Each student's uploads, the earliest first. `name` is that of the folder."""
    students: dict[tuple[str, str], list[Upload]] = {}
    for each in _uploads(name, folder, _MAX_WRAPPERS):
        key = ("id", each.label.id) if each.label.id else ("name", name_key(each.label.student))
        students.setdefault(key, []).append(each)
    return [
        _with_receipt(sorted(uploads, key=lambda each: each.label.order))
        for uploads in students.values()
    ]


def _uploads(name: str, folder: Folder, wrappers: int) -> Iterator[Upload]:
    plain: Folder = {}
    only_one = sum(_may_hold_code(*entry) for entry in folder.items()) == 1
    for each, item in folder.items():
        if label := course_label(each):
            yield Upload(each, item, label)
        elif wrappers and (inner := _whole_class(each, item, only_one)):
            yield from _uploads(stem(each), inner, wrappers - 1)
        elif not _is_results(item):
            plain[each] = item
    yield from _plain_uploads(name, plain)


def _may_hold_code(name: str, item: File | Folder) -> bool:
    if isinstance(item, File):
        return is_zip(name, item) or bool(CODE.fullmatch(name))
    return not _is_results(item)


def _is_results(item: File | Folder) -> bool:
    """Whether it is the folder of a tournament's results."""
    if isinstance(item, File) or any(map(CODE.fullmatch, item)):
        return False
    return "journal.jsonl" in item or {"standings.csv", "matches.csv"} <= item.keys()


def _whole_class(name: str, item: File | Folder, only_one: bool) -> Folder | None:
    """What this folder or zip holds, if that is a class's work and not one student's."""
    if isinstance(item, File) and is_zip(name, item):
        with suppress(BadHandIn):  # it is then reported as a student's
            item = list_zip(name, item, CLASS_BYTES)
    if isinstance(item, File):
        return None
    work = [each for each, inner in item.items() if _may_hold_code(each, inner)]
    if (work and all(map(course_label, work))) or stem(name).endswith("-submissions"):
        return item
    if not only_one:
        return None
    inner = [(each, item[each]) for each in work]
    if len(inner) == 1:
        return item if not CODE.fullmatch(inner[0][0]) and _whole_class(*inner[0], True) else None
    bots = sum(not CODE.fullmatch(n) or names_a_bot(_source(n, each)) for n, each in inner)
    return item if bots > 1 else None


def _plain_uploads(name: str, folder: Folder) -> list[Upload]:
    """The uploads whose names are their students' own, or their repositories'."""
    prefix, stems = _assignment_prefix(name, folder), set(map(stem, folder))
    uploads = {}
    for each, item in folder.items():
        student, order = without_version(stem(each), stems)
        if prefix and each.startswith(prefix):  # a user name may end in anything
            student, order = stem(each).removeprefix(prefix), (0, 0)
        label = Label(student, "", each, order, late="LATE" in stem(each).removeprefix(student))
        uploads[each] = Upload(each, item, label)
    sources = {each: _source(each, item) for each, item in folder.items()}
    for upload in uploads.values():
        _gather_helpers(upload, sources[upload.name], folder, sources)
    helpers = {each for upload in uploads.values() for each in upload.beside}
    return [upload for each, upload in uploads.items() if each not in helpers]


def _assignment_prefix(name: str, folder: Folder) -> str:
    """The start that GitHub Classroom gives to the name of every student's repository."""
    if name.endswith("-submissions"):
        return name.removesuffix("submissions")
    names = [each for each, item in folder.items() if not isinstance(item, File)]
    words = zip(*(each.split("-")[:-1] for each in names), strict=False)
    prefix = "".join(f"{word[0]}-" for word in takewhile(lambda word: len(set(word)) == 1, words))
    named = all(re.search("[A-Za-z]{2}", each.removeprefix(prefix)) for each in names)
    return prefix if len(names) > 1 and named else ""


def _source(name: str, item: File | Folder) -> bytes:
    if isinstance(item, File) and CODE.fullmatch(name) and item.size <= STUDENT_BYTES:
        with suppress(BadHandIn, OSError):  # reported when the hand-in itself is read
            return item.read()
    return b""


def _gather_helpers(
    upload: Upload, source: bytes, folder: Folder, sources: dict[str, bytes]
) -> None:
    """Give a loose file the loose modules that it imports, and the data that it names."""
    if not source:
        return
    modules = imported_names(source) - sys.stdlib_module_names
    for name, item in folder.items():
        if name == upload.name or name in upload.beside:
            continue
        if name.removesuffix(".py") in modules:
            if any(names_a_bot(_source(*entry)) for entry in walk(item, name)):
                upload.fault = (
                    f"It imports {name}, which is a bot too, so it is unclear whose that is. "
                    "If both are one student's, put them in one folder."
                )
            else:
                upload.beside[name] = item
                _gather_helpers(upload, sources[name], folder, sources)
        elif (
            re.search(rb"['\"/]%s['\"/\\]" % re.escape(name.encode(errors="replace")), source)
            and not any(CODE.fullmatch(path) for path, _ in walk(item, name))
            and not is_zip(name, item)
        ):
            upload.beside[name] = item


def _with_receipt(uploads: list[Upload]) -> list[Upload]:
    """Take the student's names from Blackboard's receipt, if there is one."""
    label = uploads[-1].label
    student, user = label.student, label.id if label.id.isdigit() else label.id and label.student
    for each in uploads:
        if isinstance(each.item, File) and not each.label.file and each.item.size < STUDENT_BYTES:
            with suppress(BadHandIn, OSError):
                text = each.item.read().decode("utf-8-sig", "replace")
                student, user = read_receipt(text) or (student, user)
    return [replace(each, label=replace(each.label, student=student, id=user)) for each in uploads]
