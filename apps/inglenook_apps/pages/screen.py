"""The whole screen: the bar, any notices, and then set-up, the game or a part's page."""

from __future__ import annotations

from typing import Any, TypeVar

from inglenook.languages import reading_in
from inglenook.markup import Content, Html, h, join
from inglenook.messages import _
from inglenook_apps.device.device import Device, Notice, log
from inglenook_apps.forms.form_actions import FormActions
from inglenook_apps.kit import assets
from inglenook_apps.kit.actions import HasActions, act
from inglenook_apps.kit.elements import banner, button, icon
from inglenook_apps.kit.glossary_links import with_terms_marked
from inglenook_apps.kit.language import language_attributes
from inglenook_apps.pages.menu.corrections import CorrectionsPage
from inglenook_apps.pages.menu.entries import Menu, NewGame
from inglenook_apps.pages.menu.language import LanguagePage
from inglenook_apps.pages.menu.rules import RulesPage
from inglenook_apps.pages.menu.seats import SeatsPage
from inglenook_apps.pages.play.drawers import CoachDrawer, SheetsDrawer, TableDrawer
from inglenook_apps.pages.play.help import HelpDrawer
from inglenook_apps.pages.play.narrate import NarrateDrawer
from inglenook_apps.pages.play.page import PlayPage
from inglenook_apps.pages.play.pause import PauseButton
from inglenook_apps.pages.play.undo import UndoAndTimeline
from inglenook_apps.pages.saving.other_copy import OtherCopy
from inglenook_apps.pages.saving.previously import PreviouslyPage
from inglenook_apps.pages.saving.save_files import SaveFiles
from inglenook_apps.pages.saving.sequel import SequelPage
from inglenook_apps.pages.saving.stop_for_tonight import StopForTonightPage
from inglenook_apps.pages.screen_part import BACK, Drawer, ScreenPart
from inglenook_apps.pages.set_up.house_lists import HouseLists
from inglenook_apps.pages.set_up.page import SetUpPage
from inglenook_apps.pages.story.drawer import StoryDrawer
from inglenook_apps.pages.teach_us.cards import TeachUsPage

P = TypeVar("P", bound=ScreenPart)
_WHILE_PAUSED = ("device.pause", "forms.set", "edit.type", "pace.set")  # may follow Pause
# Any other page is for the whole table, so whoever comes back from it may be someone else.
_PRIVATE_PAGES = (Drawer, Menu, RulesPage, LanguagePage, CorrectionsPage)
_STYLES = (
    "static/theme.css",
    "static/controls.css",
    "static/shell.css",
    "static/play.css",
    "static/guide.css",
    "static/story.css",
)


