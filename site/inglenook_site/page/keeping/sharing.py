"""The page that turns a game into a link."""

from inglenook import links
from inglenook.markup import Content, h
from inglenook.story import counted
from inglenook_apps.controls import act, button, note, row
from inglenook_apps.parts.part import Part, entry
from inglenook_site.page.keeping import device

CHAT_LIMIT = 2_000  # characters; some chat apps allow no more in a message
BROWSER_LIMIT = 1_000_000  # Firefox opens no address over a mebibyte


class Sharing(Part):
    prefix = "share"
    title = "Share as a link"
    _link = ""
    _moves = 0

    def menu(self) -> Content:
        hint = "A copy of the game, secrets too"
        return self.shell.table and entry(self.title, hint, self.act("make"))

    def page(self) -> Content:
        length = len(self._link)
        download = button("Download a save", act("saves.download"))
        if length > BROWSER_LIMIT:
            return h("p", "This game is too long for a link. Send its save."), row(download)
        link = h("textarea", self._link, readonly=True, rows=4, spellcheck="false")
        return (
            h(
                "p",
                h("strong", "This link holds every secret. "),
                "Whoever has it can see each hidden hand and sealed choice, and work out the cards "
                "and dice to come. To share only what was public, send the story.",
                cls="caution",
            ),
            h("label", h("span", "Link", cls="label"), link),
            row(
                button("Copy the link", self.act("copy"), "primary"),
                length > CHAT_LIMIT and download,
            ),
            note(
                f"It opens a copy of the game after {counted(self._moves, 'move')}. The game is "
                "in the link itself, and is not uploaded.",
                length > CHAT_LIMIT
                and f" It has {length:,} characters: if your chat app cuts it, send the save.",
            ),
        )

    def on_make(self) -> None:
        if table := self.shell.table:
            self._link, self._moves = device.base + links.fragment(table), table.move_count
            self.shell.turn_to(self)

    def on_copy(self) -> None:
        self.shell.tell("copy", text=self._link)
        self.shell.say("Copied. If it does not paste, select the link and copy it by hand.")
