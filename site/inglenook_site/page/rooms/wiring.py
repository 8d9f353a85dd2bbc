"""The line between a room's Part and its half in the page (web/rooms/orders.js)."""

from collections.abc import Callable
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Any

from inglenook_site.page import bus

CSS = files("inglenook_site.page.rooms").joinpath("rooms.css").read_text(encoding="utf-8")


@dataclass
class Setting:
    """What the page knows of this site, and of a room kept for the address being opened."""

    build: str = ""
    brokers: list[str] = field(default_factory=list)
    reach: str = "https"  # or "local" or "http", where no phone could join
    room: dict[str, Any] | None = None


class Wire:
    """Orders go out and events come back under one token, so a closed room's are ignored."""

    def __init__(self, token: str, hear: Callable[..., object]) -> None:
        self.token = token
        _wires[token] = hear

    def order(self, order: str, **details: Any) -> None:
        bus.send("room.order", {"token": self.token, "order": order, **details})

    def cut(self) -> None:
        _wires.pop(self.token, None)


_wires: dict[str, Callable[..., object]] = {}


@bus.handle("room.event")
def event(message: dict[str, Any]) -> object:
    hear = _wires.get(message.pop("token"))
    return hear(**message) if hear else None
