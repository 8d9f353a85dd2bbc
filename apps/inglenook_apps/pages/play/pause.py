"""The pause signal, after John Stavropoulos's X-Card. It is never logged and names nobody."""

from __future__ import annotations

from inglenook.markup import Content, bdi, h
from inglenook.messages import _
from inglenook_apps.device.device import Device
from inglenook_apps.kit.actions import act
from inglenook_apps.kit.elements import button, icon, row, tool
from inglenook_apps.pages.screen_part import ScreenPart


class PauseButton(ScreenPart):
    prefix = "pause"

    def tool(self) -> Content:
        return tool("pause", _("Pause"), **act(Device.pause, paused=True))

    def screen(self, after: Content) -> Content:
        topics = self.device.leave_out
        return h(
            "section",
            icon("pause"),
            h("h2", _("Let's pause"), tabindex=-1, data_focus=True),
            h(
                "p",
                _(
                    "Someone would like to stop for a moment. Nobody has to say who, or why. Leave "
                    "out or change what was happening, take a break, and go on when everyone is "
                    "ready."
                ),
            ),
            bool(topics)
            and h(
                "div",
                h("h3", _("We agreed to leave out")),
                h("ul", (h("li", bdi(topic)) for topic in topics)),
                cls="caution left-out",
            ),
            after,
            row(
                button(
                    _("Everyone is ready"),
                    act(Device.pause, paused=False),
                    "primary",
                    data_once=True,
                )
            ),
            cls="box paused",
            data_key="paused",
        )
