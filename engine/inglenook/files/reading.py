"""Parses the JSON of a save or a pack, and recovers what it can from a damaged file."""

from __future__ import annotations

import json
import re
from codecs import getincrementaldecoder
from os import PathLike
from typing import Any

from inglenook.basics import limits
from inglenook.files.errors import BadSave
from inglenook.messages import (
    _,
    pgettext,
)
from inglenook.table.sizes import STRING

_TOKEN = re.compile(STRING + r"|([][{},])", re.DOTALL)  # a string is passed over
# Translators: A kind of file. It fills the slot {file}, after "an Inglenook" or "this".
_FILES = {"save": pgettext("file", "save"), "pack": pgettext("file", "pack")}
_GAP = re.compile(r"[\s,:]*")


def read(data: object, noun: str) -> tuple[dict[str, Any], str]:
    """Parse a file, and return its object and a description of any damage.

    For broken JSON the object holds what came before the damage. `noun` is "save" or "pack".
    """
    text = text_of(data, noun).strip("\ufeff\x00\x1a \t\r\n\u00a0\u200b")
    if text.startswith("```"):  # pasted from a chat, with its code fence
        text = text.partition("\n")[2].removesuffix("```").strip()
    if not text:
        raise BadSave(_("This file is empty."))
    if re.fullmatch(r"[^{\n]{1,300}\.json", text):
        raise BadSave(
            _("This is the name of a file. Give what the {file} holds, not its name.").format(
                file=_FILES[noun]
            )
        )
    if not text.startswith("{"):
        raise _not_inglenook(noun)
    _check_size(text)
    try:
        return json.loads(text, parse_float=_number), ""
    except json.JSONDecodeError as error:
        cut = error.msg.startswith("Unterminated") or not re.search(r"[]}]", text[error.pos :])
        if cut and error.msg != "Extra data":
            # Translators: This and the next two have no full stop, as they fill the slot {damage}.
            return _salvage(text), _("This file is cut short")
        return _salvage(text), _("This file is damaged at line {line}, column {column}").format(
            line=error.lineno, column=error.colno
        )
    except ValueError:
        return _salvage(text), _("This file holds a number too long to read")


def _number(text: str) -> int | float:
    """Some tools write 3 as 3.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def text_of(data: object, noun: str, errors: str = "strict") -> str:
    """A file's contents as text, or BadSave. `errors` is as for `bytes.decode`."""
    if isinstance(data, PathLike):
        raise BadSave(f"Give what the {noun} holds, not its path: `path.read_bytes()`.")
    if not isinstance(data, str | bytes | bytearray):
        raise BadSave(f"A {noun} is text or bytes, not {type(data).__name__}.")
    if len(data) > limits.SAVE_BYTES:
        raise BadSave(
            _("This file is over the limit of {most} MB.").format(most=limits.SAVE_BYTES // 10**6)
        )
    if isinstance(data, str):
        return data
    try:
        # As `json.loads` decodes bytes, except that a file may be cut short within a character.
        return getincrementaldecoder(json.detect_encoding(data))(errors).decode(data)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadSave(
            _(
                "This is not an Inglenook {file} in UTF-8: line {line} has a character in "
                "another encoding, such as Windows-1252 (ANSI). If it is a {file}, save it "
                "again as UTF-8."
            ).format(file=_FILES[noun], line=line)
        ) from None


def _not_inglenook(noun: str) -> BadSave:
    return BadSave(
        _("This is not an Inglenook {file}. Choose a file that Inglenook made.").format(
            file=_FILES[noun]
        )
    )


def _check_size(text: str) -> None:
    """Refuse deep nesting or too many values, which would take too much memory to parse."""
    depth = values = 0
    for token in _TOKEN.finditer(text):
        opens = token[1] in ("[", "{")
        depth += opens - (token[1] in ("]", "}"))
        values += 3 if opens else 1
        if depth > limits.NESTING:
            raise BadSave(
                _("This file is nested deeper than the limit of {most}.").format(
                    most=limits.NESTING
                )
            )
        if values > limits.VALUES:
            raise BadSave(_("This file holds far more than any game could."))


def _salvage(text: str) -> dict[str, Any]:
    """Parse broken JSON up to the damage, keeping each complete member and list item."""
    found: dict[str, Any] = {}
    decode = json.JSONDecoder(parse_float=_number).raw_decode

    def skip(at: int) -> int:
        gap = _GAP.match(text, at)
        return gap.end() if gap else at

    at = 1
    try:
        while True:
            name, at = decode(text, skip(at))
            at = skip(at)
            if text.startswith("[", at):
                items = found[str(name)] = []
                at += 1
                while not text.startswith("]", at := skip(at)):
                    item, at = decode(text, at)
                    items.append(item)
                at += 1
            else:
                found[str(name)], at = decode(text, at)
    except ValueError:
        return found


def check_format(document: dict[str, Any], noun: str, newest: int, damage: str) -> None:
    """Raise BadSave unless this is an Inglenook `noun` of format `newest` or older."""
    kind, version = document.get("format"), document.get("version")
    if damage and (kind is None or version is None):
        raise BadSave(_("{damage}, before it says what it holds.").format(damage=damage))
    if kind != f"inglenook-{noun}":
        if kind in ("inglenook-save", "inglenook-pack"):
            raise BadSave(
                _("This is an Inglenook {other}, not a {file}.").format(
                    other=_FILES[kind.split("-")[1]], file=_FILES[noun]
                )
            )
        raise _not_inglenook(noun)
    if type(version) is not int or version < 1:
        raise BadSave(_("This {file} has no valid format version.").format(file=_FILES[noun]))
    if version > newest:
        raise BadSave(
            _(
                "This {file} comes from a newer Inglenook (format {version}; this one reads up "
                "to {newest}). Update Inglenook to open it."
            ).format(file=_FILES[noun], version=version, newest=newest)
        )
