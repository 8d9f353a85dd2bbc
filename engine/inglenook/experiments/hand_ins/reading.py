"""Reads a class's folder or zip into one HandIn for each student."""

from __future__ import annotations

import re
import unicodedata
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path

from inglenook.basics import limits
from inglenook.basics.names import name_key
from inglenook.errors import BadSetup
from inglenook.experiments.hand_ins.archives import (
    CLASS_BYTES,
    MB,
    STUDENT_BYTES,
    BadHandIn,
    File,
    Folder,
    is_zip,
    list_path,
    list_zip,
    walk,
)
from inglenook.experiments.hand_ins.file_names import CODE, Label, stem
from inglenook.experiments.hand_ins.main_file import choose_main
from inglenook.experiments.hand_ins.notebooks import notebook_source
from inglenook.experiments.hand_ins.students import Upload, by_student
from inglenook.messages import listed

_MAX_FILES = 2000  # for one student
_MAX_NESTING = 3  # zips within one student's zip


@dataclass(frozen=True)
class HandIn:
    """One student's bot. It holds their files, so a worker on another machine needs no folder."""

    name: str
    source: str = ""  # what a teacher knows it by: a loose file's name, or else the student's
    id: str = ""  # in the course system
    late: bool = False
    main: str = ""  # the path of the bot among `files`
    files: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    note: str = ""  # on the versions that were passed over
    fault: str = ""  # why it cannot play

    def digest(self) -> str:
        """A checksum of the files."""
        sums = [(path, sha256(data).hexdigest()) for path, data in sorted(self.files.items())]
        return sha256(ascii((self.main, sums)).encode()).hexdigest()[:16]


def read_class(path: Path) -> list[HandIn]:
    """Every student's hand-in, in order of name, those that cannot play included."""
    item = list_path(path) if path.exists() else None
    if item is None or (isinstance(item, File) and not is_zip(path.name, item)):
        raise BadSetup(f"There is no folder or zip of bots at {path}.")
    try:
        folder = list_zip(path.name, item, CLASS_BYTES) if isinstance(item, File) else item
    except BadHandIn as error:
        raise BadSetup(str(error)) from None
    hand_ins, size = [], 0
    for uploads in by_student(stem(path.resolve().name), folder):
        hand_ins.append(_hand_in(uploads))
        if (size := size + sum(map(len, hand_ins[-1].files.values()))) > CLASS_BYTES:
            raise BadSetup(f"{path.name} holds more than the limit of {CLASS_BYTES // MB:,} MB.")
    return sorted(_with_distinct_names(hand_ins), key=lambda each: each.name)


def read_one(path: Path) -> HandIn:
    """One student's file, notebook, folder or zip."""
    if not path.exists():
        raise BadSetup(f"There is no file or folder at {path}.")
    name = path.resolve().name
    return _hand_in([Upload(name, list_path(path), Label(stem(name), file=name))])


def _hand_in(uploads: list[Upload]) -> HandIn:
    last = uploads[-1]
    name = "".join(filter(str.isprintable, unicodedata.normalize("NFC", last.label.student)))
    name = name[: limits.NAME].strip() or "unnamed"
    loose = len(uploads) == 1 and not last.label.id and isinstance(last.item, File)
    hand_in = HandIn(name, last.name if loose else name, last.label.id, last.label.late)
    try:
        if loose and last.name[0] in "._":
            raise BadHandIn(f"Its name starts with {last.name[0]!r}. Rename it if it should play.")
        if last.fault:
            raise BadHandIn(last.fault)
        return _with_files(hand_in, uploads)
    except BadHandIn as error:
        return replace(hand_in, fault=str(error))
    except OSError as error:
        return replace(hand_in, fault=f"It cannot be read: {error.strerror}.")


def _with_files(hand_in: HandIn, uploads: list[Upload]) -> HandIn:
    found: dict[str, File] = {}
    orders: dict[str, tuple[int, ...]] = {}
    replaced = []
    for upload in uploads:  # a later file takes the place of an earlier one of its name
        for path, file in _unzipped(upload.item, upload.label.file, _MAX_NESTING):
            if path in found and CODE.fullmatch(path):
                replaced.append(f"an earlier {path}")
            found[path], orders[path] = file, upload.label.order
            if path == upload.label.file and upload.label.numbered and not CODE.fullmatch(path):
                found[_safe(upload.label.numbered)] = file  # the bot may open it by either name
            _check_size(found)
    found.pop("", None)  # Blackboard's receipt
    if not (code := [path for path in found if CODE.fullmatch(path)]):
        held = f"only {listed(list(found)[:4])}" if found else "and nothing else"
        raise BadHandIn(f"It holds no Python file or notebook, {held}. A bot's name ends in .py.")
    for upload in uploads:
        found |= walk(upload.beside)
    _check_size(found)
    files = {path: file.read() for path, file in found.items()}
    faults = {}
    for path in code:
        try:
            files[path] = _python_source(path, files[path])
        except BadHandIn as error:
            faults[path] = error
    main, earlier = choose_main({path: files[path] for path in code}, orders)
    if main in faults:
        raise faults[main]
    passed_over = list(dict.fromkeys(earlier + replaced))
    note = f"The latest version plays, and not {listed(passed_over[:6])}." if passed_over else ""
    return replace(hand_in, main=main, files=files, note=note)


def _check_size(files: Mapping[str, File]) -> None:
    if len(files) > _MAX_FILES:
        raise BadHandIn(f"It holds more than the limit of {_MAX_FILES:,} files.")
    if sum(file.size for file in files.values()) > STUDENT_BYTES:
        raise BadHandIn(f"It holds more than the limit of {STUDENT_BYTES // MB} MB.")


def _unzipped(item: File | Folder, at: str, nesting: int) -> Iterator[tuple[str, File]]:
    """Every file, with each zip that holds code opened as a folder. Others may be a bot's data."""
    for path, file in walk(item, at):
        path = _safe(path)
        if is_zip(path, file):
            if not nesting:
                raise BadHandIn(f"It holds zips within zips, more than {_MAX_NESTING} deep.")
            inner = list_zip(path, file, STUDENT_BYTES)
            if any(CODE.fullmatch(name) or is_zip(name, each) for name, each in walk(inner)):
                yield from _unzipped(inner, re.sub(r"\.+$", "_", stem(path)), nesting - 1)
                continue
        yield path, file


def _safe(path: str) -> str:
    """Replace what could lead out of a folder, or be refused, on Windows."""
    return re.sub(r'[\\:*?"<>|\0]|^\.\.$', "_", path)


def _python_source(path: str, data: bytes) -> bytes:
    if path.lower().endswith(".ipynb"):
        return notebook_source(path, data).encode(errors="replace")
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        raise BadHandIn(f"{path} is saved as UTF-16, which Python cannot run. Save it as UTF-8.")
    return data


def _with_distinct_names(hand_ins: list[HandIn]) -> Iterator[HandIn]:
    """Add an id, or else a number, to the names that two students share."""
    counts = Counter(name_key(each.name) for each in hand_ins)
    for number, each in enumerate(hand_ins, 1):
        if counts[name_key(each.name)] > 1:
            tag = f" ({each.id[-20:] or number})"
            name = each.name[: limits.NAME - len(tag)] + tag
            each = replace(each, name=name, source=name)
        yield each
