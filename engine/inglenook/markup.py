"""HTML and SVG from Python values. This is the one place where text is translated and escaped."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from functools import lru_cache
from html import escape
from typing import TypeAlias

from inglenook.languages import ENGLISH, current_language, spans, translate
from inglenook.messages import Message

_VOID = frozenset({"br", "hr", "img", "input", "meta"})
_PLAIN = frozenset({str, bool, int, float, type(None)})

# While this is set, a glossary term is drawn as U+FFFE, its key, U+FFFF, its words and U+FFFE,
# for a board to turn into a link. Escaping takes those two characters out of all other text.
MARKING_TERMS = ContextVar("marking_terms", default=False)


class Html(str):
    """Markup that is safe as it stands. Never wrap a player's text in it: pass that to `h`."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        return str(self)


Content: TypeAlias = "str | int | float | bool | Iterable[Content] | None"


def join(*children: Content) -> Html:
    """Children side by side. Text is escaped; None, True and False are left out."""
    return Html(_flat(children))


def h(tag: str, /, *children: Content, **attributes: object) -> Html:
    """Build an HTML or SVG element. Text in `children` and `attributes` is escaped.

    Args:
        tag: Such as "p".
        *children: Texts, numbers, elements, and lists of those. None, True and False are left out.
        **attributes: `cls` is its class, `aria_label` is aria-label and `for_` is for. One that is
            None or False is left out, unless it is an ARIA state. `cls` may be a tuple, whose
            false items are left out.
    """
    opening = tag
    for keyword, value in attributes.items():
        if isinstance(value, tuple):
            value = " ".join([str(item) for item in value if item])
        opening += _attribute(keyword, value if type(value) in _PLAIN else _as_text(value))
    if tag in _VOID:
        return Html(f"<{opening}>")
    return Html(f"<{opening}>{_flat(children) if children else ''}</{tag}>")


def bdi(text: str) -> Html:
    """Wrap a player's text in `<bdi>`, so that right-to-left text cannot reorder its sentence."""
    return h("bdi", text)


def filled(message: Message, /, **slots: object) -> Html:
    """Like `message.format`, where some slots hold markup, such as a name in bold."""
    markup = {name: each for name, each in slots.items() if isinstance(each, Html)}
    marks = {name: f"\0{name}\0" for name in markup}

    def draw(text: str) -> Content:
        return [
            markup.get(part, part) if n % 2 else part for n, part in enumerate(text.split("\0"))
        ]

    return with_terms(message.format(**slots | marks), draw)


def with_terms(text: str, draw: Callable[[str], Content] = str) -> Html:
    """`draw` applied to a text's translation, in pieces if it has glossary terms to mark."""
    if not (MARKING_TERMS.get() and _may_have_terms(text)):
        return join(draw(str(translate(text))))
    pieces = ((_flat([draw(words)]), term) for words, term in spans(text))
    marked = (f"\ufffe{_text(term)}\uffff{html}\ufffe" if term else html for html, term in pieces)
    return Html("".join(marked))


def _may_have_terms(text: object) -> bool:
    return isinstance(text, Message) and (
        "[[" in text.source.text
        or current_language() != ENGLISH
        or any(map(_may_have_terms, text.arguments.values()))
    )


def svg(width: float, height: float, label: str, /, *children: Content, **more: object) -> Html:
    """An SVG picture that scales to its container. `label` describes it to screen readers."""
    usual = {"viewBox": f"0 0 {width} {height}", "role": "img", "aria_label": label}
    return h("svg", *children, xmlns="http://www.w3.org/2000/svg", **(usual | more))


def _as_text(value: object) -> str:
    return str(translate(value) if isinstance(value, str) else value)


# A screen has hundreds of attributes, and nearly all are the same as at the last click.
@lru_cache(maxsize=4096, typed=True)
def _attribute(keyword: str, value: object) -> str:
    name = "class" if keyword == "cls" else keyword.rstrip("_").replace("_", "-")
    if isinstance(value, bool) and name.startswith("aria-"):
        return f' {name}="{str(value).lower()}"'
    if value is None or value is False:
        return ""
    return f" {name}" if value is True else f' {name}="{_for_xml(escape(str(value)))}"'


@lru_cache(maxsize=1024)
def _text(text: str) -> str:
    return _for_xml(escape(text, quote=False))


def _for_xml(text: str) -> str:
    """Replace the two characters that can be typed but are not allowed in XML."""
    return text.replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")


def _flat(children: Iterable[Content]) -> str:
    parts: list[str] = []
    for child in children:
        if isinstance(child, str):
            if type(child) is Html:
                parts.append(child)
            elif type(child) is not str and MARKING_TERMS.get() and _may_have_terms(child):
                parts.append(with_terms(child))
            else:
                parts.append(_text(translate(child)))
        elif child is None or child is False or child is True:
            continue
        elif isinstance(child, (int, float)):
            parts.append(str(child))
        else:
            parts.append(_flat(child))
    return "".join(parts)
