"""The Help drawer: help for the current step, and the game's glossary."""

from __future__ import annotations

from inglenook.markup import Content, h
from inglenook.messages import _
from inglenook_apps.kit.elements import button, row
from inglenook_apps.pages.menu.rules import RulesPage
from inglenook_apps.pages.play.drawers import BoardDrawer


class HelpDrawer(BoardDrawer):
    prefix = "help"
    title = label = _("Help")

    def page(self) -> Content:
        helps = dict.fromkeys(ask.help for ask in self._frame.asks if ask.help)
        terms = [(h("dt", term), h("dd", meaning)) for term, meaning in self.device.game.glossary]
        return (
            bool(helps) and (h("h3", _("This step")), [h("p", words) for words in helps]),
            row(button(_("All the rules"), RulesPage.opens())),
            terms and (h("h3", _("The game's words")), h("dl", terms, cls="glossary")),
        )
