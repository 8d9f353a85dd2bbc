"""Share links: a save, compressed into the fragment of an address."""

from __future__ import annotations

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator
from itertools import islice
from string import ascii_letters, digits
from typing import Any
from urllib.parse import unquote

from inglenook.basics import limits
from inglenook.basics.frozen import replace
from inglenook.basics.stock import Stock
from inglenook.errors import IllegalMove
from inglenook.files import reading, saves, short_links
from inglenook.files.errors import BadSave
from inglenook.game import Game
from inglenook.messages import (
    _,
)
from inglenook.table import Table
from inglenook.table.record import Record
from inglenook.table.steps import compact

VERSION = 2  # the short format; the first is still written too
_SAVE = re.compile(r'"format"\s*:\s*"inglenook-')
_START = re.compile(r"#/[a-z0-9-]{1,40}/link/(?:([0-9]{1,4})\.)?")
# What wrapping, quoting and escaping put into a link. None of it can be part of one.
_BREAKS = ("&gt;", *(f"<{tag}{end}>" for tag in ("br", "wbr") for end in ("", "/", " ", " /")))
_ESCAPES = 200_000  # more than any wrapped link has; each costs memory to undo
_TRIES = 4  # a message may show a shortened link beside the whole one
_CHUNK = 128  # bytes inflated at a time, and so the most that damage takes with it


def fragment(table: Table, *, short: bool = False) -> str:
    """The text to put after a site's address, to make a link that opens this game.

    It holds all the game's secrets, but no words that the group hid or replaced. A `short` one is
    about half as long, but if the rules have changed it cannot say at which move that shows.
    """
    if table.words_the_rules_need:
        raise IllegalMove(
            _(
                "This game's rules depend on words that were hidden or rewritten, so a link "
                "would have to hold them. Send the story instead."
            )
        )
    record = _as_shared(table)
    save = short_links.shortened(record) if short else record.for_link()
    packed = zlib.compress(compact(save).encode(), 9)
    # Zeros make it end in a letter: chat apps leave a final "-", "_" or "=" out of a link.
    packed += bytes(3 - len(packed) % 3)
    return f"#/{table.game.id}/link/{VERSION if short else 1}.{urlsafe_b64encode(packed).decode()}"


def _as_shared(table: Table) -> Record:
    """The record without hidden words, which says in which moves it has stand-ins for them."""
    real, shared = table.record, table.shared
    if shared is real:
        return real

    def answers(record: Record) -> Iterator[list[object]]:
        for step in record.steps:
            given = step.move.fields if step.move else record.setup.options
            yield [each.id if type(each) is Stock else each for each in given.values()]

    pairs = enumerate(zip(answers(real), answers(shared), strict=True))
    return replace(shared, retold=real.retold | {at for at, (old, new) in pairs if old != new})


def load(data: str | bytes, game: str | Game[Any, Any] | None = None) -> Table:
    """Like `inglenook.load`, but `data` may also be any text that contains a share link."""
    message = reading.text_of(data, "save", errors="ignore")  # a link is ASCII in any message
    # Look for a save first, because its story may quote a link.
    if _SAVE.search(message) or message.lstrip("\ufeff\u200b\x00 \t\r\n").startswith("{"):
        return saves.load(data, game)
    text = _unwrapped(message)
    errors = []
    for start in islice(_START.finditer(text), _TRIES):
        try:
            return _load_link(start[1], text[start.end() :], game)
        except BadSave as error:
            errors.append(error)
    if errors:
        raise max(errors, key=lambda error: error.move or 0)
    if re.match(r"https?//", text):  # unwrapping took the colon
        raise BadSave(_("This address holds no game: a share link has /link/ after its #."))
    return saves.load(data, game)


def _unwrapped(text: str) -> str:
    """Remove the line breaks, quoting and percent escapes that mail and chat apps add."""
    for _round in range(2):  # link checkers put the whole address, escaped, inside their own
        if text.count("%") > _ESCAPES:
            return ""
        text = unquote(_without_breaks(text), errors="ignore")
    return _without_breaks(text)


def _without_breaks(text: str) -> str:
    for wrapping in _BREAKS:
        text = text.replace(wrapping, "")
    return _base64_only(text, "#/.%")


def _base64_only(text: str, more: str = "") -> str:
    """Keep only the URL-safe base64 characters, and those in `more`."""
    others = set(range(128)) - set((ascii_letters + digits + "_-" + more).encode())
    return text.encode("ascii", "ignore").translate(None, bytes(others)).decode()


def _load_link(version: str | None, rest: str, game: str | Game[Any, Any] | None) -> Table:
    if version is None or not int(version):
        raise BadSave(_("This link is cut short or damaged, before its first move."))
    if int(version) > VERSION:
        raise BadSave(
            _(
                "This link comes from a newer Inglenook (format {version}; this one reads up to "
                "{newest}). Update Inglenook to open it."
            ).format(version=version, newest=VERSION)
        )
    letters = _base64_only(rest)
    save, damage = _inflate(urlsafe_b64decode(letters + "A" * (-len(letters) % 4)))
    replay = saves.load if int(version) == 1 else short_links.load
    if not damage:
        return replay(save, game)
    table: Table | None
    try:
        table = replay(save.decode("ascii", "replace"), game)  # damage may leave any bytes
    except BadSave as error:
        table = error.table
    if table is None:
        raise BadSave(_("{damage}, before its first move.").format(damage=damage))
    good = table.move_count
    raise BadSave(
        _("{damage}, after move {move}.").format(damage=damage, move=good), good + 1, table
    )


def _inflate(packed: bytes) -> tuple[bytes, str]:
    """Decompress as much as possible, and describe any damage. Trailing bytes are ignored."""
    inflater, save = zlib.decompressobj(), bytearray()
    for at in range(0, len(packed), _CHUNK):
        try:
            save += inflater.decompress(packed[at : at + _CHUNK])
        except zlib.error:
            return bytes(save), _("This link is damaged or cut short")
        if len(save) > limits.SAVE_BYTES:
            megabytes = limits.SAVE_BYTES // 10**6
            raise BadSave(
                _("This link unpacks to more than the limit of {most} MB.").format(most=megabytes)
            )
        if inflater.eof:
            return bytes(save), ""
    return bytes(save), _("This link is cut short")
