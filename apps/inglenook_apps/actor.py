"""Anything that draws controls and answers them."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import ClassVar

from inglenook.markup import Content, Html, h
from inglenook_apps.controls import Act, act, icon


class Actor:
    """A control made with `self.act("deal", n=2)` calls `self.on_deal(n=2)`, then all is redrawn.

    A handler may raise IllegalMove, BadSetup or BadSave: the player is shown the message.
    """

    prefix: ClassVar[str]

    def act(self, action: str, /, **arguments: object) -> Act:
        return act(f"{self.prefix}.{action}", **arguments)

    @cached_property
    def unfolded(self) -> set[str]:
        return set()

    def fold(self, key: str, title: Content, content: Callable[[], Content]) -> Html:
        """A section that opens on request and costs nothing while it is shut."""
        shown = key in self.unfolded
        toggle = self.act("fold", key=key)
        return h(
            "div",
            h("button", icon("next"), title, type="button", aria_expanded=shown, **toggle),
            shown and h("div", content(), cls="stack"),
            cls="fold",
            data_key=f"fold-{key}",
        )

    def on_fold(self, key: str) -> None:
        self.unfolded.symmetric_difference_update({key})
