"""Brings another copy of the game into the one in play, and asks which stands if they differ."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

from inglenook.errors import Diverged
from inglenook.markup import Content, h
from inglenook.messages import _, ngettext
from inglenook.table import Table
from inglenook_apps.device.device import Device
from inglenook_apps.kit.actions import act, action
from inglenook_apps.kit.elements import banner, box, button, note, row
from inglenook_apps.pages.screen_part import ScreenPart

Side = Literal["ours", "theirs"]


class _Fork(NamedTuple):
    other: Table
    then: Callable[[], object]


class OtherCopy(ScreenPart):
    prefix = "copy"
    title = _("The game has gone two ways")
    css = """
    .ways { display: flex; flex-wrap: wrap; gap: 12px; }
    .ways > .box { flex: 1 1 17em; }
    .ways .tale .line { text-align: start; }
    .ways > .box > .row { margin-top: auto; }
    """

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        # The site replaces these two, since it has a list of games.
        self.keep: Callable[[Table], object] = self._download
        self.open_another: Callable[[Table], object] = device.begin
        # Called after another copy has changed the game, with the game as it was and that copy.
        self.arrived: Callable[[Table, Table], object] = lambda before, other: None
        self._table: Table | None = None  # the one that the rest is about
        self._fork: _Fork | None = None
        self._older: tuple[Table, int] | None = None  # and the moves here when it came
        self._ways: tuple[object, int, dict[Side, Content]] = None, 0, {}

    @property
    def undecided(self) -> bool:
        """Whether a fork is waiting for the player's choice."""
        return bool(self._fork) and self.device.table is self._table

    def open(self, table: Table) -> None:
        """Bring in a copy of the game in play, or else go to that other game."""
        if self.device.table and self.device.table.same_game(table):
            self.bring_in(table)
        else:
            self.open_another(table)

    def bring_in(
        self, other: Table, then: Callable[[], object] = lambda: None, *, quiet: bool = False
    ) -> None:
        """Merge `other` into the game in play, or ask which stands.

        `then` is called once either is done. With `quiet`, no notice tells what has changed.
        Raises BadSetup if `other` is another game.
        """
        if not (table := self.device.table):
            return
        with self.device.batching_redraws():
            before = table.fork()
            try:
                changed = table.merge(other)
                older = not (changed or quiet) and table.ahead_of(other)
            except Diverged:
                self._table, self._fork, self._older = table, _Fork(other, then), None
                self.device.param.update(page=self.prefix, past_move=None)
                return
            self._table, self._older = table, (other, table.move_count) if older else None
            if not quiet:
                self.device.param.update(page="", past_move=None)
                self.device.say("" if older else _news(before, table, changed))
            if changed:
                self.device.take(None)
                self.arrived(before, other)
            then()

    def before_draw(self) -> None:
        table = self.device.table
        if table is not self._table:
            self._fork = self._older = None
        if table and self._older and self._older[1] != table.move_count:
            self._older = None
        if self.shown and not self._fork:
            self.device.page = ""
        elif self.shown and table and self._fork:
            from inglenook_apps.pages.saving.continuations import continuations  # rarely needed

            state = self._fork, table.moves, table.record.edits, self.device.language
            if state != self._ways[0]:
                common, ours, theirs = continuations(table, self._fork.other)
                self._ways = state, common, {"ours": ours, "theirs": theirs}

    def banner(self) -> Content:
        if self._fork and not self.shown:
            choose = button(_("Choose"), self.opens())
            return banner(h("p", self.title), choose, key="fork", cls="slim warning")
        return self._older and banner(
            h("p", _("That is an older copy of this game. Nothing has changed.")),
            button(_("Open it separately"), act(self.on_separate), data_once=True),
            button("×", act(self.on_dismiss), "quiet", aria_label=_("Dismiss")),
            key="older",
        )

    def page(self) -> Content:
        _state, common, ways = self._ways
        lead = ngettext(
            "Both copies agree on the first move, and then they differ. Which one stands?",
            "Both copies agree on the first {n} moves, and then they differ. Which one stands?",
            common,
        )

        def way(side: Side, title: str, label: str) -> Content:
            choose = button(label, act(self.on_settle, side), "primary", data_once=True)
            return box(title, ways.get(side), row(choose), data_key=side)

        return (
            h(
                "p",
                lead.format(n=common)
                if common
                else _("The copies differ from the first move. Which one stands?"),
                cls="lead",
            ),
            h(
                "div",
                way("ours", _("On this device"), _("Keep this one")),
                way("theirs", _("In the copy that arrived"), _("Take this one")),
                cls="ways",
            ),
            note(
                _(
                    "Agree on it with the other players, who will be asked too. The one that you "
                    "do not choose is kept as a separate game."
                )
            ),
        )

    @action
    def on_settle(self, keep: Side) -> None:
        table, fork = self.device.table, self._fork
        if not (table and fork):
            return
        before = table.fork()
        dropped = table.settle(fork.other, keep)
        self._fork, self.device.page = None, ""
        self.keep(dropped)
        self.device.say(_("The other one is kept as a separate game."))
        self.device.take(None)
        if keep == "theirs":
            self.arrived(before, fork.other)
        fork.then()

    @action
    def on_separate(self) -> None:
        if self._older:
            self.device.begin(self._older[0].separate())

    @action
    def on_dismiss(self) -> None:
        self._older = None

    def _download(self, table: Table) -> None:
        name = f"{table.game.id}-other-copy-move-{table.move_count}.json"
        self.device.download(name, "application/json", table.save())


def _news(before: Table, table: Table, changed: bool) -> str:
    if not changed:
        return _("This game is up to date already.")
    if new := table.move_count - before.move_count:
        return ngettext("Brought in {n} new move.", "Brought in {n} new moves.", new).format(n=new)
    return _("Brought this game up to date. There are no new moves.")
