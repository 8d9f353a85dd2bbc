"""Showing messages in a reader's language, from gettext catalogues.

Besides the English placeholders, a translation can use what its grammar needs:

    der Kommodore || m; dat: dem Kommodore     a stock name with its gender and its other forms
    {rival.dat}  {rival.dat.cap}               one of those forms; `cap` gives it a capital
    {rival|m:cansado|f:cansada|sin fuerzas}    words that agree with it, and last those for anyone

A name that a player typed has no gender and no forms, and is never changed.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import fields, is_dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from inglenook.errors import BadSetup
from inglenook.messages import TERM, Message, Source, pgettext

if TYPE_CHECKING:
    from gettext import GNUTranslations

T = TypeVar("T")

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "de": "Deutsch", "es": "Español"}  # each in its own words
LOCALE = Path(__file__).with_name("locale")
SHARED_DOMAINS = "engine", "apps", "site"
PLACEHOLDER = re.compile(r"\{\{|\}\}|\{(\w+)((?:\.\w+)*)(?::([^{}|]*)|\|([^{}]*))?\}")
GRAMMAR = " || "

# Translators: The number 1234.5 as your language writes it.
_NUMBER = pgettext("number", "1,234.5")
# Translators: Fifty per cent as your language writes it.
_PER_CENT = pgettext("number", "50%")
# Translators: Words that merge with the start of a stock name after them, such as
# "a el=al; de el=del". With a star, they change before those letters in any name: "y i*=e".
_CONTRACTIONS = pgettext("contractions", "none")

_reader = ContextVar("language", default=ENGLISH)
_added: dict[str, list[GNUTranslations]] = {}


class Span(NamedTuple):
    """A stretch of translated text."""

    text: str
    term: str = ""  # the glossary's English name for it, if it is a term


def find_language(code: object) -> str:
    """The language for a code such as "es" or "es-MX", or BadSetup. None means English."""
    wanted = ENGLISH if code is None else str(code).strip().replace("_", "-").casefold()
    known = {each.casefold(): each for each in LANGUAGES}
    if found := known.get(wanted) or known.get(wanted.partition("-")[0]):
        return found
    there = ", ".join(f"{each} ({name})" for each, name in LANGUAGES.items())
    raise BadSetup(f"There is no language {code!r:.40}. There are: {there}.")


def add_catalogue(code: str, name: str, catalogue: GNUTranslations) -> None:
    """Add a language, or more messages to one. They take the place of any that it had."""
    LANGUAGES.setdefault(code, name)
    _added.setdefault(code, []).insert(0, catalogue)
    catalogues_changed()


@contextmanager
def with_catalogue(code: str, name: str, catalogue: GNUTranslations) -> Iterator[None]:
    """`add_catalogue`, for the length of this block only."""
    was_new = code not in LANGUAGES
    add_catalogue(code, name, catalogue)
    try:
        yield
    finally:
        _added[code].remove(catalogue)
        if was_new:
            del LANGUAGES[code]
        catalogues_changed()


def catalogues_changed() -> None:
    """Read the catalogues again, as after one has been downloaded."""
    for cached in _catalogues, _template, _contractions:
        cached.cache_clear()


def current_language() -> str:
    return _reader.get()


@contextmanager
def reading_in(language: str | None) -> Iterator[None]:
    """Inside this block, `translate` and all drawing use this language."""
    token = _reader.set(find_language(language))
    try:
        yield
    finally:
        _reader.reset(token)


def translate(text: str) -> str:
    """A message in the current language. Any other text, such as a player's, stays as it is."""
    if not isinstance(text, Message) or (language := _reader.get()) == ENGLISH:
        return text
    return "".join([span.text for span in _spans(text, language)])


def in_english(message: Message) -> str:
    """A message's English, built again from its template and arguments."""
    return "".join([span.text for span in _spans(message, ENGLISH)])


def spans(text: str) -> list[Span]:
    """`translate`, in pieces that tell the glossary's terms from the rest."""
    return _spans(text, _reader.get()) if isinstance(text, Message) else [Span(text)]


def wordings(message: Message) -> set[str]:
    """Every way that a message can read inside a sentence, in the languages that are at hand."""
    found = set()
    for language in LANGUAGES:
        for form in "", *_template(message.source, message.number, language).forms:
            words = "".join([span.text for span in _spans(message, language, form)])
            merging = (f"{start} " for _word, start, _merged in _contractions(language))
            found |= {words, *map(words.removeprefix, merging)}
    return found


def translated(value: T) -> T:
    """A copy of some data, such as a Frame, with every message in it translated."""
    data: Any = value
    if _reader.get() == ENGLISH:
        return value
    if isinstance(data, Message):
        data = data.with_words(translate(data))
    elif isinstance(data, tuple | list):
        data = getattr(data, "_make", type(data))([translated(each) for each in data])
    elif type(data) is dict:
        data = {key: translated(each) for key, each in data.items()}
    elif is_dataclass(data) and not isinstance(data, type):
        parts = {f.name: translated(getattr(data, f.name)) for f in fields(data) if f.init}
        data = replace(data, **parts)
    result: T = data
    return result


@cache
def _catalogues(language: str) -> Mapping[str, GNUTranslations]:
    """The compiled catalogues by domain, the shared ones first."""
    from gettext import GNUTranslations  # English needs none, and starts sooner without it

    found = {}
    paths = sorted((LOCALE / language).glob("*.mo"))
    for path in sorted(paths, key=lambda path: path.stem not in SHARED_DOMAINS):
        with path.open("rb") as file:
            found[path.stem] = GNUTranslations(file)
    return found


