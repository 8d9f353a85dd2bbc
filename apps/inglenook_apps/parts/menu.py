"""The menu, which gathers every part's entries."""

from __future__ import annotations

from inglenook.markup import Content, h
from inglenook_apps.controls import act, button, icon, row
from inglenook_apps.parts.part import Part, entry


class Menu(Part):
    prefix = "menu"
    title = "Menu"

    def tool(self) -> Content:
        return button((icon("menu"), h("span", "Menu")), self.opens(), "tool")

    def page(self) -> Content:
        return h("div", (part.menu() for part in self.shell.parts.values()), cls="entries")


class NewGame(Part):
    prefix = "new"
    title = "Start a new game?"

    def menu(self) -> Content:
        table = self.shell.table
        action = act("shell.new") if table and (table.over or self.shell.kept) else self.opens()
        return table and entry("New game", "Back to set-up", action)

    def page(self) -> Content:
        return (
            h("p", "This game is not kept anywhere. Download it if you want to come back to it."),
            row(
                button("Download a save", act("saves.download"), "primary"),
                button("Start a new game", act("shell.new")),
            ),
        )
