"""The TV screen, to be read across a room. It is drawn from the spectator's Frame alone."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from html import unescape
from typing import Any

from inglenook.drawing.direction import isolated, rtl_names
from inglenook.frame import Frame
from inglenook.game import Game
from inglenook.languages import translate
from inglenook.lines import Line
from inglenook.markup import Content, Html, bdi, filled, h, join
from inglenook.messages import _, listed
from inglenook.table import Table
from inglenook_apps.drawing.base import BoardDrawing
from inglenook_apps.drawing.cover import cover
from inglenook_apps.kit import assets
from inglenook_apps.kit.elements import icon
from inglenook_apps.kit.language import language_attributes
from inglenook_apps.pages.play.what_happened import log_line
from inglenook_apps.pages.screen import Screen

_ROW = 36  # characters in a row of text, in a wide font
_ROWS = 13  # for the question, the last result and the code to join
_CODE_ROWS = 6
_RESULT_ROWS = 8


@dataclass(frozen=True)
class TvContent:
    """Everything that a TV shows."""

    public: Frame[Any] | None = None
    questions: Sequence[str] = ()
    paused: bool = False
    leave_out: Sequence[str] = ()
    status: str = ""  # why the picture is missing, or may be out of date
    invitation: Content = None
    tools: Content = None
    cue: str = ""  # the one that the players chose; blank for the first


class TvScreen(Screen):
    """Shows its `tv_content` while it has one, and is otherwise the usual screen."""

    def tv_content(self) -> TvContent | None:
        raise NotImplementedError

    @property
    def css(self) -> str:
        return super().css + assets.read("static/tv.css")

    def draw(self) -> Html:
        tv_content = self.tv_content()
        if tv_content is None:
            return super().draw()
        return tv(self.device.game, tv_content, self.token, self.playing.board)


def open_questions(table: Table) -> tuple[str, ...]:
    """The prompts that a shared device would show to everyone."""
    asks = (ask for seat in table.waiting for ask in table.frame(seat).asks)
    return tuple(dict.fromkeys(ask.prompt for ask in asks if ask.prompt and not ask.secret))


def tv(
    game: Game[Any, Any], tv_content: TvContent, token: str = "", board: BoardDrawing | None = None
) -> Html:
    public = tv_content.public
    full = h("button", _("Full screen"), type="button", cls="button", data_full_screen=True)
    return h(
        "div",
        h(
            "header",
            h("h1", game.title, tabindex=-1, data_focus=True),
            h("p", tv_content.status, role="status"),
            tv_content.tools,
            full,
        ),
        _paused(tv_content.leave_out) if tv_content.paused else _table(game, tv_content, board),
        cls=("shell", "tv", game.id),
        data_screen="tv",
        data_seen=token,
        data_moves=public and public.moves,
        **language_attributes(),
    )


def _paused(leave_out: Sequence[str]) -> Html:
    return h(
        "section",
        icon("pause"),
        h("h2", _("Let's pause")),
        h("p", _("Nobody has to say who, or why. Go on when everyone is ready.")),
        bool(leave_out)
        and h("p", h("strong", _("We leave out:"), " "), bdi(" · ".join(leave_out))),
        cls="tv-paused",
        role="status",
    )


def _table(game: Game[Any, Any], tv_content: TvContent, board: BoardDrawing | None) -> Content:
    public = tv_content.public
    picture = _picture(game, public, board) if public else cover(game.id)
    words = _words(public, tv_content, board) if public else h("p", game.blurb, cls="tv-question")
    invitation = tv_content.invitation
    return (
        h("div", picture, cls="tv-picture", inert=bool(public) and not game.picture),
        h(
            "div",
            h("div", words, cls="tv-words", aria_live="polite"),
            invitation and h("div", invitation, h("p", _("Scan to join")), cls="tv-invitation"),
            cls="tv-side",
        ),
    )


def _picture(game: Game[Any, Any], public: Frame[Any], board: BoardDrawing | None) -> Content:
    if game.picture:
        return game.picture(public)
    return board.draw_picture(public) if board else None


def _words(public: Frame[Any], tv_content: TvContent, board: BoardDrawing | None) -> Content:
    question = next(iter(tv_content.questions), "")  # if players have one each, one is enough
    cue = tv_content.cue if tv_content.cue in public.cues else next(iter(public.cues), "")
    room = _ROWS - _rows(question) - _rows(cue) - _CODE_ROWS * bool(tv_content.invitation)
    names = rtl_names(public)
    news = _news(
        public, join(board.draw_result(public) if board else None), min(room, _RESULT_ROWS)
    )
    return (
        h("h2", _whose(public), cls="tv-whose"),
        question and h("p", isolated(question, names), cls="tv-question"),
        cue and h("p", isolated(cue, names), cls="tv-cue"),
        bool(news) and h("section", h("h3", _("What just happened")), h("ul", news), cls="tv-news"),
    )


def _news(public: Frame[Any], result: Html, room: int) -> list[Html]:
    """The last lines that fit, then the board's `result`: what was chosen, and what it did."""
    words, names = unescape(re.sub("<[^>]*>", "", result)), rtl_names(public)
    lines = _latest(public.log, room - _rows(words), words)
    if not lines and public.log and public.log[-1].style == "speech":
        # A player's words are newer than the result, and there is no room for both.
        lines, result = _latest(public.log, room, ""), Html("")
    news = [log_line(line, number, names) for number, line in lines]
    return [*news, h("li", result, cls="line")] if result else news


def _whose(public: Frame[Any]) -> Content:
    if public.over:
        return _("The game is over")
    if len(public.waiting) == len(public.seats) > 2:
        return _("Over to everyone")
    return filled(
        _("Over to {names}"), names=bdi(listed([public.name(seat) for seat in public.waiting]))
    )


def _rows(text: str) -> int:
    return sum(1 + len(paragraph) // _ROW for paragraph in translate(text).splitlines())


def _latest(log: Sequence[Line], room: int, result: str) -> list[tuple[int, Line]]:
    """As many of the last lines as fit whole and are not in `result`. Without one, at least one."""
    found: list[tuple[int, Line]] = []
    rows = 0
    for number in reversed(range(len(log))):
        line = log[number]
        if (
            line.plain and translate(line.text) in result
        ):  # the result has its prose, so give its facts
            line = replace(line, text=line.plain, stock=False)
        if line.style == "detail" or translate(line.text) in result:
            continue
        rows += _rows(translate(line.by) + translate(line.text))
        if (found or result) and rows > room:
            break
        found.insert(0, (number, line))
    return found
