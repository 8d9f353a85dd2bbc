"""Python's half of web/learn.js, which shows a guide's cards and Quick start while Python loads."""

from inglenook.messages import _
from inglenook_apps.device.device import Device
from inglenook_apps.pages.menu.rules import RulesPage
from inglenook_apps.pages.screen import Screen
from inglenook_apps.pages.teach_us.cards import TeachUsPage
from inglenook_site.page import bus, stage


@stage.on_show
def watch_guide(screen: Screen) -> None:
    if screen.find(TeachUsPage):
        screen.device.param.watch(lambda event: _report_guide_shown(screen.device), "page")


def _report_guide_shown(device: Device) -> None:
    """Tell the page whether the guide's cards are showing, so that it can update the address."""
    if not device.table:
        bus.send(
            "learn.shown", {"game": device.game.id, "shown": device.page == TeachUsPage.prefix}
        )


@bus.handle("learn.open")
def open_at(card: int) -> None:
    """Open the guide at the card that the player had reached, or with no guide the rules."""
    if stage.screen and (learning := stage.screen.find(TeachUsPage)):
        with learning.device.batching_redraws():
            if learning.guide:
                learning.device.open_page(TeachUsPage.prefix)
                learning.on_turn(card)
            else:
                learning.device.open_page(RulesPage.prefix)
                learning.device.say(_("This game has no guide. Here is how to play."))


@bus.handle("learn.quick")
def quick_start(_: object = None) -> None:
    """Carry out a Quick start that was pressed before Python was ready."""
    if stage.screen and not stage.screen.device.table:
        stage.screen.handle("setup.quick", {}, stage.screen.token or "early")
