"""Collapsible sections, whose content is drawn only while they are open."""

from collections.abc import Callable
from functools import cached_property

from inglenook.markup import Content, Html, h
from inglenook_apps.kit.actions import HasActions, act, action
from inglenook_apps.kit.elements import icon


class HasFolds(HasActions):
    """A mixin that remembers which sections are open."""

    @cached_property
    def unfolded(self) -> set[str]:
        return set()

    def fold(self, key: str, title: Content, content: Callable[[], Content]) -> Html:
        """A collapsible section, known by its `key`. It calls `content()` only while it is open."""
        shown = key in self.unfolded
        toggle = act(self.on_fold, key=key)
        return h(
            "div",
            h("button", icon("next"), title, type="button", aria_expanded=shown, **toggle),
            shown and h("div", content(), cls="stack"),
            cls="fold",
            data_key=f"fold-{key}",
        )

    @action
    def on_fold(self, key: str) -> None:
        self.unfolded ^= {key}
