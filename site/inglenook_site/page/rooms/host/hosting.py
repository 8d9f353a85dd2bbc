"""What a host can do: opening a room, letting people in and handing out seats."""

import os
from collections.abc import Callable
from typing import Any

from inglenook.basics import codec
from inglenook.basics.names import same_name
from inglenook.errors import IllegalMove
from inglenook_apps.device.connection import LocalConnection
from inglenook_apps.kit.actions import action
from inglenook_apps.pages.history import History
from inglenook_apps.pages.part import Part
from inglenook_site.page import bus
from inglenook_site.page.rooms import brokers
from inglenook_site.page.rooms.brokers import BrokerStatus
from inglenook_site.page.rooms.host import newcomers
from inglenook_site.page.rooms.host.guests import Guest
from inglenook_site.page.rooms.host.requests import Requests, before_last_move
from inglenook_site.page.rooms.host.room import Room, fits
from inglenook_site.page.rooms.roster import Bulletin
from inglenook_site.page.rooms.wiring import CSS, Setting, Wire


class Hosting(Part):
    prefix = "room"
    title = "Play on several devices"
    css = CSS

    def __init__(self, history: History, setting: Setting) -> None:
        super().__init__(history.device)
        self._history = history
        self.setting = setting
        self.room: Room | None = None
        self.kept: dict[str, Any] | None = None  # an old room that this game could reopen
        self.own_brokers = ""  # as typed
        self.invitation: dict[str, Any] = {}
        self.broker_status = BrokerStatus()
        self.may_sleep = False  # the browser will not keep the screen on
        self.reached = False  # some broker has answered since the room opened
        self.trouble = ""  # why the room is not open
        self.consulting = False  # the table is being asked about a guest's undo
        self._wire: Wire | None = None
        self._requests: Requests | None = None
        self.device.param.watch(lambda event: self._dealt(), "table")

    @property
    def brokers(self) -> list[str]:
        own = self.room.brokers if self.room else self.kept and self.kept["state"]["brokers"]
        return own or self.setting.brokers

    def recall(self, kept: dict[str, Any] | None) -> None:
        if kept and fits(kept["state"], self.device.table):
            self.kept = kept
            if kept["recent"]:
                self.on_open()

    def follow(self) -> None:
        self.device.set_up.claimed = self._claimed()
        topics = tuple(self.device.set_up.leave_out)
        if self.room and self.room.leave_out != topics:
            with self.room.changing():
                self.room.leave_out = topics
        guide = self.device.bookmark.running, tuple(self.device.bookmark.card)
        if self.room and self.room.guide != guide:
            with self.room.changing():
                self.room.guide = guide
        if self.consulting and not self._history.shown:
            self.consulting = False
            self.on_undo(allow=False)  # unless it was made, which has ended the request

    def close(self) -> None:
        self._stop(forever=False)

    @action
    def on_brokers(self, value: str) -> None:
        self.own_brokers = value

    @action
    def on_open(self) -> None:
        if self.room or self.setting.reach == "http":
            return
        kept = self.kept
        own = kept["state"]["brokers"] if kept else brokers.checked(self.own_brokers.split())
        wire = self._wire = Wire(os.urandom(8).hex(), self._hear)
        room = self.room = Room(
            lambda messages: wire.order("send", messages=messages),
            lambda state: wire.order("keep", state=state),
            own,
        )
        self._requests = Requests(room, self.setting.build)
        self.kept, self.trouble, self.reached = None, "", False
        with room.changing():
            if kept:
                room.restore(kept["state"], self._connection)
            else:
                room.deal(self._connection)
            wire.order("host", id=kept and kept["id"], game=self.device.game.id, state=room.state())

    @action
    def on_forget(self) -> None:
        if self.kept:
            bus.send("room.forget", self.kept["id"])
        self.kept, self.trouble = None, ""

    @action
    def on_dismiss_sleep_warning(self) -> None:
        self.may_sleep = False

    @action
    def on_close(self) -> None:
        away = [g.id for g in self.room.admitted if not g.playing] if self.room else []
        if self.room:
            self.room.close()
        farewell = {"room": codec.encode(Bulletin("closed"))}
        self._stop(forever=True, farewells=dict.fromkeys(away, farewell))
        self.unfolded.clear()
        self.device.turn_to()
        self.device.say("The room is closed. The game goes on here.")

    @action
    def on_pass(self, how: str) -> None:
        """Copy or share the link."""
        if self._wire and how in ("copy", "share"):
            self._wire.order(how, link=self.invitation["link"], title=self.device.game.title)

    @action
    def on_admit(self, id: str, plays: bool = False) -> None:
        room, guest = self._guest(id)
        with room.changing():
            room.admit(guest)
            guest.plays = plays or bool(guest.seats)
            if plays:
                self._lay_place(guest)

    @action
    def on_admit_watchers(self) -> None:
        for guest in self.room.askers if self.room else ():
            if not guest.plays and not guest.admitted:
                self.on_admit(guest.id)

    @action
    def on_seat(self, id: str, seats: list[str]) -> None:
        room, guest = self._guest(id)
        room.give(seats, guest)

    @action
    def on_bring_in(self, id: str) -> None:
        newcomers.bring_in(*self._guest(id))

    @action
    def on_rename(self, seat: str, name: str) -> None:
        if self._connection:
            self._connection.rename(seat, name, lambda: None)

    @action
    def on_hold(self, value: str, seat: str) -> None:
        kind, _, which = value.partition(" ")
        if kind == "guest":
            self.on_seat(which, [seat])
        elif self.room:
            self.room.give([seat], None, which or None)

    @action
    def on_remove(self, id: str) -> None:
        room, guest = self._guest(id)
        if guest.admitted:
            room.dismiss(guest)
        else:
            room.turn_away(guest)

    @action
    def on_relent(self, id: str) -> None:
        if self.room:
            with self.room.changing():
                self.room.refused.pop(id, None)

    @action
    def on_decline(self, id: str) -> None:
        room, guest = self._guest(id)
        with room.changing():
            guest.wish = None
            room.note(guest, say="The host has not given you that seat.")

    @action
    def on_undo(self, allow: bool) -> None:
        room = self.room
        if not (room and room.connection and (guest := room.undo)):
            return
        to = before_last_move(room.connection.table, guest)
        with room.changing():
            if not allow or to is None:
                room.undo = None
                room.note(guest, say="The host would like to play on without the undo.")
            else:
                self._history.on_rewind(to)
                self.consulting = self._history.shown

    @property
    def _connection(self) -> LocalConnection | None:
        return (
            self.device.connection if isinstance(self.device.connection, LocalConnection) else None
        )

    def _guest(self, id: str) -> tuple[Room, Guest]:
        if not (self.room and (guest := self.room.guests.get(id))):
            raise IllegalMove("That device has gone.")
        return self.room, guest

    def _dealt(self) -> None:
        self.kept = None
        if self.room:
            with self.device.changing():
                self.room.deal(self._connection)

    def _claimed(self) -> set[str]:
        return {name for each in (self.room.admitted if self.room else ()) for name in each.players}

    def _lay_place(self, guest: Guest) -> None:
        """At set-up, write a guest's name over one that nobody chose."""
        game, form = self.device.game, self.device.set_up
        guest.players = (guest.name,)
        taken = self._claimed()

        def unclaimed() -> list[int]:
            people = enumerate(form.people)
            usual = {*game.players, *(f"Player {n}" for n in range(1, 2 * game.most + 2))} - taken
            return [at for at, (name, bot) in people if name in usual and not bot]

        if self.device.table or any(same_name(name, guest.name) for name, _ in form.people):
            return
        if not any(unclaimed()):
            form.add()
        # The first place is the host's own, unless guests fill the table.
        if spare := sorted(unclaimed(), key=lambda at: at == 0):
            form.change(spare[0], 0, guest.name)
        for at in reversed(unclaimed()):
            if at:
                form.remove(at)

    def _stop(self, *, forever: bool, farewells: dict[str, Any] | None = None) -> None:
        """`farewells` are for guests who are away, should they come back while the page lives."""
        if self.room:
            self.room.detach()
        if self._wire:
            self._wire.order("stop", forever=forever, farewells=farewells or {})
            self._wire.cut()
        self.room = self._wire = self._requests = None
        self.invitation, self.broker_status, self.may_sleep = {}, BrokerStatus(), False

    def _hear(self, event: str, **details: Any) -> None:
        hear: dict[str, Callable[..., bool | None]] = {
            "invitation": self._hear_invitation,
            "copied": self._hear_copied,
            "brokers": self._hear_brokers,
            "wake_lock": self._hear_wake_lock,
            "replaced": self._hear_replaced,
            "joined": self._hear_joined,
            "heard": self._hear_heard,
            "left": self._hear_left,
        }
        changed = True
        # The guests are told inside, so they need not wait for this screen to be drawn.
        with self.device.changing(draw=False), self.device.trying():
            changed = hear[event](**details) is not False
        if changed:
            self.device.refresh()

    def _hear_invitation(self, **invitation: Any) -> None:
        self.invitation = invitation

    def _hear_copied(self, copied: bool) -> None:
        self.device.say("The link is copied." if copied else "Select the link and copy it by hand.")

    def _hear_brokers(self, **details: Any) -> None:
        status = self.broker_status = BrokerStatus(**details)
        self.reached |= bool(status.online)
        unused = not self.reached and self.room and not self.room.admitted
        if status.unreachable and unused and not status.awaits_permission:
            self.trouble = status.failure(self.brokers) + " You can play on this device."
            self._stop(forever=True)

    def _hear_wake_lock(self, held: bool) -> None:
        self.may_sleep = not held

    def _hear_replaced(self) -> None:
        self._stop(forever=False)
        self.trouble = "This room is now open in another tab. Go on there."

    def _hear_joined(self, id: str, code: str) -> bool:
        if self._requests:
            self._requests.joined(id, code)
        return False

    def _hear_heard(self, id: str, message: dict[str, Any]) -> bool:
        return bool(self._requests and self._requests.heard(id, message))

    def _hear_left(self, id: str) -> None:
        if self._requests:
            self._requests.left(id)
