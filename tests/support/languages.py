"""The pseudo-languages, made from today's source, and a way to find text that escaped them."""

import re
from contextlib import contextmanager
from functools import cache
from gettext import GNUTranslations
from html import unescape
from io import BytesIO
from unittest.mock import patch

from babel.messages.pofile import read_po

from inglenook import languages
from inglenook.games.dulse.content import CASTS
from inglenook.messages import Message
from inglenook_site.translation import catalogues, pseudo, shipped

_SPOKEN = re.compile(r' (?:aria-label|aria-description|title|placeholder|alt)="([^"]*)"')


@cache
def _compiled(code, domain):
    with shipped.template_path(domain).open("rb") as file:
        made = pseudo.catalogue(read_po(file), code)
    return GNUTranslations(BytesIO(catalogues.as_mo(made)))


@contextmanager
def pseudo_language(code="en-XA"):
    """Draws in a pseudo-language, whose code it yields. It is made from the committed templates."""
    with patch.dict(languages.LANGUAGES), patch.dict(languages._added):
        for domain in shipped.DOMAINS:
            languages.add_catalogue(code, "Pseudo", _compiled(code, domain))
        with languages.reading_in(code):
            yield code


def english_left(html, allowed=()):
    """The plain words that a person would read or hear in this HTML or text, but for `allowed`."""
    shown = re.sub(r"<(style|script)\b.*?</\1>|<[^>]*>", " ", html, flags=re.DOTALL)
    text = unescape(" ".join([shown, *_SPOKEN.findall(html)]))
    for name in sorted(allowed, key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", " ", text)
    return sorted(set(re.findall(r"(?<!\w)[A-Za-z]{2,}(?!\w)", text)))


def proper_names(game):
    """The names that are the same in every language, on this game's screens."""
    players = (name for name in game.players if not isinstance(name, Message))
    casts = CASTS.values() if game.id == "dulse" else ()
    characters = (name for _label, parts in casts for name, *_rest in parts)
    return {game.title, *players, *characters, *languages.LANGUAGES.values()}
