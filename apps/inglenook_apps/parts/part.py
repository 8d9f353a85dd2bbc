"""What a part may add to the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from inglenook.markup import Content, Html, h
from inglenook_apps.actor import Actor
from inglenook_apps.controls import Act, act, button

if TYPE_CHECKING:
    from inglenook_apps.shell import Shell


class Part(Actor):
    title: ClassVar[str] = ""  # of its page
    css: ClassVar[str] = ""  # its own styles, as text

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def banner(self) -> Content:
        """A notice above every screen."""
        return None

    def offer(self) -> Content:
        """Another way to play, shown at set-up and while a device is being passed round."""
        return None

    def menu(self) -> Content:
        """Entries for the menu, made with `entry`."""
        return None

    def page(self) -> Content:
        """Its own page, shown in place of the game after `opens()` or `shell.turn_to(part)`."""
        return None

    def close(self) -> None:
        """The shell is going away."""

    def opens(self) -> Act:
        return act("shell.open", page=self.prefix)


def entry(label: str, hint: str, action: Act, **attributes: object) -> Html:
    words = h("span", h("span", label), " ", h("small", hint), cls="option")
    return button(words, action, "entry", **attributes)
