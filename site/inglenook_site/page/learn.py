"""Takes over from the page, which shows a guide's cards and Quick start while Python starts."""

from inglenook_apps.device.device import Device
from inglenook_apps.pages.screen import Screen
from inglenook_apps.pages.teach_us.cards import Learning
from inglenook_site.page import bus, stage


@stage.on_show
def follow_page(screen: Screen) -> None:
    if screen.find(Learning):
        screen.device.param.watch(lambda event: _tell_of_cards(screen.device), "page")


def _tell_of_cards(device: Device) -> None:
    if not device.table:
        bus.send("learn.shown", {"game": device.game.id, "shown": device.page == Learning.prefix})


@bus.handle("learn.open")
def open_at(card: int) -> None:
    if stage.screen and (learning := stage.screen.find(Learning)):
        with learning.device.changing():
            learning.device.turn_to(Learning.prefix)
            learning.on_turn(card)


@bus.handle("learn.quick")
def quick_start(_: object = None) -> None:
    if stage.screen and not stage.screen.device.table:
        stage.screen.handle("setup.quick", {}, stage.screen.token or "early")
