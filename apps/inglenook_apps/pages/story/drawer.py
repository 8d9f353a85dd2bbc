"""The story so far: to read, to edit, to export and to print."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from inglenook.drawing import story
from inglenook.drawing.direction import rtl_names
from inglenook.frame import Frame
from inglenook.markup import Content, Html, filled, h
from inglenook.messages import _
from inglenook_apps.device.device import Device
from inglenook_apps.drawing.base import BoardDrawing
from inglenook_apps.kit.actions import Act, act, action, bind
from inglenook_apps.kit.elements import button, icon, note, row
from inglenook_apps.kit.language import widget_text
from inglenook_apps.pages.play.what_happened import log_line
from inglenook_apps.pages.screen_part import Drawer, entry
from inglenook_apps.pages.story import printouts
from inglenook_apps.pages.story.editor import StoryEditor

_PAGE = 150  # lines, so that a long game draws as fast as a short one


def _switch(label: Content, on: bool, binding: Act) -> Html:
    return h("label", h("input", type="checkbox", checked=on, **binding), label, cls="flag")


def stock_switch(stock: bool) -> Html:
    hint = h(
        "small",
        filled(
            _("The game's own prose, in {italics}. Exports follow this."),
            italics=h("i", _("italics")),
        ),
    )
    words = h("span", h("span", _("Leave out stock lines")), " ", hint, cls="option")
    return _switch(words, not stock, bind(StoryDrawer.on_plain))


class StoryDrawer(Drawer):
    prefix = "story"
    title = _("The story so far")
    label = _("Story")
    _full_log = False
    _back = 0

    def __init__(self, device: Device, board: Callable[[], BoardDrawing]) -> None:
        super().__init__(device)
        self._board = board
        self.editor = StoryEditor(device)

    def before_draw(self) -> None:
        if not self.shown:
            self.editor.on, self.editor.focus = False, ""

    def menu(self) -> Content:
        hint = _("Read, edit, export or print it")
        return bool(self.device.connection) and entry(_("Story"), hint, self.opens())

    def page(self) -> Content:
        if not self.device.hand_over:
            return None
        workings = h("span", _("Show the full log, with the arithmetic"))
        sheets = bool(printouts.sheets(self.device.game, self._public, board=self._board()))
        return (
            not self._full_log and self._tools(),
            not self.editor.on and _switch(workings, self._full_log, bind(self.on_workings)),
            self._log(self.device.hand_over.frame()) if self._full_log else self._story(),
            row(
                button(_("Download as Markdown"), act(self.on_markdown)),
                button(_("Download as a web page"), act(self.on_page)),
                button(_("Print the story"), act(self.on_print)),
                sheets and button(_("Print character sheets"), act(self.on_print_sheets)),
            ),
        )

    @action
    def on_workings(self, value: bool) -> None:
        self._full_log, self._back, self.editor.focus = value, 0, ""

    @action
    def on_plain(self, value: bool) -> None:
        self.editor.drafts.stock = not value

    @action
    def on_turn(self, by: int) -> None:
        self._back, self.editor.focus = max(0, self._back + by), ""

    @action
    def on_markdown(self) -> None:
        text = story.markdown(self.device.game, self._public, stock=self.editor.drafts.stock)
        self.device.download(f"{self.device.game.id}-story.md", "text/markdown", text)

    @action
    def on_page(self) -> None:
        self.device.download(f"{self.device.game.id}-story.html", "text/html", self._story_page())

    @action
    def on_print(self) -> None:
        self._print(self._story_page())

    @action
    def on_print_sheets(self) -> None:
        page = printouts.sheets_page(
            self.device.game, self._public, stock=self.editor.drafts.stock, board=self._board()
        )
        self._print(page)

    def _print(self, page: str) -> None:
        self.device.browser_command = {
            "do": "print",
            "text": page,
            "title": widget_text(_("Page to print")),
        }

    @property
    def _public(self) -> Frame[Any]:
        if not self.device.public:
            raise RuntimeError("no game is in play")
        return self.device.public

    def _tools(self) -> Html:
        editor = self.editor
        label = _("Done") if editor.on else (icon("narrate"), _("Edit"))
        hint = note(
            _(
                "Tap a paragraph to rewrite it, hide it or add one. "
                "Words that you take out leave the board, exports and links too."
            )
        )
        return h(
            "div",
            hint if editor.on else stock_switch(editor.drafts.stock),
            button(label, act(editor.on_toggle), data_key="edit"),
            cls=("tale-tools", editor.on and "editing"),
        )

    def _story(self) -> Content:
        editor = self.editor
        frame = (editor.on and editor.frame) or self._public
        lines = story.edited(frame, stock=editor.drafts.stock, hidden=editor.on)
        page = self._page_of(len(lines))
        paragraphs = list(editor.paragraphs(frame, lines, page))
        return editor.heading(frame), self._pager(paragraphs, page, len(lines))

    def _log(self, frame: Frame[Any]) -> Content:
        page, names = self._page_of(len(frame.log)), rtl_names(frame)
        return self._pager([log_line(frame.log[n], n, names) for n in page], page, len(frame.log))

    def _page_of(self, count: int) -> range:
        end = max(min(_PAGE, count), count - self._back * _PAGE)
        return range(max(0, end - _PAGE), end)

    def _pager(self, items: list[Html], page: range, count: int) -> Content:
        return (
            page.start > 0 and row(button(_("Earlier"), act(self.on_turn, by=1))),
            h("ul", items, cls="tale", data_key="tale")
            if items
            else note(_("Nothing has happened yet.")),
            page.stop < count and row(button(_("Later"), act(self.on_turn, by=-1))),
        )

    def _story_page(self) -> str:
        return printouts.story_page(
            self.device.game, self._public, stock=self.editor.drafts.stock, board=self._board()
        )
