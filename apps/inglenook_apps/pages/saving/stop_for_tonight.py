"""The Stop for tonight page, which ends a chapter and offers the save and the story."""

from __future__ import annotations

from inglenook.markup import Content, h
from inglenook.messages import _
from inglenook_apps.device.connection import LocalConnection
from inglenook_apps.device.story_drafts import StoryDrafts
from inglenook_apps.kit.actions import act, action
from inglenook_apps.kit.elements import box, button, note, row
from inglenook_apps.pages.saving.previously import PreviouslyPage
from inglenook_apps.pages.saving.save_files import SaveFiles
from inglenook_apps.pages.screen_part import ScreenPart, entry
from inglenook_apps.pages.story.drawer import StoryDrawer, stock_switch


class StopForTonightPage(ScreenPart):
    prefix = "stop"
    title = _("Stop for tonight")

    def menu(self) -> Content:
        table, hint = self.device.table, _("End a chapter, and keep a copy")
        playing = table and table.move_count and not table.over
        return bool(playing) and entry(self.title, hint, act(self.on_stop), data_once=True)

    def page(self) -> Content:
        if not (table := self.device.table):
            return None
        chapters = sum(event.kind == "chapter" for event in table.record.events)
        return (
            h("p", _("Chapter {n} ends here.").format(n=chapters), cls="lead"),
            box(
                _("Keep the game"),
                self.safety(),
                row(button(_("Download a save"), act(SaveFiles.on_download), "primary")),
                note(_("It holds every secret. Next time, open it from the menu on any device.")),
            ),
            box(
                _("Keep the story"),
                stock_switch(StoryDrafts(self.device.drafts).stock),
                row(
                    button(_("Download as a web page"), act(StoryDrawer.on_page)),
                    button(_("Download as Markdown"), act(StoryDrawer.on_markdown)),
                ),
            ),
            row(button(_("Pick the game up again"), PreviouslyPage.opens())),
        )

    def safety(self) -> Content:
        """Tells the players where the game is stored, and how safe it is there."""
        if self.device.autosaved:
            return h("p", _("Every move is in this game's file. A download is a second copy."))
        return h("p", _("This game is not kept anywhere, so download it."), cls="caution")

    @action
    def on_stop(self) -> None:
        self.stop()

    def stop(self) -> None:
        if isinstance(self.device.connection, LocalConnection):
            self.device.connection.end_chapter()
            self.device.open_page(self.prefix)
