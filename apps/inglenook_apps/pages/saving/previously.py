"""The "Previously…" page, which recaps a game for a group that comes back to it."""

from __future__ import annotations

from itertools import takewhile

from inglenook.drawing.direction import isolated, rtl_names
from inglenook.drawing.recap import recap
from inglenook.markup import Content, h
from inglenook.messages import _
from inglenook_apps.device.device import Device
from inglenook_apps.kit.elements import box, button, row
from inglenook_apps.pages.screen_part import BACK, ScreenPart, entry
from inglenook_apps.pages.story.drawer import StoryDrawer
from inglenook_apps.pages.story.paragraphs import paragraphs

BREAK = 3 * 60 * 60  # seconds without a move, after which a group needs reminding


class PreviouslyPage(ScreenPart):
    """The recap. It opens by itself on a game that stopped at a chapter's end."""

    prefix = "previously"
    title = _("Previously…")
    _following: object = None

    def before_draw(self) -> None:
        device = self.device
        fresh, self._following = device.hand_over is not self._following, device.hand_over
        if fresh and device.public and _in_progress(self.device):
            last = takewhile(lambda line: line.style == "table", reversed(device.public.log))
            if any(line.tag == "chapter" for line in last):
                device.page = self.prefix

    def menu(self) -> Content:
        return _in_progress(self.device) and entry(
            self.title, _("Where things stand"), self.opens()
        )

    def page(self) -> Content:
        if not (frame := self.device.public):
            return None
        told, names = recap(self.device.game, frame), rtl_names(frame)
        scenes = paragraphs(told.scenes, names)
        return (
            frame.edits.title and h("h3", isolated(frame.edits.title, names), cls="tale-title"),
            h("p", isolated(told.who, names), cls="lead"),
            told.standing and box(_("Where things stand"), h("p", isolated(told.standing, names))),
            bool(scenes) and box(_("When we left off"), h("ul", scenes, cls="tale")),
            h(
                "div",
                h("p", isolated(told.whose_move, names), cls="prompt"),
                row(
                    button(_("Play on"), BACK, "primary"),
                    button(_("The whole story"), StoryDrawer.opens()),
                ),
                cls="stack going-on",
            ),
        )


def remind(device: Device, unplayed: float) -> None:
    """Open "Previously…" if the game just opened was `unplayed` for a long break."""
    if unplayed >= BREAK and _in_progress(device):
        device.open_page(PreviouslyPage.prefix)


def _in_progress(device: Device) -> bool:
    return bool(device.public and device.public.moves and not device.public.over)
