"""The base classes of the parts that a screen is assembled from."""

from typing import ClassVar

from inglenook.markup import Content, Html, h
from inglenook.messages import _
from inglenook_apps.device.device import Device
from inglenook_apps.kit.actions import Act, act
from inglenook_apps.kit.elements import button, tool
from inglenook_apps.kit.folding import HasFolds

BACK = act(Device.open_page)


class ScreenPart(HasFolds):
    """One feature of the screen, such as undo. It overrides the methods for what it shows.

    Drawing must change nothing: only actions and `before_draw` may.
    """

    title: ClassVar[str] = ""  # of its page
    css: ClassVar[str] = ""  # its own styles, as text
    works_while_paused: ClassVar[bool] = False

    def __init__(self, device: Device) -> None:
        super().__init__()
        self.device = device

    @classmethod
    def opens(cls) -> Act:
        return act(Device.open_page, cls.prefix)

    @property
    def shown(self) -> bool:
        """Whether its page is open."""
        return self.device.page == self.prefix

    def before_draw(self) -> None:
        """Called before each draw, to catch up with changes to the device."""

    def home(self) -> Content:
        """The link that leaves the game, at the start of the bar."""

    def tool(self) -> Content:
        """A button in the bar."""

    def banner(self) -> Content:
        """A notice above every screen."""

    def start_screen(self, offers: Content) -> Content:
        """The screen before there is a game."""

    def offer(self) -> Content:
        """Another way to play, shown at set-up and while a device is being passed round."""

    def after_moves(self) -> Content:
        """What to do once the moves are made, shown under them and during a pause."""

    def menu(self) -> Content:
        """Entries for the menu, made with `entry`."""

    def page(self) -> Content:
        """This part's page, shown in place of the game after `opens()`."""

    def close(self) -> None:
        """Called when the screen is closed, to release watchers."""


class Drawer(ScreenPart):
    """A part whose page opens over the table, from a tab. Its icon is named by its prefix."""

    label: ClassVar[str]  # of its tab

    @property
    def offered(self) -> bool:
        """Whether it has anything to show in the game in play. If not, it has no tab."""
        return True

    def tab(self) -> Html:
        action = BACK if self.shown else self.opens()
        return tool(
            self.prefix, self.label, **action, aria_expanded=self.shown, data_key=self.prefix
        )

    def drawer(self) -> Html:
        title = h("h2", self.title, tabindex=-1, data_focus=True)
        return h(
            "section",
            h("header", title, button(_("Close"), BACK, "quiet", data_hotkey="escape")),
            h("div", self.page(), cls="stack", tabindex=0, role="group", aria_label=_("Drawer")),
            cls="box drawer",
            data_key=f"drawer-{self.prefix}",
        )


def entry(label: str, hint: str, action: Act, **attributes: object) -> Html:
    words = h("span", h("span", label), " ", h("small", hint), cls="option")
    return button(words, action, "entry", **attributes)
