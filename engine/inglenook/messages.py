"""Marking text for translation.

`_("{name} passes.").format(name=name)` gives a `Message`. It is the English string, and also
remembers its template and arguments, so that `languages.translate` can show it to each reader in
their own language. Any other string operation, an f-string included, gives plain English: put
messages together with `format`, `joined` or `listed`.

A template marks a glossary term as `[[Frict]]`, or as `[[clashes|Frict]]` to show other words.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, Self

TERM = re.compile(r"\[\[([^\]|]+)(?:\|([^\]]+))?\]\]")
_NO_ARGUMENTS: Mapping[str, Any] = {}


class Source(NamedTuple):
    """What a catalogue knows a message by."""

    text: str
    plural: str = ""
    context: str = ""
    domain: str | None = ""  # its catalogue; "" for any, and None if there is nothing to translate


class Message(str):
    """English text that can be translated when it is shown.

    Make one with `_(text)`, `ngettext(singular, plural, n)` or `pgettext(context, text)`.
    """

    __slots__ = "arguments", "number", "source"

    source: Source
    number: int  # chooses between the singular and the plural
    arguments: Mapping[str, Any]

    @classmethod
    def of(cls, source: Source, number: int = 1) -> Self:
        template = source.text if number == 1 or not source.plural else source.plural
        made = str.__new__(cls, TERM.sub(r"\1", template) if "[[" in template else template)
        made.source, made.number, made.arguments = source, number, _NO_ARGUMENTS
        return made

    def format(self, /, **arguments: object) -> Self:  # type: ignore[override]
        """The message with its named placeholders filled."""
        return self.filled(self.format_map(arguments), arguments)

    def filled(self, english: str, arguments: Mapping[str, Any]) -> Self:
        """What `format` gives, for a caller that has the English already."""
        made = str.__new__(type(self), english)
        made.source, made.number, made.arguments = self.source, self.number, arguments
        return made

    def with_words(self, translation: str) -> str:
        """What stands for this message in translated data."""
        return translation


class Markers(NamedTuple):
    """The functions that mark messages of one catalogue, under the names that Babel looks for."""

    gettext: Callable[[str], Message]
    ngettext: Callable[[str, str, int], Message]
    pgettext: Callable[[str, str], Message]


def markers(domain: str) -> Markers:
    """For a game with a catalogue of its own: `_, ngettext, pgettext = markers("hounds")`."""

    @cache
    def gettext(text: str) -> Message:
        return Message.of(Source(text, "", "", domain))

    def ngettext(text: str, plural: str, number: int) -> Message:
        return Message.of(Source(text, plural, "", domain), number)

    @cache
    def pgettext(context: str, text: str) -> Message:
        return Message.of(Source(text, "", context, domain))

    return Markers(gettext, ngettext, pgettext)


_, ngettext, pgettext = markers("")


@cache
def layout(template: str) -> Message:
    """A template with no words of its own, as in `layout("{name}: {total}").format(...)`."""
    return Message.of(Source(template, domain=None))


def joined(separator: str, parts: Iterable[str]) -> str:
    """`separator.join(parts)`, in which each part can still be translated. Blanks are left out."""
    kept = [part for part in parts if part]
    if len(kept) == 1:
        return kept[0]
    if not any(isinstance(part, Message) for part in kept):
        return separator.join(kept)
    named = {f"p{n}": part for n, part in enumerate(kept)}
    return layout(separator.join([f"{{{name}}}" for name in named])).format(**named)


def listed(names: Sequence[str], word: str = "and") -> str:
    """Ann; Ann and Bo; Ann, Bo and Cy. `word` is "and" or "or"."""
    if len(names) < 2:
        return names[0] if names else ""
    # Translators: The end of a list. {first} is every item but the last, with commas between.
    ending = _("{first} and {last}") if word == "and" else _("{first} or {last}")
    return ending.format(first=joined(", ", names[:-1]), last=names[-1])


def capitalized(text: str) -> str:
    """The text with a capital first letter, in every language."""
    english = text[:1].upper() + text[1:]
    if not isinstance(text, Message):
        return english
    return layout("{text.cap}").filled(english, {"text": text})


def number(value: float, form: str = ",") -> Message:
    """A number in the reader's notation. `form` is a format specification, such as ".0%"."""
    return layout(f"{{value:{form}}}").format(value=value)


def reason(error: BaseException) -> str:
    """An error's message. Unlike `str(error)`, it can still be translated."""
    return error.args[0] if error.args and isinstance(error.args[0], Message) else str(error)
