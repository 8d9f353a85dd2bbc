"""Finds the typed words that a group has taken out of its story.

A text from a move or an option is withdrawn when a hidden or rewritten paragraph quoted it, and
no remaining paragraph does. Editing a paragraph that consists of the text always withdraws it.
Players' and seats' names are never withdrawn.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from inglenook.basics import limits
from inglenook.basics.answers import Answers
from inglenook.basics.edits import Edit
from inglenook.basics.stand_ins import HIDDEN, STAND_IN, hidden_name
from inglenook.fields import Field, Rows, Text
from inglenook.languages import wordings
from inglenook.lines import Line
from inglenook.messages import Message
from inglenook.table.open_asks import NARRATE, WORDS, OpenAsks

if TYPE_CHECKING:
    from inglenook.table.record import Record

Path = tuple[str | int, ...]  # a field's name, and in a list of rows the row and the column
Place = tuple[int, Path]  # after the number of its move, which is 0 for the options
_UNSPACED = "\u0e00"  # most scripts from here on put no spaces between words


class Withdrawal(NamedTuple):
    """A withdrawn text, and the words that replace it."""

    words: str
    stand_in: str


class _Paragraph(NamedTuple):
    move: int
    told: str  # folded, as is `now`
    now: str
    edit: Edit


def withdrawn(record: Record) -> dict[Place, Withdrawal]:
    """Each withdrawn text, with the words that stand in for it."""
    edits = {edit.paragraph: edit for edit in record.edits.paragraphs}
    edited, untouched = [], []
    for step in record.steps:
        for line in step.lines:
            if edit := edits.get(line.id):
                now = "" if edit.hidden else _folded(" ".join([edit.text, *edit.quotes]))
                edited.append(_Paragraph(step.number, _folded(f"{line.by} {line.text}"), now, edit))
            elif line.id and not line.minor and not _is_invented(line):
                # Words that only the bare fact holds are out of sight, so nobody could hide them.
                forms = {_folded(f"{line.by} {each}") for each in (line.text, line.plain) if each}
                untouched.append((step.number, forms))
    found: dict[Place, Withdrawal] = {}
    numbered: dict[str, str] = {}
    for place, field, words in _texts(record, "\n".join(each.told for each in edited)):
        move, key = place[0], _key(words)
        whole = _whole_paragraph(record, move, field, words, edits)
        if not whole:
            quoting = [p for p in edited if p.move >= move and _quotes(p.told, key)]
            # What is told after the edit cannot bring the words back.
            until = min((_made(each.edit) for each in quoting), default=0)
            standing = [forms for number, forms in untouched if move <= number <= until and forms]
            standing += [{each.now} for each in quoting]
            if not quoting or any(all(_quotes(t, key) for t in forms) for forms in standing):
                continue
        if whole and not whole.hidden and _fits(field, whole.text):
            found[place] = Withdrawal(words, whole.text)
        elif field.longest > limits.NAME:
            found[place] = Withdrawal(words, HIDDEN)
        else:  # names must differ
            stand_in = numbered.setdefault(key, hidden_name(len(numbered) + 1))
            found[place] = Withdrawal(words, stand_in)
    return {place: each for place, each in found.items() if each.words != each.stand_in}


def quoted_in_translation(told: str, rewrite: str) -> tuple[str, ...]:
    """The English of the stock phrases in `told` that its rewrite keeps in another language.

    An edit stores them, since whoever opens the game may not have that language's catalogue.
    """
    now = _folded(rewrite)
    kept = (
        str(phrase)
        for phrase in _phrases(told)
        if not _quotes(now, _key(phrase))
        and any(_quotes(now, _folded(words)) for words in wordings(phrase) if words.strip())
    )
    return tuple(dict.fromkeys(kept))


def _phrases(text: object) -> Iterator[Message]:
    """A message that has words, and the messages that fill its slots."""
    if isinstance(text, Message) and text.strip():
        yield text
        for argument in text.arguments.values():
            yield from _phrases(argument)


def without_stand_ins(value: Any) -> Any:
    """Options for a new game, with a blank for each stand-in."""
    if isinstance(value, dict):
        return {name: without_stand_ins(each) for name, each in value.items()}
    if isinstance(value, list):
        return [without_stand_ins(each) for each in value]
    return "" if isinstance(value, str) and STAND_IN.fullmatch(value) else value


def texts_in(fields: Iterable[Field], given: Answers) -> Iterator[tuple[Path, Text, str]]:
    """Each Text among these answers, with its path and its value. Stock rows are skipped."""
    for field in fields:
        if isinstance(field, Text):
            yield (field.name,), field, given[field.name]
        elif isinstance(field, Rows):
            for number, row in enumerate(given[field.name]):
                if field.is_custom(row):
                    for path, column, words in texts_in(field.columns, row):
                        yield (field.name, number, *path), column, words


def with_texts(given: Answers, texts: Mapping[Path, str]) -> dict[str, Any]:
    """The answers as plain values, with these texts put in."""
    values = given.plain()
    for (*path, name), words in texts.items():
        holder: Any = values
        for key in path:
            holder = holder[key]
        holder[name] = words
    return values


def _texts(record: Record, edited: str) -> Iterator[tuple[Place, Text, str]]:
    """The texts that may be withdrawn, among those that occur in the `edited` paragraphs."""
    seats = {seat for step in record.steps for seat in step.seats}
    names = {name for seat in seats for name in (seat.name, *seat.players)}
    names |= {name for event in record.events for name in (event.who, event.to)}

    def occurs(value: object) -> bool:
        if isinstance(value, str):
            return bool(value) and value not in names and _key(value) in edited
        return isinstance(value, tuple) and any(isinstance(row, Answers) for row in value)

    ids = {edit.paragraph for edit in record.edits.paragraphs}
    forms = [(0, record.game.options, record.setup.options)]
    for last, step in zip(record.steps, record.steps[1:], strict=False):
        if (move := step.move) and move.kind == NARRATE:  # only its own line can quote it
            words = move.fields.text(WORDS.name)
            if step.lines[0].id in ids and not STAND_IN.fullmatch(words):
                yield (step.number, (WORDS.name,)), WORDS, words
        elif move and any(map(occurs, move.fields.values())):
            ask = OpenAsks(record.game, last.state, last.seats).find(move.seat, move.kind)
            forms.append((step.number, ask.fields if ask else (), move.fields))
    for number, fields, given in forms:
        for path, field, words in texts_in(fields, given):
            stock_name = field.longest <= limits.NAME and _offered(field, words)
            if occurs(words) and not stock_name and not STAND_IN.fullmatch(words):
                yield (number, path), field, words


def _is_invented(line: Line) -> bool:
    """Whether this is a callback or stock speech, which keeps no typed word in the story."""
    return bool(line.key) or (line.stock and line.style == "speech")


def _offered(field: Text, words: str) -> bool:
    return words in (field.default, *field.suggestions, *field.known)


def _whole_paragraph(
    record: Record, move: int, field: Text, words: str, edits: dict[str, Edit]
) -> Edit | None:
    """The edit of the paragraph that is this text, or that contains it as a long default."""
    for line in record.steps[move].lines:
        dressed = field.long and words == field.default and _folded(words) in _folded(line.text)
        if line.id in edits and (line.text == words or dressed):
            return edits[line.id]
    return None


def _made(edit: Edit) -> int:
    return limits.MOVES if edit.made is None else edit.made


def _fits(field: Text, words: str) -> bool:
    return len(words) <= field.longest and (field.long or "\n" not in words)


def _folded(text: str) -> str:
    """The text without what a game may change when quoting it: case, spacing and a full stop."""
    text = " ".join(text.casefold().split())
    return text.removesuffix(".") or text


def _key(words: str) -> str:
    """What to look for in a paragraph. A goal may lose its "to" in a sentence."""
    return _folded(words).removeprefix("to ")


def _quotes(paragraph: str, words: str) -> bool:
    """Whether the paragraph has these words, and not merely as part of a longer word."""
    start = paragraph.find(words)
    while start >= 0:
        end = start + len(words)
        edges = paragraph[start - 1 : start] + words[0], words[-1] + paragraph[end : end + 1]
        if not any(map(_joined, edges)):
            return True
        start = paragraph.find(words, start + 1)
    return False


def _joined(pair: str) -> bool:
    return len(pair) == 2 and pair.isalnum() and max(pair) < _UNSPACED