class Screen:
    """Draws a device's parts and routes clicks to them. `more` adds to the usual parts."""

    def __init__(self, device: Device, undo: ScreenPart | None, *more: ScreenPart) -> None:
        self.device = device
        self.token = ""  # of the last click handled, which tells the page that it has caught up
        self.parts: dict[str, ScreenPart] = {}
        self.playing, self._form_actions = PlayPage(device), FormActions(device, self._sent_first)
        story, self._pause_button = (
            StoryDrawer(device, lambda: self.playing.board),
            PauseButton(device),
        )
        tools = undo, self._pause_button, Menu(device, self.parts.values())
        self._tools = [part for part in tools if part]
        drawers = (
            story,
            *(
                drawer(self.playing)
                for drawer in (SheetsDrawer, CoachDrawer, NarrateDrawer, HelpDrawer)
            ),
        )
        table = self.playing.computer_moves, self.playing, TableDrawer(self.playing), *drawers
        pages = (
            PreviouslyPage(device),
            RulesPage(device),
            LanguagePage(device),
            undo,
            CorrectionsPage(self.playing),
        )
        usual = *table, story.editor, *pages, SeatsPage(self.playing), self.playing.guide_tips
        for part in *filter(None, usual), *more, *self._tools:
            self.add(part)

    @classmethod
    def of_host(cls, device: Device) -> Screen:
        """The screen of a device that holds its own table."""
        lists = HouseLists(device)
        other = OtherCopy(device)
        saving = StopForTonightPage(device), SaveFiles(other), other
        more = *saving, SequelPage(device), NewGame(device)
        set_up_page = SetUpPage(lists, lambda: screen.playing.board_type())
        screen = cls(
            device, UndoAndTimeline(device), lists, set_up_page, *more, TeachUsPage(set_up_page)
        )
        return screen

    @classmethod
    def of_seat(cls, device: Device) -> Screen:
        """The screen of a device locked to one seat. It cannot undo, reseat or save."""
        return cls(device, None)

    def add(self, part: P) -> P:
        self.parts[part.prefix] = part
        return part

    def find(self, kind: type[P]) -> P | None:
        part = self.parts.get(kind.prefix)
        return part if isinstance(part, kind) else None

    @property
    def actors(self) -> dict[str, HasActions]:
        board = self.playing.board if self.playing.frame else None
        own = self.device, self._form_actions, self.playing.chart_section, board
        return {actor.prefix: actor for actor in (*own, *self.parts.values()) if actor}

    @property
    def css(self) -> str:
        shared, parts = map(assets.read, _STYLES), (part.css for part in self.parts.values())
        return "".join([*shared, self.playing.board.all_styles(), *parts])

    def handle(self, act: str, args: dict[str, Any], token: str = "click") -> None:
        """Run the action that the page sent. Typing comes without a token and draws nothing."""
        prefix, _dot, name = act.partition(".")
        awake = prefix in self.parts and self.parts[prefix].works_while_paused
        if self.device.paused and not (awake or act in _WHILE_PAUSED):
            prefix = ""
        with self.device.batching_redraws(draw=bool(token)), self.device.reporting_errors():
            if token:
                self.token, self.device.notice = token, Notice()
            if actor := self.actors.get(prefix):  # a late click may be for a game that has gone
                with reading_in(self.device.language):
                    actor.actions[name](actor, **args)

    def update(self) -> Html:
        """Let every part follow the device, and then draw it."""
        with reading_in(self.device.language):
            return self._update()

    def _update(self) -> Html:
        try:
            page = self.parts.get(self.device.page)
            if page and not isinstance(page, _PRIVATE_PAGES):
                self.device.take(None)
            for part in self.parts.values():
                part.before_draw()
            page = self.parts.get(self.device.page)
            if isinstance(page, Drawer) and not (self.playing.frame and page.offered):
                self.device.page = ""
            return self.draw()
        except Exception:
            log.exception("The board met an unexpected error")
            return self._shell("failed", None, self._failure(), None)

    def draw(self) -> Html:
        banners = [part.banner() for part in self.parts.values() if not self.device.paused]
        frame = not self.device.paused and self.playing.frame
        news = self.playing.news.announcement(frame) if frame else None
        return self._shell(
            *self._body(), (banners, self.device.notice.failed and self._failure()), news
        )

    def close(self) -> None:
        for part in self.parts.values():
            part.close()
        self.device.close()

    def _sent_first(self, kind: str) -> tuple[str, ...]:
        return self.playing.board.sent_first.get(kind, ())

    def _shell(self, name: str, body: Content, banners: Content, news: Content) -> Html:
        device, hand_over = self.device, self.device.hand_over
        return h(
            "div",
            h(
                "div",
                (part.home() for part in self.parts.values()),
                h("h1", device.game.title, tabindex=-1, data_focus=name == "set-up"),
                h("div", (part.tool() for part in self._tools if not device.paused), cls="tools"),
                cls="bar",
            ),
            h("div", banners, cls="banners"),
            h("div", body, cls="body"),
            h("div", self._notice(), cls="notices"),
            h("div", news, cls="unseen", aria_live="polite", aria_atomic=True, data_announce=True),
            cls=("shell", device.game.id),
            data_screen=name,
            data_page=device.page,
            data_seen="" if device.thinking else self.token,
            data_held=bool(hand_over and hand_over.shared and hand_over.holder) or None,
            data_moves=device.public and device.public.moves,
            data_unplugged_note=_("A picture of the game. It can be played once Python answers."),
            **language_attributes(),
        )

    def _body(self) -> tuple[str, Html]:
        after = (part.after_moves() for part in self.parts.values())
        if self.device.paused:
            return "paused", join(self._pause_button.screen(after))
        if (page := self.parts.get(self.device.page)) and not isinstance(page, Drawer):
            back = button((icon("back"), _("Back")), BACK, data_hotkey="escape")
            title = h("h2", page.title, tabindex=-1, data_focus=True)
            head = h("div", back, title, cls="page-head")
            section = h("section", head, page.page(), cls="stack page", data_key=page.prefix)
            return page.prefix, section
        offers = (part.offer() for part in self.parts.values())
        if frame := self.playing.frame:
            drawers = [p for p in self.parts.values() if isinstance(p, Drawer) and p.offered]
            return "play", with_terms_marked(
                lambda: self.playing.screen(frame, offers, after, drawers)
            )
        return "set-up", join(part.start_screen(offers) for part in self.parts.values())

    def _notice(self) -> Content:
        notice = self.device.notice
        return notice.words and h(
            "div",
            h("p", notice.words),
            notice.redo > 0 and button(_("Redo"), act(UndoAndTimeline.on_redo, notice.redo)),
            button("×", act(Device.say), "quiet", aria_label=_("Dismiss")),
            cls=("notice", notice.refusal and "refusal"),
            role="alert" if notice.refusal else "status",
            data_key=f"notice-{self.token}",
        )

    def _failure(self) -> Html:
        table = self.device.table if self.find(SaveFiles) else None
        safe = " ", _("Your game is safe. Try again, undo the last move, or download the save.")
        return banner(
            h("p", h("strong", _("Something went wrong on this screen.")), table and safe),
            table and button(_("Download a save"), act(SaveFiles.on_download), "primary"),
            button(_("Try again"), BACK),
            key="failure",
            cls="warning",
        )
