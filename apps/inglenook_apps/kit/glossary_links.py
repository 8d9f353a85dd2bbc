"""Turns a game's glossary terms into links that show their meaning."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from html import escape

from inglenook.markup import MARKING_TERMS, Content, Html, h, join
from inglenook.messages import Message
from inglenook_apps.kit.actions import Act

# Text and attributes are escaped, so every match is a run of tags.
_TAGS = re.compile(r"(<[^>]*>(?:<[^>]*>)*)")
# Controls take the tap themselves, and a player's own words (bdi) are not the game's.
_PLAIN = re.compile(r"<(/?)(?:a|bdi|button|h2|label|select|summary|svg|textarea)[ >]")
_MARKED = re.compile("\ufffe([^\uffff]*)\uffff([^\ufffe]*)\ufffe")  # see `MARKING_TERMS`


def with_terms_marked(draw: Callable[[], Html]) -> Html:
    """Draw with the terms in messages marked for `explained`, and remove the marks left over."""
    token = MARKING_TERMS.set(True)
    try:
        return Html(_MARKED.sub(r"\2", draw()))
    finally:
        MARKING_TERMS.reset(token)


def explained(content: Content, terms: tuple[str, ...], explain: Callable[[str], Act]) -> Html:
    """The content with a link on the first use of each term.

    A game that is marked for translation marks its terms too. In any other they are searched
    for: as written, capitalised or plural.
    """
    html = join(content)
    marked = all(isinstance(term, Message) for term in terms)
    if not terms or (marked and "\ufffe" not in html):
        return html
    pattern, spellings = _finder(terms)
    if marked:
        pattern = _MARKED
    else:
        html = Html(_MARKED.sub(r"\2", html))
    met: set[str] = set()

    def link(found: re.Match[str]) -> str:
        if not (term := spellings.get(found[1])) or term in met:
            return found[0]
        met.add(term)
        return _link(found[2] if marked else found[0], term, explain)

    pieces, depth = _TAGS.split(html), 0
    for at, piece in enumerate(pieces):
        if at % 2:
            for closing in _PLAIN.findall(piece):
                depth += -1 if closing else 1
        elif not depth:
            pieces[at] = pattern.sub(link, piece)
    return Html("".join(pieces))


@lru_cache(maxsize=256)
def _link(html: str, term: str, explain: Callable[[str], Act]) -> Html:
    return h("span", Html(html), cls="term", role="link", tabindex=0, **explain(term))


@cache
def _finder(terms: tuple[str, ...]) -> tuple[re.Pattern[str], dict[str, str]]:
    spellings = {
        escape(spelling, quote=False): term
        for term in terms
        for spelling in (term, term[:1].upper() + term[1:])
    }
    longest_first = sorted(spellings, key=len, reverse=True)
    return re.compile(rf"(?<![\w&])({'|'.join(map(re.escape, longest_first))})s?\b"), spellings
