"""One seat's open asks as ordinary Panel widgets."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import panel as pn

from inglenook import IllegalMove, Table
from inglenook.asks import Ask
from inglenook.errors import brief
from inglenook.languages import find_language, reading_in
from inglenook.messages import _, joined, listed, reason
from inglenook_apps.device.connection import LocalConnection
from inglenook_apps.kit.language import in_this_language, widget_text
from inglenook_apps.widgets.board import Board, seat_id
from inglenook_apps.widgets.notebook import load_panel
from inglenook_apps.widgets.panel_fields import WIDE, Fieldset, caption, caption_html
from inglenook_apps.widgets.panel_internals import run_held_callbacks
from inglenook_apps.widgets.reload_watcher import ReloadWatcher


def controls(
    table: Table | Board, seat: str, *, language: str | None = None, **params: Any
) -> Controls:
    """What this seat may do, as a column of stock widgets that follows the table.

    Given a board, it follows whichever table the board shows, and by default starts in its
    language. The other arguments are a `pn.Column`'s.
    """
    if not isinstance(table, Table | Board):
        raise TypeError(f"controls takes a Table or a board, not {brief(table)}.")
    load_panel()
    return Controls(table, seat, language, **params)


class Controls(pn.Column):
    def __init__(
        self, source: Table | Board, seat: str, language: str | None = None, **params: Any
    ) -> None:
        usual = source.language if isinstance(source, Board) else None
        self._language = find_language(usual if language is None else language)
        table = source.table if isinstance(source, Board) else source
        self._source, self._seat = source, seat_id(table, seat)
        self._status, self._asks = caption(), pn.Column(**WIDE)
        with reading_in(self._language):
            more = pn.widgets.Toggle(label=widget_text(_("Other moves")))
            self._follow = in_this_language(self._show_asks)
        self._asides = pn.Column(visible=more.param.value, **WIDE)
        self._forms: dict[str, AskForm] = {}
        sizing = {} if "width" in params else WIDE
        self._reload_watcher = ReloadWatcher(self._resend)
        self._parts = self._status, self._asks, more, self._asides
        super().__init__(*self._parts, self._reload_watcher, **sizing | params)
        self._connect(table)
        self._following = isinstance(source, Board) and source.param.watch(self._change, "value")

    def clone(self, *objects: Any, **params: Any) -> Controls:
        return Controls(self._source, self._seat, **{"language": self._language} | params)

    def close(self) -> None:
        """Stop following the table, and disable the buttons."""
        self._connection.close()
        if self._following:
            self._source.param.unwatch(self._following)  # type: ignore[union-attr]
            self._following = False
        for form in self._forms.values():
            form.button.disabled = True

    def _resend(self) -> None:
        """Send every widget anew, with what is typed in it, to a page that has an old copy."""
        # In one change: the page echoes each, and a late echo of an empty column would undo it.
        self.objects = [pn.Column(*self._parts, **WIDE), self._reload_watcher]

    def _connect(self, table: Table) -> None:
        self._connection = LocalConnection(table, only=self._seat)
        self._connection.watch(self._follow)
        self._connection.run_bots()

    def _change(self, event: Any) -> None:
        if (table := event.obj.value) is not self._connection.table:
            self._connection.close()
            for form in self._forms.values():
                form.ask = None
            self._connect(table)

    def _show_asks(self) -> None:
        table = self._connection.table
        frame = table.frame(self._seat if self._seat in table.seats else None)
        asks = {ask.kind: ask for ask in (*frame.asks, *frame.asides)}
        for ask in asks.values():
            self._offer(ask)
        for kind, form in self._forms.items():
            form.show(kind in asks)
        if frame.over:
            words = _("The game is over.")
        elif frame.asks:
            words = _("Your move, {name}.").format(name=frame.name(self._seat))
        else:
            words = _("Waiting for {names}.").format(
                names=listed([frame.name(seat) for seat in frame.waiting])
            )
        self._status.value = caption_html(words, role="status")

    def _offer(self, ask: Ask) -> None:
        if ask.kind not in self._forms:
            self._forms[ask.kind] = AskForm(lambda *move: self._connection.submit(*move))
        form = self._forms[ask.kind]
        form.fit(ask)
        here, there = (self._asides, self._asks) if ask.aside else (self._asks, self._asides)
        if form.layout in there:
            there.remove(form.layout)
        if form.layout not in here:
            here.append(form.layout)


class AskForm:
    """The fields and the button of one kind of ask. Hiding it costs less than making it anew."""

    def __init__(self, submit: Callable[..., None]) -> None:
        self.ask: Ask | None = None
        self._submit = submit
        self._fields, self._refusal = Fieldset(), caption()
        self.button = pn.widgets.Button(
            on_click=in_this_language(lambda event: self._answer()), min_height=44
        )
        self.layout = pn.Column(self._fields.layout, self._refusal, self.button, **WIDE)

    def fit(self, ask: Ask) -> None:
        if ask == self.ask:
            return
        before, self.ask = self.ask, ask
        self._fields.title(ask.prompt, ask.help)
        self._fields.fit(ask.fields)
        self.button.param.update(
            label=widget_text(ask.label), color="default" if ask.aside else "primary"
        )
        if not before or before.id != ask.id:
            self._fields.renew({})
            self._refusal.value = ""

    def show(self, open_: bool) -> None:
        self.layout.visible = self.button.visible = open_

    def _answer(self) -> None:
        run_held_callbacks(self.button)
        try:
            self._submit(self.ask, self._fields.get(), self._made)
        except IllegalMove as refusal:
            self._refusal.value = caption_html(joined(" ", ("⚠", reason(refusal))), role="alert")

    def _made(self) -> None:
        self._fields.put({})
        self._refusal.value = ""