class _Template(NamedTuple):
    text: str
    tags: frozenset[str] = frozenset()  # such as its gender
    forms: Mapping[str, str] = {}


@lru_cache(maxsize=8192)
def _template(source: Source, number: int, language: str) -> _Template:
    english = source.text if number == 1 or not source.plural else source.plural
    if source.domain is None or language == ENGLISH:
        return _Template(english)
    shipped = _catalogues(language)
    own = [shipped[source.domain]] if source.domain in shipped else shipped.values()
    for catalogue in (*_added.get(language, ()), *own):
        if source.plural:
            found = catalogue.ngettext(source.text, source.plural, number)
        elif source.context:
            found = catalogue.pgettext(source.context, source.text)
        else:
            found = catalogue.gettext(source.text)
        if found is not english:  # gettext hands back that very string when it has no entry
            text, _, grammar = found.partition(GRAMMAR)
            notes = [note.strip().partition(": ") for note in grammar.split(";")]
            tags = frozenset(name for name, colon, _ in notes if not colon)
            return _Template(text, tags, {name: form for name, colon, form in notes if colon})
    return _Template(english)


def _spans(message: Message, language: str, forms: str = "") -> list[Span]:
    template = _template(message.source, message.number, language)
    wanted = forms.split(".")
    text = next((template.forms[form] for form in wanted if form in template.forms), template.text)
    # A list hands the form that it was asked for on to its items.
    inherited = "" if template.forms else ".".join(form for form in wanted if form != "cap")
    inherited = inherited if message.arguments.keys() & {"last", "p0"} else ""
    found: list[Span] = []
    for n, part in enumerate(TERM.split(text)):
        if n % 3 == 0:
            found += _filled(part, message.arguments, language, inherited)
        elif n % 3 == 1:
            words = _filled(part, message.arguments, language, inherited)
            found.append(Span("".join([span.text for span in words]), part))
        elif part:
            found[-1] = Span(found[-1].text, part)
    found = [span for span in found if span.text]
    if "cap" in wanted and found and not _opens_as_typed(text, message.arguments, language):
        found[0] = found[0]._replace(text=found[0].text[:1].upper() + found[0].text[1:])
    return found


def _opens_as_typed(text: str, arguments: Mapping[str, Any], language: str) -> bool:
    """Whether a template starts with a player's words, whose case must stay."""
    slot = PLACEHOLDER.match(text)
    if not slot or slot[4] is not None:
        return False
    first = arguments.get(slot[1])
    if not isinstance(first, Message):
        return True
    inner = _template(first.source, first.number, language).text
    return _opens_as_typed(inner, first.arguments, language)


def _filled(text: str, arguments: Mapping[str, Any], language: str, forms: str) -> list[Span]:
    found, at = list[Span](), 0
    for match in PLACEHOLDER.finditer(text) if arguments else ():
        name, own_forms, spec, choices = match.groups()
        before, at = text[at : match.start()], match.end()
        value = arguments.get(name, match[0]) if name else match[0][0]
        if choices is not None:
            inside = [Span(_agreeing(value, choices, language))]
        elif isinstance(value, Message):
            inside = _spans(value, language, own_forms or forms)
            if spec and spec[1:].isdecimal():  # `shortened` writes ".60" for 60 characters
                inside = [Span(_cut("".join([span.text for span in inside]), int(spec[1:])))]
        elif isinstance(value, str):
            inside = [Span(value)]
        else:
            inside = [Span(_number(value, spec or "", language))]
        if inside:
            before, first = _contracted(
                before, inside[0].text, isinstance(value, Message), language
            )
            inside[0] = inside[0]._replace(text=first)
        found += Span(before), *inside
    return [*found, Span(text[at:])]


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _agreeing(name: object, choices: str, language: str) -> str:
    *tagged, for_anyone = choices.split("|")
    tags: frozenset[str] = frozenset()
    if isinstance(name, Message):
        tags = _template(name.source, name.number, language).tags
    options = (choice.partition(":") for choice in tagged)
    return next((words for tag, _, words in options if tag in tags), for_anyone)


def _number(value: object, spec: str, language: str) -> str:
    english = format(value, spec)
    if language == ENGLISH:
        return english
    sample, per_cent = (_template(each.source, 1, language).text for each in (_NUMBER, _PER_CENT))
    thousands, _, decimal = sample[1:-1].partition("234")
    local = english.removesuffix("%").translate({ord(","): thousands, ord("."): decimal})
    return per_cent.replace("50", local) if english.endswith("%") else local


@cache
def _contractions(language: str) -> list[tuple[str, str, str]]:
    """Each as the word before a name, the start of the name, and what they become."""
    rules = _template(_CONTRACTIONS.source, 1, language).text
    return re.findall(r"(\w+) (\w+\*?)=(\w+)", rules)


def _contracted(before: str, name: str, stock: bool, language: str) -> tuple[str, str]:
    for word, start, merged in _contractions(language):
        last = before.removesuffix(" ").rpartition(" ")[2]
        if not before.endswith(" ") or last.casefold() != word:
            continue
        changed = before[: -len(last) - 1] + (merged if last == word else merged.capitalize()) + " "
        if start.endswith("*") and name.casefold().startswith(start[:-1]):
            return changed, name
        if stock and name.startswith(f"{start} "):
            return changed, name[len(start) + 1 :]
    return before, name
