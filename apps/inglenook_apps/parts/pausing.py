"""The pause signal, after John Stavropoulos's X-Card. It is never logged and names nobody."""

from __future__ import annotations

from inglenook.markup import Content, h
from inglenook_apps.controls import button, icon, row
from inglenook_apps.parts.part import Part


class Pausing(Part):
    prefix = "pause"
    _before_play = False

    @property
    def paused(self) -> bool:
        return self.shell.link.paused if self.shell.link else self._before_play

    def tool(self) -> Content:
        return button((icon("pause"), h("span", "Pause")), self.act("set", paused=True), "tool")

    def screen(self) -> Content:
        return h(
            "section",
            icon("pause"),
            h("h2", "Let's pause", tabindex=-1, data_focus=True),
            h(
                "p",
                "Someone would like to stop for a moment. Nobody has to say who, or why. Leave out "
                "or change what was happening, take a break, and go on when everyone is ready.",
            ),
            row(
                button(
                    "Everyone is ready", self.act("set", paused=False), "primary", data_once=True
                )
            ),
            cls="box paused",
            data_key="paused",
        )

    def on_set(self, paused: bool) -> None:
        if self.shell.link:
            self.shell.link.pause(paused)
        else:
            self._before_play = paused
