"""Two offers: to resume a stored game, and to download one at a natural break."""

from inglenook.lines import Line
from inglenook.markup import Content, h, said
from inglenook.table import Table
from inglenook_apps.controls import banner, button, row
from inglenook_apps.parts.part import Part
from inglenook_apps.shell import Shell
from inglenook_site.page import bus
from inglenook_site.page.keeping import device

MOVES_BETWEEN_OFFERS = 40
_LOOK_BACK = 12  # steps searched for a heading: one click may bring several moves by bots


class Resuming(Part):
    prefix = "resume"
    css = ".banner.resume { flex-wrap: nowrap; } .resume > .button { flex: none; }"
    latest: dict[str, str] | None = None  # the page's `address`, `name` and `progress`

    def banner(self) -> Content:
        if not self.latest or self.shell.link or self.shell.page:
            return None
        name = h("strong", said(self.latest["name"]))
        return banner(
            h("p", name, h("br"), self.latest["progress"]),
            button("Resume", self.act("go"), data_once=True),
            key="resume",
            cls="resume",
        )

    def on_go(self) -> None:
        if self.latest:
            bus.send("keeping.go", self.latest["address"])


class Breaks(Part):
    """Offers a download when a game ends, and now and then when a chapter opens."""

    prefix = "breaks"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._table: Table | None = None
        self._seen = self._offered = 0
        self._open = self._over = False

    def banner(self) -> Content:
        self._catch_up()
        if not self._open or self.shell.page or self.shell.pausing.paused or device.trouble:
            return None
        return banner(
            h("p", "Browsers sometimes clear what a site stores. A file is safer."),
            row(
                button("Keep a copy", self.act("download")),
                button("Not now", self.act("decline"), "quiet"),
            ),
            key="break",
        )

    def on_download(self) -> None:
        self._open = False
        self.shell.save_files.on_download()

    def on_decline(self) -> None:
        self._open = False

    def _catch_up(self) -> None:
        table = self.shell.table
        moves = table.move_count if table else 0
        if table is not self._table:
            self._table, self._offered, self._open = table, moves, False
        elif table and moves != self._seen:
            due = moves - self._offered >= MOVES_BETWEEN_OFFERS
            new = range(max(self._seen, moves - _LOOK_BACK) + 1, moves + 1)
            chapter = due and any(_opens_chapter(table, at) for at in new)
            self._open = not self._over and (table.over or chapter)
            self._offered = moves if self._open else min(moves, self._offered)
        self._seen, self._over = moves, bool(table and table.over)


def _opens_chapter(table: Table, at: int) -> bool:
    return any(isinstance(line, Line) and line.style == "heading" for line in table.step(at).told)
