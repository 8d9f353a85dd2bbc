"""Small HTML elements that every screen uses: buttons, rows, notes and tables."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from inglenook.markup import Content, Html, bdi, h
from inglenook_apps.kit.actions import Act, Action, act
from inglenook_apps.kit.language import cached_drawing

_ICONS = {
    "undo": "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "pause": "M6 2h12a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2"
    "M9 9l6 6M15 9l-6 6",
    "story": "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
    "back": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "pass": "M9 3h6a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2M11 18h2"
    "M20 9l3 3-3 3M4 9l-3 3 3 3",
    "table": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "sheets": "M6 3h9l4 4v14H6zM9 11h7M9 15h7",
    "coach": "M5 20v-7M12 20V5M19 20V10",
    "narrate": "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
    "help": "M12 2a10 10 0 1 0 .1 0M9 9.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1-1.5 2M12 17.5h.1",
    "another": "M20 12a8 8 0 1 1-3-6.2M20 3v5h-5",
}
_MIRRORED = ("undo", "back", "next")  # in a language that is written right to left


def button(label: Content, action: Act, cls: str = "", **attributes: object) -> Html:
    """A button. Its `action` comes from the board's `plays`, or from `act`.

    `cls` may be "primary", "quiet" or a class of the board's own. A primary button is the step's
    main one. Give `data_main=True` to each of several equal choices.
    """
    attributes.setdefault("data_main", "primary" in cls)
    return h("button", label, type="button", cls=("button", cls), **action, **attributes)


def file_button(label: str, action: Act) -> Html:
    """A button that picks a file. Its action gets the bytes in base64 as `value`."""
    return h("label", label, h("input", type="file", cls="unseen", **action), cls="button")


@cache
def icon(name: str) -> Html:
    return h(
        "svg",
        h("path", d=_ICONS[name]),
        viewBox="0 0 24 24",
        cls=("icon", name in _MIRRORED and "mirrored"),
        aria_hidden=True,
    )


@cached_drawing
def tool(picture: str, label: str, **attributes: object) -> Html:
    """An icon button for the top bar or the row of drawer tabs."""
    return button((icon(picture), h("span", label)), attributes, "tool")


def row(*children: Content, cls: str = "") -> Html:
    """A row of elements, which wraps when there is no room."""
    return h("div", *children, cls=("row", cls))


def tabs(
    names: Mapping[str, str], chosen: str | None, choose: Action[[str]], *lead: Content
) -> Content:
    """A button for each name, if there are several. `choose` gets the key of the one pressed."""
    buttons = (
        button(bdi(name), act(choose, key), aria_pressed=key == chosen)
        for key, name in names.items()
    )
    return len(names) > 1 and row(*lead, buttons, cls="tabs")


def note(*children: Content) -> Html:
    """A paragraph in small, quiet type."""
    return h("p", *children, cls="note")


def badge(label: Content, cls: str = "") -> Html:
    """A small label. `cls` may be "good", "bad" or "house"."""
    return h("span", label, cls=("badge", cls))


def box(title: Content, *children: Content, cls: str = "", **attributes: object) -> Html:
    """A panel with a heading, or with None for its `title`, without one."""
    return h("section", title and h("h3", title), *children, cls=("box", cls), **attributes)


def banner(*children: Content, key: str, cls: str = "") -> Html:
    """A notice across the top. `cls` may be "warning"."""
    return h("div", *children, cls=("banner", cls), data_key=key, role="status")


def data_table(caption: str, head: Sequence[Content], rows: Iterable[Sequence[Content]]) -> Html:
    """A table that scrolls if it is wide. The first cell of each row is its heading."""
    body = (
        h("tr", h("th", first, scope="row"), (h("td", cell) for cell in rest))
        for first, *rest in rows
    )
    heads = h("tr", (h("th", title, scope="col") for title in head))
    table = h("table", h("caption", caption), h("thead", heads), h("tbody", body))
    return h("div", table, cls="scroller", tabindex=0, role="group", aria_label=caption)
