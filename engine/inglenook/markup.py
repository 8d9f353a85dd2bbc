"""HTML and SVG from Python values. This is the one place where text is translated and escaped."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import TypeAlias

from inglenook.languages import translate
from inglenook.messages import Message

_VOID = frozenset({"br", "hr", "img", "input", "meta"})
_PLAIN = frozenset({str, bool, int, float, type(None)})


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

    `cls` is its class, `aria_label` is aria-label and `for_` is for. An attribute that is None
    or False is left out, unless it is an ARIA state. `cls` may be a tuple, whose false items
    are left out.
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
    """Wrap a player's text in <bdi>, so that right-to-left text cannot reorder its sentence."""
    return h("bdi", text)


def filled(message: Message, /, **slots: object) -> Html:
    """Like `message.format`, where some slots hold markup, such as a name in bold."""
    markup = {name: each for name, each in slots.items() if isinstance(each, Html)}
    marks = {name: f"\0{name}\0" for name in markup}
    parts = translate(message.format(**slots | marks)).split("\0")
    return join(markup.get(part, part) if n % 2 else part for n, part in enumerate(parts))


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
            parts.append(child if type(child) is Html else _text(translate(child)))
        elif child is None or child is False or child is True:
            continue
        elif isinstance(child, (int, float)):
            parts.append(str(child))
        else:
            parts.append(_flat(child))
    return "".join(parts)
