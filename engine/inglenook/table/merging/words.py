"""Compares the answers in two copies, of which a link may have stand-ins for some words."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from inglenook.basics.answers import Answers
from inglenook.basics.stand_ins import STAND_IN
from inglenook.basics.stock import Stock
from inglenook.fields import Field
from inglenook.table.open_asks import OpenAsks
from inglenook.table.record import Record
from inglenook.table.withdrawn import Path, texts_in, with_texts

Differences = dict[Path, tuple[str, str]]  # our text and theirs


def answers_at(record: Record, at: int) -> Answers:
    """The fields of this move, or at 0 the game's options."""
    move = record.steps[at].move
    return move.fields if move else record.setup.options


def fields_at(record: Record, at: int) -> Sequence[Field]:
    """The fields that `answers_at` fills in."""
    if not (move := record.steps[at].move):
        return record.game.options
    before = record.steps[at - 1]
    ask = OpenAsks(record.game, before.state, before.seats).find(move.seat, move.kind)
    return ask.fields if ask else ()


def texts(fields: Iterable[Field], given: Answers) -> dict[Path, str]:
    return {path: words for path, _field, words in texts_in(fields, given)}


def differences(record: Record, at: int, theirs: Answers) -> Differences | None:
    """The texts in which `theirs` differs from the record. None if more than text differs."""
    ours = answers_at(record, at)
    if ours == theirs:
        return {}
    if ours.keys() != theirs.keys():
        return None
    fields = fields_at(record, at)
    our_texts, their_texts = texts(fields, ours), texts(fields, theirs)
    blanked = with_texts(ours, dict.fromkeys(our_texts, ""))
    if blanked != with_texts(theirs, dict.fromkeys(their_texts, "")):
        return None
    pairs = {path: (words, their_texts.get(path, "")) for path, words in our_texts.items()}
    return {path: pair for path, pair in pairs.items() if not _same(*pair)}


def truer(found: Differences, *, first_hand: bool) -> dict[Path, str]:
    """Their texts that may say more than our stand-ins. `first_hand` if theirs has none."""
    return {
        path: theirs
        for path, (ours, theirs) in found.items()
        if first_hand or (has_stand_in(theirs), theirs) < (has_stand_in(ours), ours)
    }


def has_stand_in(words: str) -> bool:
    return bool(STAND_IN.search(words))


def _same(ours: str, theirs: str) -> bool:
    """A stock text is the same by its id, whichever names fill its slots."""
    both_stock = type(ours) is Stock and type(theirs) is Stock and ours.id == theirs.id
    return both_stock or ours == theirs
