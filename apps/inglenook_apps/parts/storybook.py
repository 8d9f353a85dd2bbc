"""The story so far: to read, to export and to print."""

from __future__ import annotations

from typing import Any

from inglenook import story
from inglenook.frame import Frame
from inglenook.markup import Content, Html, h, join
from inglenook.pictures import set_apart
from inglenook_apps import keepsake
from inglenook_apps.controls import button, icon, note, row
from inglenook_apps.parts.part import Part, entry
from inglenook_apps.parts.playing import log_line

_PAGE = 150  # lines, so that a long game draws as fast as a short one


class Storybook(Part):
    prefix = "story"
    title = "The story so far"
    _workings = False
    _back = 0

    def tool(self) -> Content:
        return bool(self.shell.link) and button(
            (icon("story"), h("span", "Story")), self.opens(), "tool"
        )

    def menu(self) -> Content:
        return bool(self.shell.link) and entry("Story", "Read, export or print it", self.opens())

    def page(self) -> Content:
        if not self.shell.holding:
            return None
        frame = self.shell.holding.frame()
        log, names = frame.log, set_apart(frame)
        lines = log if self._workings else story.told_lines(log)
        end = max(min(_PAGE, len(lines)), len(lines) - self._back * _PAGE)
        start = max(0, end - _PAGE)
        tick = h("input", type="checkbox", checked=self._workings, **self.act("workings"))
        sheets = bool(self._sheets())
        return (
            row(
                button("Download as Markdown", self.act("markdown")),
                button("Download as a web page", self.act("page")),
                button("Print the story", self.act("print")),
                sheets and button("Print character sheets", self.act("print_sheets")),
            ),
            h("label", tick, h("span", "Show the full log, with the arithmetic"), cls="flag"),
            start > 0 and row(button("Earlier", self.act("turn", by=1))),
            h("ul", (log_line(lines[at], at, names) for at in range(start, end)), cls="tale")
            if lines
            else note("Nothing has happened yet."),
            end < len(lines) and row(button("Later", self.act("turn", by=-1))),
        )

    def on_workings(self, value: bool) -> None:
        self._workings, self._back = value, 0

    def on_turn(self, by: int) -> None:
        self._back = max(0, self._back + by)

    def on_markdown(self) -> None:
        text = story.markdown(self.shell.game, self._public())
        self.shell.download(f"{self.shell.game.id}-story.md", "text/markdown", text)

    def on_page(self) -> None:
        self.shell.download(f"{self.shell.game.id}-story.html", "text/html", self._story_page())

    def on_print(self) -> None:
        self.shell.tell("print", text=self._story_page())

    def on_print_sheets(self) -> None:
        self.shell.tell("print", text=keepsake.sheets_page(self.shell.game, self._sheets()))

    def _public(self) -> Frame[Any]:
        if not self.shell.holding:
            raise RuntimeError("no game is in play")
        return self.shell.holding.public

    def _sheets(self) -> Html:
        board = self.shell.board_type(self.shell.game, self.shell.drafts)
        board.frame = self._public()
        return join(board.sheets())

    def _story_page(self) -> str:
        return keepsake.story_page(self.shell.game, self._public(), self._sheets())
