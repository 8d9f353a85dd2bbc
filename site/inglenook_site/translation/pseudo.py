"""Made-up languages, for finding text that is not marked and layouts that do not stretch."""

import re
from collections.abc import Callable
from itertools import cycle
from math import ceil

from babel.messages.catalog import Catalog

from inglenook.languages import PLACEHOLDER
from inglenook.messages import TERM
from inglenook_site.translation.catalogues import texts

_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_ACCENTED = str.maketrans(_LETTERS, "áƀçðéƒĝĥíĵķĺṁñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
_HEBREW = str.maketrans(dict(zip(_LETTERS, cycle("אבגדהוזחטיכלמנסעפצקרשת"))))
_WORD = re.compile(rf"{PLACEHOLDER.pattern}|\|[^\]]*\]\]|(?P<word>[A-Za-z]+)")
_NOT_WORDS = "number", "contractions"  # contexts of messages that hold settings


def _longer(word: str) -> str:
    """Accented, and with vowels added so that it is 40% longer."""
    return (word + "e" * ceil(0.4 * len(word))).translate(_ACCENTED)


# The codes are those that Android and Chromium give to their pseudo-languages.
PSEUDO_LANGUAGES: dict[str, Callable[[str], str]] = {
    "en-XA": _longer,
    "ar-XB": lambda word: word.translate(_HEBREW),
}


def catalogue(template: Catalog, language: str) -> Catalog:
    """A whole translation of the template into one of the pseudo-languages."""
    change = PSEUDO_LANGUAGES[language]

    def pseudo(english: str) -> str:
        marked = TERM.sub(lambda term: f"[[{term[1]}|{term[2] or term[1]}]]", english)
        return _WORD.sub(lambda match: change(match[0]) if match["word"] else match[0], marked)

    made = Catalog(language.replace("-", "_"), fuzzy=False)
    made.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n != 1);")]
    for message in template:
        if message.id:
            forms = texts(message.id)
            if message.context not in _NOT_WORDS:
                forms = tuple(map(pseudo, forms))
            made.add(
                message.id, forms if message.pluralizable else forms[0], context=message.context
            )
    return made
