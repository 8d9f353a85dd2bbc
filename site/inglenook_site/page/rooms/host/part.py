"""The host's part of the game screen."""

from inglenook.markup import Content
from inglenook.messages import _
from inglenook_apps.pages.play.undo import UndoAndTimeline
from inglenook_apps.pages.saving.other_copy import OtherCopy
from inglenook_apps.pages.screen import Screen
from inglenook_apps.pages.screen_part import entry
from inglenook_site.page.rooms.channel import SiteInfo
from inglenook_site.page.rooms.host import banners, deputy_views, page
from inglenook_site.page.rooms.host.succession import Succession


class HostPart(Succession):
    """Draws the room's banners, menu entry and page."""

    @classmethod
    def of(cls, screen: Screen, site: SiteInfo) -> "HostPart | None":
        """The part for this screen, unless it is one that cannot hold a table."""
        history, other_copy = screen.find(UndoAndTimeline), screen.find(OtherCopy)
        return cls(history, other_copy, site) if history and other_copy else None

    def banner(self) -> Content:
        return banners.banners(self), deputy_views.banners(self)

    def offer(self) -> Content:
        return banners.offer(self)

    def menu(self) -> Content:
        hint = (
            _("Invite people and hand out seats") if self.room else _("Everyone on their own phone")
        )
        return entry(self.title, hint, self.opens())

    def page(self) -> Content:
        return page.page(self)
