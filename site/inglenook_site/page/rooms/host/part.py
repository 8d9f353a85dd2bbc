"""The host's part of the game screen."""

from inglenook.markup import Content
from inglenook.messages import _
from inglenook_apps.pages.screen_part import entry
from inglenook_site.page.rooms.host import banners, page
from inglenook_site.page.rooms.host.actions import HostActions


class HostPart(HostActions):
    """Draws the room's banners, menu entry and page."""

    def banner(self) -> Content:
        return banners.banners(self)

    def offer(self) -> Content:
        return banners.offer(self)

    def menu(self) -> Content:
        hint = (
            _("Invite people and hand out seats") if self.room else _("Everyone on their own phone")
        )
        return entry(self.title, hint, self.opens())

    def page(self) -> Content:
        return page.page(self)
