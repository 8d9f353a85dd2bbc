"""The catalogues of someone's own site: a new language, or more messages for one of ours."""

import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog

from inglenook.languages import ENGLISH, with_catalogue
from inglenook_site.translation import catalogues
from inglenook_site.translation.catalogues import BadCatalogue

_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?", re.IGNORECASE)


@dataclass(frozen=True)
class OwnCatalogue:
    """A `.po` file that the settings name."""

    path: Path
    language: str
    name: str  # the language's, in its own words
    messages: Catalog
    compiled: GNUTranslations


def language_code(text: str) -> str | None:
    """The code as browsers write it, "pt-BR" for "pt_br", or None if it is not one."""
    if not (parts := _CODE.fullmatch(text)):
        return None
    language, script, region = parts.groups("")
    return "-".join(filter(None, [language.lower(), script.title(), region.upper()]))


def locale_of(code: str) -> Locale | None:
    """What Babel knows of a language, if anything."""
    for each in code, code.partition("-")[0]:
        with suppress(UnknownLocaleError):
            return Locale.parse(each, sep="-", resolve_likely_subtags=False)
    return None


def read(path: Path, name: str = "") -> OwnCatalogue:
    """Read and check a catalogue. Its header gives its language, or else its file's name does."""
    messages = catalogues.read(path)

    def bad_header(header: str, cause: str) -> BadCatalogue:
        line = path.read_bytes().rpartition(f'"{header}:'.encode())[0].count(b"\n") + 1
        return BadCatalogue(f"{path}, line {line}: {cause}")

    code = language_code(messages.locale_identifier or path.stem)
    if code is None:
        raise bad_header("Language", 'Give the language by its code, as in "Language: pt_BR\\n".')
    if code == ENGLISH:
        raise bad_header("Language", "Messages are in English already. Name another language.")
    messages.locale = code.replace("-", "_")
    try:
        compiled = GNUTranslations(BytesIO(catalogues.as_mo(messages)))
    except ValueError as error:
        raise bad_header("Plural-Forms", f"The rule for plurals is broken: {error}.") from None
    return OwnCatalogue(path, code, name or _own_name(code), messages, compiled)


@contextmanager
def in_use(own: Sequence[OwnCatalogue]) -> Iterator[None]:
    """Inside this block, `inglenook.languages` has these catalogues too."""
    with ExitStack() as stack:
        for each in own:
            stack.enter_context(with_catalogue(each.language, each.name, each.compiled))
        yield


def _own_name(code: str) -> str:
    locale = locale_of(code)
    if locale is None or not (name := locale.display_name):
        return code
    name = name[0].upper() + name[1:]
    return name if str(locale) == code.replace("-", "_") else f"{name} ({code})"
