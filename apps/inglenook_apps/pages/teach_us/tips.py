"""The guide during play: its tip above the step, and a highlight on the control to use."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from inglenook.asks import Ask
from inglenook.basics.grammar import full_stop
from inglenook.frame import Frame
from inglenook.game import Choice
from inglenook.markup import Content, Html, h, join
from inglenook.messages import _
from inglenook_apps.device.connection import LocalConnection
from inglenook_apps.device.device import Device
from inglenook_apps.device.guide import Guide, Tip
from inglenook_apps.drawing.base import BoardDrawing
from inglenook_apps.kit import spotlight
from inglenook_apps.kit.actions import act, action
from inglenook_apps.kit.elements import banner, button, row
from inglenook_apps.pages.screen_part import ScreenPart, entry

ASTRAY = _("This is off the guide's path, and that is fine. Play on or Undo, and it will join you.")


class GuideTips(ScreenPart):
    prefix = "guide"

    def __init__(self, device: Device, board: Callable[[], type[BoardDrawing]]) -> None:
        super().__init__(device)
        self._board, self._guide_progress = board, device.guide_progress
        device.script = self._script
        self._opened: tuple[str, str] | None = None  # the last ask and field that were unfolded

    @property
    def guide(self) -> Guide[Any] | None:
        """The game's guide, or None while it is not shown on this device."""
        shown = self._guide_progress.running and not self._guide_progress.hidden
        return self._board().guide if shown and self.device.past_move is None else None

    def closing(self, frame: Frame[Any]) -> bool:
        return bool(self.guide and self.guide.finished(frame))

    def tip(self, frame: Frame[Any]) -> Tip[Any] | None:
        """The tip to show. Of several for one ask, the first whose field is still empty."""
        if not (guide := self.guide) or guide.finished(frame):
            return None
        tips = guide.tips_for(frame)
        ask = tips[0].ask(frame) if tips else None
        tips = [tip for tip in tips if tip.ask(frame) == ask]
        waiting = (tip for tip in tips if not (ask and self._filled(ask, tip.field)))
        return next(waiting, tips[-1] if tips else None)

    def words(self, frame: Frame[Any]) -> Content:
        if not (guide := self.guide):
            return None
        finished, tip = self.closing(frame), self.tip(frame)
        words = guide.closing if finished else tip.words if tip else ASTRAY
        stop = act(self.on_show, shown=False)
        own = self.device.table and not self.device.seat
        return h(
            "div",
            not finished and button(_("Skip"), stop, "quiet", aria_label=_("Skip the guide")),
            h("p", h("strong", _("Guide."), " "), words, aria_live="polite"),
            finished
            and row(
                button(_("Carry on"), stop, "primary", data_once=True),
                own and button(_("Start fresh"), act(Device.leave), data_once=True),
            ),
            cls="guide",
            role="note",
            data_key="guide",
        )

    def light(self, content: Content, frame: Frame[Any]) -> Html:
        """The content, with the next control to use marked `data-guided`."""
        html = join(content)
        control = self._control(html, frame) if self.guide else None
        return control.lit(html) if control else html

    def unfold(self, board: BoardDrawing, frame: Frame[Any]) -> None:
        """Open the fold that hides the tip's control. Only once: the player may shut it again."""
        tip = self.tip(frame)
        if not (tip and (ask := tip.ask(frame))) or self._opened == (ask.id, tip.field):
            return

        def within(html: str) -> bool:
            if tip.field:
                return bool(spotlight.for_field(html, ask.id, tip.field, None))
            return bool(spotlight.for_move(html, ask.id, {}))

        if within(html := join(board.draw_picture(frame), board.draw_step(frame))):
            self._opened = ask.id, tip.field
            return
        folds = {c.arguments["key"] for c in spotlight.controls(html) if c.action == "board.fold"}
        for key in folds - board.unfolded:
            board.unfolded.add(key)
            if within(join(board.draw_step(frame))):
                self._opened = ask.id, tip.field
                return
            board.unfolded.remove(key)

    def banner(self) -> Content:
        """For a guest: the card that the host is reading."""
        if not self._guide_progress.card or self.device.page:
            return None
        title, words = self._guide_progress.card
        return banner(h("p", h("strong", full_stop(title), " "), words), key="guide-card")

    def menu(self) -> Content:
        progress, public = self._guide_progress, self.device.public
        skipped = progress.hidden and (self.device.table or progress.running)
        guide = self._board().guide if skipped else None
        back = entry(_("Show the guide"), _("It goes on from here"), act(self.on_show, shown=True))
        return bool(guide and public and not guide.finished(public)) and back

    @action
    def on_show(self, shown: bool) -> None:
        """The host decides for the whole table, and a guest for their own device."""
        running = shown if self.device.table else self._guide_progress.running
        self._guide_progress.set(running=running, hidden=not shown)
        self.device.open_page()
        if isinstance(self.device.connection, LocalConnection):
            self.device.connection.run_bots()

    def _script(self, look: Callable[[], Frame[Any]], own: Choice) -> Choice | None:
        """The computer follows the guide too, and at its end waits for Carry on."""
        if not (guide := self._board().guide if self._guide_progress.running else None):
            return own
        frame = look()
        return None if guide.finished(frame) else guide.move(frame) or own

    def _filled(self, ask: Ask, field: str) -> bool:
        draft = self.device.drafts.of(ask.id)
        return any(path.split("/")[0] == field and draft[path] != [] for path in draft)

    def _control(self, html: str, frame: Frame[Any]) -> spotlight.Control | None:
        if not (tip := self.tip(frame)):
            return None
        if not (ask := tip.ask(frame)):
            takers = (c for c in spotlight.controls(html) if c.action == "device.take")
            return next((c for c in takers if "data-main" in c.attributes), None)
        # Where several seats are asked, the board shows whose form it likes.
        for each in frame.asks:
            if each.kind in tip.kinds and (control := self._in_form(html, frame, tip, each)):
                return control
        return spotlight.for_opening(html, ask.id, ask.seat, tip.suggests(frame, ask))

    def _in_form(
        self, html: str, frame: Frame[Any], tip: Tip[Any], ask: Ask
    ) -> spotlight.Control | None:
        wanted, answer = tip.suggests(frame, ask), self.device.answer(ask.id)
        for name in (tip.field, *wanted):
            met = name in wanted and answer.value(name) == wanted[name]
            if not (met or self._filled(ask, name)) and (
                control := spotlight.for_field(html, ask.id, name, wanted.get(name))
            ):
                return control
        return spotlight.for_move(html, ask.id, wanted)
