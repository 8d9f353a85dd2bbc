"""The page that turns a game into a link."""

from inglenook import links
from inglenook.markup import Content, h
from inglenook.messages import _, ngettext
from inglenook_apps.kit.actions import act, action
from inglenook_apps.kit.elements import button, note, row
from inglenook_apps.pages.saving.save_files import SaveFiles
from inglenook_apps.pages.screen_part import ScreenPart, entry
from inglenook_site.page.stored_games import browser

CHAT_LIMIT = 2_000  # characters; some chat apps allow no more in a message
BROWSER_LIMIT = 1_000_000  # Firefox opens no address over a mebibyte


class Sharing(ScreenPart):
    """The menu entry and page that make a share link, and warn that it holds the secrets."""

    prefix = "share"
    title = _("Share as a link")
    _address = ""
    _moves = 0

    def menu(self) -> Content:
        hint = _("A copy of the game, secrets too")
        return self.device.table and entry(self.title, hint, act(self.on_make))

    def page(self) -> Content:
        length = len(self._address)
        download = button(_("Download a save"), act(SaveFiles.on_download))
        if length > BROWSER_LIMIT:
            return h("p", _("This game is too long for a link. Send its save.")), row(download)
        link = h("textarea", self._address, readonly=True, rows=4, spellcheck="false")
        opens = ngettext(
            "It opens a copy of the game after {n} move.",
            "It opens a copy of the game after {n} moves.",
            self._moves,
        )
        return (
            h(
                "p",
                h("strong", _("This link holds every secret.")),
                " ",
                _(
                    "Whoever has it can see each hidden hand and sealed choice, and work out the "
                    "cards and dice to come. To share only what was public, send the story."
                ),
                cls="caution",
            ),
            h("label", h("span", _("Link"), cls="label"), link),
            row(
                button(_("Copy the link"), act(self.on_copy), "primary"),
                length > CHAT_LIMIT and download,
            ),
            note(
                opens.format(n=self._moves),
                " ",
                _("The game is in the link itself, and is not uploaded."),
                length > CHAT_LIMIT
                and (
                    " ",
                    _(
                        "It has {length:,} characters: if your chat app cuts it, send the save."
                    ).format(length=length),
                ),
            ),
        )

    @action
    def on_make(self) -> None:
        if table := self.device.table:
            self._address, self._moves = browser.base + links.fragment(table), table.move_count
            self.device.open_page(self.prefix)

    @action
    def on_copy(self) -> None:
        self.device.browser_command = {"do": "copy", "text": self._address}
        self.device.say(_("Copied. If it does not paste, select the link and copy it by hand."))
