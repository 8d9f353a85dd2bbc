"""The link back to the lobby, in every screen's bar."""

from inglenook.markup import Content, h
from inglenook.messages import _
from inglenook_apps.kit.elements import icon
from inglenook_apps.pages.screen import Screen
from inglenook_apps.pages.screen_part import ScreenPart
from inglenook_site.page import stage


class LobbyLink(ScreenPart):
    prefix = "home"

    def home(self) -> Content:
        return h("a", icon("back"), href="#/", aria_label=_("All games"), cls="button tool")


@stage.on_show
def add_part(screen: Screen) -> None:
    screen.add(LobbyLink(screen.device))
