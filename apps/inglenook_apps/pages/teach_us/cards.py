"""Teach us: cards to read aloud, then who is playing, then the guided round."""

from __future__ import annotations

from typing import Any

from inglenook.markup import Content, Html, h
from inglenook.messages import _
from inglenook.table import Table
from inglenook_apps.device.guide import Card, Guide
from inglenook_apps.device.guide_progress import GUIDED_DRAFTS
from inglenook_apps.drawing.cover import cover
from inglenook_apps.kit.actions import act, action
from inglenook_apps.kit.elements import button, note, row
from inglenook_apps.pages.saving.save_files import SaveFiles
from inglenook_apps.pages.screen_part import ScreenPart, entry
from inglenook_apps.pages.set_up.page import SetUpPage


class TeachUsPage(ScreenPart):
    prefix = "learn"
    title = _("Teach us")

    def __init__(self, setting_up: SetUpPage) -> None:
        super().__init__(setting_up.device)
        self._setting_up = setting_up
        self.at = 0  # which card; after the last comes the question of who plays

    @property
    def guide(self) -> Guide[Any] | None:
        return self._setting_up.board().guide

    @property
    def card(self) -> Card | None:
        """The card that is being read."""
        cards = self.guide.cards if self.shown and self.guide else ()
        return cards[self.at] if self.at < len(cards) else None

    def before_draw(self) -> None:
        if not self.shown:
            self.at = 0
        self.device.guide_progress.card = self.card or ()

    def menu(self) -> Content:
        again = entry(self.title, _("A guided round, in a new game"), self.opens())
        return bool(self.device.table and self.guide) and again

    def page(self) -> Content:
        if not (guide := self.guide):
            return note(_("This game has no guide."))
        return self._reading(self.card, len(guide.cards)) if self.card else self._who()

    def begin(self, table: Table) -> None:
        self.device.begin(table, self.device.set_up.drafts | GUIDED_DRAFTS)

    @action
    def on_turn(self, to: int) -> None:
        self.at = max(0, to)

    @action
    def on_start(self, alone: bool = False) -> None:
        game, people = self.device.game, self.device.set_up.people
        if not (guide := self.guide):
            return
        if alone:
            own = (name for name, bot in people if not bot and name not in game.players)
            self.begin(guide.table_for_one(game, next(own, game.players[guide.alone])))
        else:
            self.begin(guide.table(game, people))

    def _reading(self, card: Card, count: int) -> Html:
        return h(
            "div",
            h(
                "div",
                cover(self.device.game.id, self._setting_up.board()),
                cls="cover",
                aria_hidden=True,
            ),
            h(
                "div",
                note(_("Read aloud: {n} of {total}").format(n=self.at + 1, total=count)),
                h("h3", card.title),
                h("p", card.words, cls="lead"),
                aria_live="polite",
                aria_atomic=True,
            ),
            row(
                button(_("Previous"), act(self.on_turn, self.at - 1), disabled=not self.at),
                button(_("Next"), act(self.on_turn, self.at + 1), "primary"),
                button(
                    _("Skip"), act(self.on_turn, count), "quiet", aria_label=_("Skip the cards")
                ),
            ),
            cls="box guide-card",
            data_key="card",
        )

    def _who(self) -> Html:
        device = self.device
        unkept = device.table and device.table.move_count and not device.autosaved
        return h(
            "div",
            h("h3", _("Who is playing?")),
            self._setting_up.players(bots=True),
            device.game.content_note
            and h("p", h("strong", _("Content note."), " "), device.game.content_note, cls="note"),
            note(
                _("This round has the usual rules. Anyone may press Pause, and need not say why.")
            ),
            bool(unkept)
            and h(
                "div",
                h("p", _("This replaces the game in play, which is not kept anywhere.")),
                button(_("Download a save"), act(SaveFiles.on_download)),
                cls="caution",
            ),
            row(
                button(_("Play a round"), act(self.on_start), "primary", data_once=True),
                button(
                    _("Just me and the computer"), act(self.on_start, alone=True), data_once=True
                ),
            ),
            cls="box guide-card",
            data_key="who",
        )
