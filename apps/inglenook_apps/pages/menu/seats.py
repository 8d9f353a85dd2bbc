"""Who sits where: the computer, a new person in a seat, and players who come and go."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from inglenook.asks import Ask
from inglenook.fields import Text
from inglenook.frame import Frame, Seat
from inglenook.game import LEVEL_NAMES, SEARCH
from inglenook.markup import Content, Html, bdi, h
from inglenook.messages import _, joined, listed
from inglenook_apps.device.connection import LocalConnection
from inglenook_apps.device.device import Notice
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.actions import act, action, bind
from inglenook_apps.kit.elements import badge, box, note, row
from inglenook_apps.pages.play.page import PlayPage
from inglenook_apps.pages.screen_part import ScreenPart, entry

JOINING = ("invite", "join")  # kinds of aside; the first text of either is the newcomer's name
_COMING_AND_GOING = (*JOINING, "sit_out", "sit_in", "leave", "write_out")
_AWAY = {"out": _("Sitting out"), "left": _("Has left")}
_NAME = Text(
    "name", _("The new player's name"), note=_("Earlier lines of the story keep the old name.")
)


def about_seats(ask: Ask) -> bool:
    """Whether this aside belongs on the Seats page."""
    return not ask.weight and ask.kind in _COMING_AND_GOING


def _computer(level: str) -> str:
    return _("Computer: {level}").format(level=LEVEL_NAMES.get(level, level))


def who_plays(levels: Iterable[str], level: str, **attributes: object) -> Html:
    """A drop-down list that gives a seat to a person or to one of a game's bots."""
    choices = (
        h("option", _computer(each) if each else _("Person"), value=each, selected=each == level)
        for each in dict.fromkeys(("", *levels, level))
    )
    return h("select", choices, **attributes)


def search_note(levels: Iterable[str]) -> Content:
    """A warning, if the search holds a seat."""
    return SEARCH in levels and note(
        _("At the level “search”, the computer plays only to win, which may spoil the tale.")
    )


class SeatsPage(ScreenPart):
    prefix = "seats"
    title = _("Seats")

    def __init__(self, playing: PlayPage) -> None:
        super().__init__(playing.device)
        self._playing = playing
        self._following: object = None
        self._read = 0  # lines of the log
        self._announced: set[str] = set()

    def before_draw(self) -> None:
        """Show a notice when a seat changes hands, since the board's result may not say so."""
        device = self.device
        log = device.public.log if device.public else ()
        fresh, self._following = device.hand_over is not self._following, device.hand_over
        # A change goes in ahead of a note that moves were taken back.
        new = log[0 if fresh else max(0, self._read - 1) :]
        changes = {line.id: line.text for line in new if line.tag in ("give", "rename")}
        words = joined(" ", (text for id, text in changes.items() if id not in self._announced))
        if words and not fresh and device.notice == Notice():
            device.notice = Notice(words)
        self._read, self._announced = len(log), {*changes, *(() if fresh else self._announced)}

    def menu(self) -> Content:
        here = self.device.connection
        hint = _("Who plays, comes or goes")
        return bool(here and (self._is_host or here.seats)) and entry(
            _("Seats"), hint, self.opens()
        )

    def page(self) -> Content:
        if not (frame := self._playing.frame):
            return None
        game = self.device.game
        reason = game.people_only(frame.options, frame.rulings)
        shared = {ask.kind: ask for ask in frame.asides if about_seats(ask) and ask.anyone}
        return (
            self._is_host and reason and note(reason),
            [self._seat(seat, frame, bots=not reason) for seat in frame.seats],
            bool(shared)
            and box(
                _("Coming and going"),
                h("div", (self._aside(ask, frame) for ask in shared.values()), cls="folds"),
            ),
            self._joining_note(frame),
        )

    @action
    def on_give(self, value: str, seat: str) -> None:
        if self._is_host and isinstance(self.device.connection, LocalConnection):
            self.device.connection.give(seat, value or None)

    @action
    def on_rename(self, seat: str) -> None:
        naming = self._name_form(seat)

        def made() -> None:
            self.device.drafts.drop(naming.ask.id)
            self.unfolded.discard(naming.ask.id)

        if (here := self.device.connection) and (self._is_host or seat in here.seats):
            here.rename(seat, naming.value("name"), made)

    @property
    def _is_host(self) -> bool:
        return bool(self.device.table and not self.device.seat)

    def _name_form(self, seat: str) -> Form:
        return Form(Ask(seat, "rename", "", (_NAME,), id=f"seats/{seat}"), self.device.drafts)

    def _seat(self, seat: Seat, frame: Frame[Any], *, bots: bool) -> Html:
        here, present = self.device.connection, seat.away != "left"
        ours = present and (self._is_host or bool(here and seat.id in here.seats))
        players = listed([player for player in seat.players if player != seat.name])
        holder: Content = seat.bot and badge(_computer(seat.bot))
        if self._is_host and bots and present:
            gives, label = (
                bind(self.on_give, seat=seat.id),
                _("Who plays {name}").format(name=seat.name),
            )
            holder = who_plays(self.device.game.levels, seat.bot, aria_label=label, **gives)
        asks = (a for a in frame.asides if about_seats(a) and not a.anyone)
        return box(
            None,
            h(
                "div",
                h("h3", bdi(seat.name), players and h("small", " ", bdi(players))),
                seat.away and badge(_AWAY[seat.away]),
                holder,
                cls="seat-holder",
            ),
            search_note([seat.bot]),
            h(
                "div",
                ours and self._rename_section(seat),
                (self._aside(ask, frame) for ask in asks if ask.seat == seat.id),
                cls="folds",
            ),
            cls="seat-card",
            data_key=f"seat-{seat.id}",
        )

    def _rename_section(self, seat: Seat) -> Html:
        naming = self._name_form(seat.id)

        def form() -> Html:
            takes = h("button", _("Take the seat"), type="submit", cls="button", data_once=True)
            renames = act(self.on_rename, seat.id)
            return h("form", naming.fields(), row(takes), cls="stack", **renames)

        return self.fold(naming.ask.id, _("Someone else takes over"), form)

    def _aside(self, ask: Ask, frame: Frame[Any]) -> Html:
        return self.fold(
            f"{ask.seat}-{ask.kind}",
            ask.label,
            lambda: self._playing.board.draw_controls(frame, ask),
        )

    def _joining_note(self, frame: Frame[Any]) -> Content:
        waits = self.device.game.seated and not frame.over
        offered = any(map(about_seats, frame.asides))
        return bool(waits and not offered) and note(
            _("Between scenes, players can join, sit out or leave here.")
        )
