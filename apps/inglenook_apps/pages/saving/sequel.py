"""The page that starts a sequel to a finished game."""

from __future__ import annotations

from inglenook.markup import Content, h
from inglenook.messages import _
from inglenook_apps.kit.actions import act, action
from inglenook_apps.kit.elements import button, note, row
from inglenook_apps.pages.saving.save_files import SaveFiles
from inglenook_apps.pages.screen_part import ScreenPart, entry


class SequelPage(ScreenPart):
    prefix = "sequel"
    title = _("Play a sequel")

    def menu(self) -> Content:
        table, hint = self.device.table, _("The same people, content and rulings")
        return bool(table and table.over) and entry(self.title, hint, self.opens())

    def page(self) -> Content:
        survivors = self.device.game.sequel and (" ", _("The characters who are left come along."))
        lost = _("This game is not kept anywhere. Download it first if you want to read it again.")
        return (
            h(
                "p",
                _("A new game with the same people, content and rulings."),
                survivors,
                cls="lead",
            ),
            note(_("This game is kept.")) if self.device.autosaved else h("p", lost, cls="caution"),
            row(
                button(_("Begin the sequel"), act(self.on_begin), "primary", data_once=True),
                button(_("Download a save"), act(SaveFiles.on_download)),
            ),
        )

    @action
    def on_begin(self) -> None:
        if (table := self.device.table) and table.over:
            self.device.begin(table.sequel())
