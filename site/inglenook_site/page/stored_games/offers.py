"""Offers to resume a stored game, and to download one at a break or at the evening's end."""

from inglenook.lines import Line
from inglenook.markup import Content, bdi, h
from inglenook.messages import _
from inglenook.table import Table
from inglenook_apps.device.device import Device
from inglenook_apps.kit.actions import act, action
from inglenook_apps.kit.elements import banner, button
from inglenook_apps.pages.saving.save_files import download_save
from inglenook_apps.pages.saving.stop_for_tonight import StopForTonightPage
from inglenook_apps.pages.screen_part import ScreenPart
from inglenook_site.page import bus
from inglenook_site.page.stored_games import browser

MOVES_BETWEEN_OFFERS = 40
_LOOK_BACK = 12  # steps searched for a heading: one click may bring several moves by bots


class ResumeOffer(ScreenPart):
    """A banner at set-up that offers to resume the latest stored game."""

    prefix = "resume"
    latest: dict[str, str] | None = None  # the page's `address`, `name` and `progress`

    def banner(self) -> Content:
        if not self.latest or self.device.connection or self.device.page:
            return None
        name = h("strong", bdi(self.latest["name"]))
        return banner(
            h("p", name, h("br"), self.latest["progress"]),
            button(_("Resume"), act(self.on_go), data_once=True),
            key="resume",
            cls="resume slim",
        )

    @action
    def on_go(self) -> None:
        if self.latest:
            bus.send("keeping.go", self.latest["address"])


class DownloadOffer(ScreenPart):
    """Offers a download when a game ends, and now and then when a chapter opens."""

    prefix = "breaks"

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._table: Table | None = None
        self._moves_seen = self._last_offer = 0
        self._showing = self._was_over = False

    def banner(self) -> Content:
        if not self._showing or self.device.page or self.device.paused or browser.trouble:
            return None
        return banner(
            h("p", _("Browsers can lose a game. A file is safer.")),
            button(_("Keep a copy"), act(self.on_download)),
            button("×", act(self.on_decline), "quiet", aria_label=_("Not now")),
            key="break",
            cls="slim",
        )

    @action
    def on_download(self) -> None:
        self._showing = False
        download_save(self.device)

    @action
    def on_decline(self) -> None:
        self._showing = False

    def before_draw(self) -> None:
        table = self.device.table
        moves = table.move_count if table else 0
        if table is not self._table:
            self._table, self._last_offer, self._showing = table, moves, False
        elif table and moves != self._moves_seen:
            due = moves - self._last_offer >= MOVES_BETWEEN_OFFERS
            new = range(max(self._moves_seen, moves - _LOOK_BACK) + 1, moves + 1)
            chapter = due and any(_opens_chapter(table, at) for at in new)
            self._showing = not self._was_over and (table.over or chapter)
            self._last_offer = moves if self._showing else min(moves, self._last_offer)
        self._moves_seen, self._was_over = moves, bool(table and table.over)


class StoppingInBrowser(StopForTonightPage):
    """The "Stop for tonight" page, which also asks the browser not to delete stored games."""

    def stop(self) -> None:
        super().stop()
        bus.send("keeping.persist")

    def safety(self) -> Content:
        if not self.device.autosaved:
            return super().safety()
        answers = {
            None: _("We have asked this browser to keep the game."),
            True: _("This browser has agreed to keep the game, unless you clear its data."),
            False: _("We asked this browser to keep the game, and it makes no promise."),
        }
        return h(
            "p",
            h("strong", _("A download is the safe copy.")),
            " ",
            _("Safari deletes what a site stores after seven days of use without a visit to it."),
            " ",
            answers[browser.persistent],
            cls="caution",
        )


def _opens_chapter(table: Table, at: int) -> bool:
    return any(isinstance(line, Line) and line.style == "heading" for line in table.step(at).told)
