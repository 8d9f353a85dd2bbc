"""Reading, checking and writing one translator's `.po` file."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from inglenook.languages import GRAMMAR, PLACEHOLDER
from inglenook.messages import TERM

_NOISE = re.compile(rb'^"(\S+-Date: |Generated-By: |.*(EMAIL@ADDRESS|LL@li.org)).*\n', re.MULTILINE)
_NO_DATE = datetime.fromtimestamp(0, UTC)
_COUNTS = frozenset({"n", "count"})  # a singular may spell these out


class BadCatalogue(Exception):
    """A catalogue cannot be used. The message gives its file and line."""


def blank(language: str) -> Catalog:
    """A catalogue with no messages yet."""
    locale = language.replace("-", "_")
    catalogue = Catalog(locale, project="Inglenook", header_comment="", fuzzy=False)
    if language == "es":  # Babel adds a third form, for millions, which no game counts in
        catalogue.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n != 1);")]
    return catalogue


def read(path: Path) -> Catalog:
    """A catalogue whose translations are all sound, or BadCatalogue."""
    try:
        catalogue = read_po(BytesIO(path.read_bytes().removeprefix(BOM_UTF8)), abort_invalid=True)
    except PoFileError as error:
        cause = str(error).rpartition(" on ")[0]
        raise BadCatalogue(f"{path}, line {error.lineno + 1}: {cause}.") from None
    except UnicodeDecodeError:
        raise BadCatalogue(f"{path}: It is in another encoding. Save it as UTF-8.") from None
    except (OSError, ValueError, LookupError) as error:
        raise BadCatalogue(f"{path}: {error}.") from None
    faults = [
        f"{path}, line {message.lineno}: {fault}"
        for message in catalogue
        if message.id and not message.fuzzy
        for fault in faults_of(message)
    ]
    if faults:
        raise BadCatalogue("\n".join(faults))
    return catalogue


def faults_of(message: Message) -> Iterator[str]:
    """What is wrong with a message's translation, in words for its translator."""
    english = " ".join(texts(message.id))
    wanted = {match[1]: match[3] for match in PLACEHOLDER.finditer(english) if match[1]}
    terms = {term or words for words, term in TERM.findall(english)}
    for form, whole in enumerate(texts(message.string)):
        if not (text := whole.partition(GRAMMAR)[0]):
            continue
        used = [match for match in PLACEHOLDER.finditer(whole) if match[1]]
        for match in used:
            if match[1] not in wanted:
                yield f"{match[0]} is not a placeholder of “{english:.60}”."
            elif match[4] is None and match[3] != wanted[match[1]]:
                yield f"{match[0]} must keep the format that it has in “{english:.60}”."
        shown = {match[1] for match in PLACEHOLDER.finditer(text) if match[4] is None}
        needed = {match[1] for match in PLACEHOLDER.finditer(texts(message.id)[-(form > 0)])}
        for name in sorted(wanted.keys() & needed - shown):
            if not (message.pluralizable and name in _COUNTS):
                yield f"The translation of “{english:.60}” lacks {{{name}}}."
        if re.search(r"[{}]|\[\[|\]\]", TERM.sub("", PLACEHOLDER.sub("x", whole))):
            yield f"A bracket is not closed in “{text:.60}”."
        for words, term in TERM.findall(PLACEHOLDER.sub("x", text)):
            if (term or words) not in terms:
                yield f"“{term or words}” is not a term that “{english:.60}” marks."


def missing(template: Catalog, catalogue: Catalog) -> list[Message]:
    """The template's messages that the catalogue does not translate, or marks as fuzzy."""
    return [message for message in template if message.id and not translates(catalogue, message)]


def translates(catalogue: Catalog, message: Message) -> bool:
    found = catalogue.get(message.id, message.context)
    return bool(found and not found.fuzzy and all(texts(found.string)))


def texts(value: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message's one text, or its singular and plurals."""
    return (value or "",) if isinstance(value, str | None) else tuple(value)


def as_po(catalogue: Catalog) -> bytes:
    """Without dates or unfilled headers, so that writing it again changes nothing."""
    out = BytesIO()
    write_po(out, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    return _NOISE.sub(b"", out.getvalue()).strip() + b"\n"


def as_mo(catalogue: Catalog) -> bytes:
    """The compiled form, which the standard library's `gettext` reads."""
    catalogue.creation_date = catalogue.revision_date = _NO_DATE
    out = BytesIO()
    write_mo(out, catalogue)
    return out.getvalue()
