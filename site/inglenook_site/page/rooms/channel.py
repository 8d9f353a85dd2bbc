"""Messages between a room's Python, in the worker, and its JavaScript, in the page."""

from collections.abc import Callable
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Any

from inglenook_site.page import bus

CSS = files("inglenook_site.page.rooms").joinpath("rooms.css").read_text(encoding="utf-8")


@dataclass
class SiteInfo:
    """What rooms need to know from the page: its settings, and any stored room for this game."""

    build: str = ""
    brokers: list[str] = field(default_factory=list)
    reach: str = "https"  # or "local" or "http", where no phone could join
    room: dict[str, Any] | None = None
    moved_to: str = ""  # the address of this game's room, if another device has taken it over


class Channel:
    """Sends one room's orders to web/rooms/orders.js, and passes its events to `handler`.

    Both carry a token, so late events from a closed room are ignored.
    """

    def __init__(self, token: str, handler: Callable[..., object]) -> None:
        self.token = token
        _handlers[token] = handler

    def order(self, order: str, **details: Any) -> None:
        """Call the method of this name in web/rooms/hosting.js or joining.js."""
        bus.send("room.order", {"token": self.token, "order": order, **details})

    def close(self) -> None:
        _handlers.pop(self.token, None)


_handlers: dict[str, Callable[..., object]] = {}


@bus.handle("room.event")
def event(message: dict[str, Any]) -> object:
    handler = _handlers.get(message.pop("token"))
    return handler(**message) if handler else None
