"""The story and the character sheets as single HTML files, made to be printed."""

from __future__ import annotations

from typing import Any

from inglenook.drawing import story
from inglenook.drawing.direction import AS_TYPED, isolated, rtl_names
from inglenook.frame import Frame
from inglenook.game import Game
from inglenook.lines import Line
from inglenook.markup import Content, Html, bdi, h, join
from inglenook.messages import _
from inglenook_apps.drawing.base import BoardDrawing
from inglenook_apps.drawing.lookup import board_class
from inglenook_apps.kit import assets
from inglenook_apps.kit.language import language_attributes
from inglenook_apps.pages.story.paragraphs import run_together


def sheets(
    game: Game[Any, Any],
    frame: Frame[Any],
    *,
    stock: bool = True,
    board: BoardDrawing | None = None,
) -> Html:
    """The character sheets, drawn by `board`, or without one by the game's usual board."""
    if board is None and (usual := board_class(game.id)):
        board = usual(game)
    return join(board.draw_sheets(frame, story.printable(frame, stock=stock)) if board else None)


def story_page(
    game: Game[Any, Any],
    frame: Frame[Any],
    *,
    stock: bool = True,
    board: BoardDrawing | None = None,
) -> str:
    """`frame` is the spectator's, so the page holds no secret."""
    byline = h("p", isolated(story.byline(frame), rtl_names(frame)), cls="byline")
    lines, characters = (
        story.edited(frame, stock=stock),
        sheets(game, frame, stock=stock, board=board),
    )
    return _page(
        frame.edits.title or _("{game}: our story").format(game=game.title),
        h("header", h("h1", bdi(story.title(game, frame))), byline),
        game.picture and h("figure", game.picture(frame if stock else story.without_stock(frame))),
        h("main", (_paragraph(group, frame) for group in story.in_paragraphs(lines))),
        characters and h("aside", h("h2", _("The characters")), h("div", characters, cls="sheets")),
        h("footer", (h("p", note) for note in story.footnotes(game, lines))),
    )


def sheets_page(
    game: Game[Any, Any],
    frame: Frame[Any],
    *,
    stock: bool = True,
    board: BoardDrawing | None = None,
) -> str:
    return _page(
        _("{game}: character sheets").format(game=game.title),
        h("header", h("h1", game.title)),
        h("main", sheets(game, frame, stock=stock, board=board), cls="sheets"),
        h("footer", game.credit),
    )


def _paragraph(lines: list[Line], frame: Frame[Any]) -> Html:
    line, *more = lines
    if more:
        return h("p", run_together(lines, rtl_names(frame)), cls="story")
    stock = line.stock and "stock"
    if line.style == "heading":
        return h("h2", isolated(line.text, rtl_names(frame)), cls=stock)
    if line.style == "speech":
        words = h("p", line.text, dir="auto", style=AS_TYPED, cls=stock)
        return h("blockquote", words, line.by and h("cite", bdi(line.by)))
    return h("p", isolated(line.text, rtl_names(frame)), cls=(line.style, stock))


def _page(title: str, *body: Content) -> str:
    head = h(
        "head",
        h("meta", charset="utf-8"),
        h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        h("title", title),
        h("style", Html(assets.read("static/keepsake.css"))),
    )
    return "<!doctype html>\n" + h("html", head, h("body", *body), **language_attributes())
