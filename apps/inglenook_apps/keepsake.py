"""The story and the character sheets as single HTML files, made to be printed."""

from __future__ import annotations

from typing import Any

from inglenook import story
from inglenook.frame import Frame
from inglenook.game import Game
from inglenook.lines import Line
from inglenook.markup import Content, Html, h, said
from inglenook.pictures import AS_TYPED, sentence, set_apart
from inglenook_apps import assets


def story_page(game: Game[Any, Any], frame: Frame[Any], sheets: Html) -> str:
    """`frame` is the spectator's, so the page holds no secret."""
    byline = h("p", sentence(story.byline(frame), set_apart(frame)), cls="byline")
    return _page(
        f"{game.title}: our story",
        h("header", h("h1", game.title), byline),
        game.picture and h("figure", game.picture(frame)),
        h("main", (_paragraph(line, frame) for line in story.told_lines(frame.log))),
        sheets and h("aside", h("h2", "The characters"), h("div", sheets, cls="sheets")),
        h("footer", game.credit),
    )


def sheets_page(game: Game[Any, Any], sheets: Html) -> str:
    return _page(
        f"{game.title}: character sheets",
        h("header", h("h1", game.title)),
        h("main", sheets, cls="sheets"),
        h("footer", game.credit),
    )


def _paragraph(line: Line, frame: Frame[Any]) -> Html:
    if line.style == "heading":
        return h("h2", sentence(line.text, set_apart(frame)))
    if line.style == "speech":
        words = h("p", line.text, dir="auto", style=AS_TYPED)
        return h("blockquote", words, line.by and h("cite", said(line.by)))
    return h("p", sentence(line.text, set_apart(frame)), cls=line.style)


def _page(title: str, *body: Content) -> str:
    head = h(
        "head",
        h("meta", charset="utf-8"),
        h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        h("title", title),
        h("style", Html(assets.read("static/keepsake.css"))),
    )
    return "<!doctype html>\n" + h("html", head, h("body", *body), lang="en")
