"""A game that outlives the evening: stopping for tonight, coming back, and its sequel."""

from __future__ import annotations

from itertools import takewhile

from inglenook.drawing.direction import sentence, set_apart
from inglenook.drawing.recap import recap
from inglenook.markup import Content, h
from inglenook_apps.device.connection import LocalConnection
from inglenook_apps.device.device import Device
from inglenook_apps.device.story_drafts import StoryDrafts
from inglenook_apps.kit.actions import act, action
from inglenook_apps.kit.elements import box, button, note, row
from inglenook_apps.pages.part import BACK, Part, entry
from inglenook_apps.pages.play.what_happened import log_line
from inglenook_apps.pages.saving.save_files import SaveFiles
from inglenook_apps.pages.story.drawer import StoryDrawer, stock_switch

BREAK = 3 * 60 * 60  # seconds without a move, after which a group needs reminding


class Stopping(Part):
    prefix = "stop"
    title = "Stop for tonight"

    def menu(self) -> Content:
        table, hint = self.device.table, "End a chapter, and keep a copy"
        playing = table and table.move_count and not table.over
        return bool(playing) and entry(self.title, hint, act(self.on_stop), data_once=True)

    def page(self) -> Content:
        if not (table := self.device.table):
            return None
        chapters = sum(event.kind == "chapter" for event in table.record.events)
        return (
            h("p", f"Chapter {chapters} ends here.", cls="lead"),
            box(
                "Keep the game",
                self.safety(),
                row(button("Download a save", act(SaveFiles.on_download), "primary")),
                note("It holds every secret. Next time, open it from the menu on any device."),
            ),
            box(
                "Keep the story",
                stock_switch(StoryDrafts(self.device.drafts).stock),
                row(
                    button("Download as a web page", act(StoryDrawer.on_page)),
                    button("Download as Markdown", act(StoryDrawer.on_markdown)),
                ),
            ),
            row(button("Pick the game up again", Previously.opens())),
        )

    def safety(self) -> Content:
        """Where the game is kept, and how safe it is there."""
        if self.device.kept:
            return h("p", "Every move is in this game's file. A download is a second copy.")
        return h("p", "This game is not kept anywhere, so download it.", cls="caution")

    @action
    def on_stop(self) -> None:
        self.stop()

    def stop(self) -> None:
        if isinstance(self.device.connection, LocalConnection):
            self.device.connection.end_chapter()
            self.device.turn_to(self.prefix)


class Previously(Part):
    """Opens by itself on a game that stopped at a chapter's end."""

    prefix = "previously"
    title = "Previously…"
    _following: object = None

    def follow(self) -> None:
        device = self.device
        fresh, self._following = device.hand_over is not self._following, device.hand_over
        if fresh and device.public and _under_way(self.device):
            last = takewhile(lambda line: line.style == "table", reversed(device.public.log))
            if any(line.tag == "chapter" for line in last):
                device.page = self.prefix

    def menu(self) -> Content:
        return _under_way(self.device) and entry(self.title, "Where things stand", self.opens())

    def page(self) -> Content:
        if not (frame := self.device.public):
            return None
        told, names = recap(self.device.game, frame), set_apart(frame)
        scenes = [log_line(line, at, names) for at, line in enumerate(told.scenes)]
        return (
            frame.edits.title and h("h3", sentence(frame.edits.title, names), cls="tale-title"),
            h("p", sentence(told.who, names), cls="lead"),
            told.standing and box("Where things stand", h("p", sentence(told.standing, names))),
            bool(scenes) and box("When we left off", h("ul", scenes, cls="tale")),
            h(
                "div",
                h("p", sentence(told.whose_move, names), cls="prompt"),
                row(
                    button("Play on", BACK, "primary"),
                    button("The whole story", StoryDrawer.opens()),
                ),
                cls="stack going-on",
            ),
        )


def remind(device: Device, unplayed: float) -> None:
    """Open "Previously…" if the game that has just been opened lay for so many seconds."""
    if unplayed >= BREAK and _under_way(device):
        device.turn_to(Previously.prefix)


def _under_way(device: Device) -> bool:
    return bool(device.public and device.public.moves and not device.public.over)


class Sequel(Part):
    prefix = "sequel"
    title = "Play a sequel"

    def menu(self) -> Content:
        table, hint = self.device.table, "The same people, content and rulings"
        return bool(table and table.over) and entry(self.title, hint, self.opens())

    def page(self) -> Content:
        survivors = self.device.game.sequel and " The characters who are left come along."
        lost = "This game is not kept anywhere. Download it first if you want to read it again."
        return (
            h("p", "A new game with the same people, content and rulings.", survivors, cls="lead"),
            note("This game is kept.") if self.device.kept else h("p", lost, cls="caution"),
            row(
                button("Begin the sequel", act(self.on_begin), "primary", data_once=True),
                button("Download a save", act(SaveFiles.on_download)),
            ),
        )

    @action
    def on_begin(self) -> None:
        if (table := self.device.table) and table.over:
            self.device.begin(table.sequel())
