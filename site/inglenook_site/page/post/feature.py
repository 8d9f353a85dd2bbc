"""Offers play by post on every screen. Its pages are loaded when a game first needs them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from inglenook.markup import Content
from inglenook.messages import _
from inglenook.table import Table
from inglenook_apps.kit.actions import act, action
from inglenook_apps.kit.elements import button, row
from inglenook_apps.pages.saving.other_copy import OtherCopy
from inglenook_apps.pages.screen import Screen
from inglenook_apps.pages.screen_part import ScreenPart, entry
from inglenook_apps.pages.set_up.page import SetUpPage
from inglenook_site.page import bus, stage
from inglenook_site.page.post.icon import ENVELOPE
from inglenook_site.page.post.state import PostState

if TYPE_CHECKING:
    from inglenook_site.page.post.news import NewsPage


class PostOffer(ScreenPart):
    prefix = "post-offer"
    title = _("Play by post")
    css = ".post-offer > .button { flex: 1; }"

    def __init__(self, screen: Screen, set_up: SetUpPage, copies: OtherCopy) -> None:
        super().__init__(screen.device)
        self._screen, self._set_up, self._copies = screen, set_up, copies
        self._state = PostState(self.device.drafts)
        self._news: NewsPage | None = None
        copies.arrived = self._arrived
        self.device.param.watch(lambda event: self._follow(opened=False), "connection")
        self._follow(opened=True)

    def offer(self) -> Content:
        opens = button((ENVELOPE, self.title), act(self.on_open))
        return not self.device.table and row(opens, cls="post-offer")

    def menu(self) -> Content:
        return entry(self.title, _("Take turns by link, in your own time"), act(self.on_open))

    @action
    def on_open(self) -> None:
        self._load()
        self.device.open_page("post")

    def _follow(self, *, opened: bool) -> None:
        """Keep the device to its own player's seats. `opened` if the game came from outside."""
        device, table = self.device, self.device.table
        if table and device.connection and device.hand_over:
            device.connection.player = partial(self._state.player, table)
            if table.by_post:
                device.hand_over.update()
                news = self._load()
                if not self._state.begun:
                    news.first_seen(table, sent=opened)

    def _arrived(self, before: Table, other: Table) -> None:
        if (table := self.device.table) and table.by_post:
            self._load().arrived(table, before, other)

    def _load(self) -> NewsPage:
        if not self._news:
            from inglenook_site.page.post import news, page, seat, sending

            add = self._screen.add
            add(page.PostPage(self._set_up, add(sending.SendTurn(self.device)), self._copies))
            add(seat.SeatPage(self.device))
            self._news = add(news.NewsPage(self.device))
        return self._news


@stage.on_show
def offer_post(screen: Screen) -> None:
    set_up, copies = screen.find(SetUpPage), screen.find(OtherCopy)
    if set_up and copies:  # a guest's screen has no game of its own to send
        screen.add(PostOffer(screen, set_up, copies))


@bus.handle("post.handed")
def handed(how: str) -> None:
    """Note how the page handed a turn on: "shared", "copied", "downloaded" or "failed"."""
    if stage.screen:
        stage.screen.handle("post-send.handed", {"how": how}, stage.screen.token)
