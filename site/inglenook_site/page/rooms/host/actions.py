"""The host's state and actions: opening a room, letting guests in and handing out seats."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from inglenook.basics import codec
from inglenook.basics.names import same_name
from inglenook.errors import IllegalMove
from inglenook.messages import _, joined
from inglenook_apps.device.connection import LocalConnection
from inglenook_apps.kit.actions import action
from inglenook_apps.pages.play.undo import UndoAndTimeline
from inglenook_apps.pages.screen_part import ScreenPart
from inglenook_site.page import bus
from inglenook_site.page.rooms import brokers
from inglenook_site.page.rooms.brokers import BrokerStatus
from inglenook_site.page.rooms.channel import CSS, Channel, SiteInfo
from inglenook_site.page.rooms.host import newcomers
from inglenook_site.page.rooms.host.guests import Guest
from inglenook_site.page.rooms.host.requests import Requests, before_last_move
from inglenook_site.page.rooms.host.room import Room, belongs_to
from inglenook_site.page.rooms.status import RoomStatus


class HostActions(ScreenPart):
    """Handles the host's clicks and the page's events. Succession and HostPart add to it."""

    prefix = "room"
    title = _("Play on several devices")
    css = CSS

    def __init__(self, history: UndoAndTimeline, site: SiteInfo) -> None:
        super().__init__(history.device)
        self._history = history
        self.site = site
        self.room: Room | None = None
        self.stored_room: dict[str, Any] | None = None  # an old room that this game could reopen
        self.typed_brokers = ""
        self.invitation: dict[str, Any] = {}
        self.broker_status = BrokerStatus()
        self.may_sleep = False  # the browser will not keep the screen on
        self.ever_online = False  # some broker has answered since the room opened
        self.trouble = ""  # why the room is not open
        self.confirming_undo = False  # the group is being asked to confirm a guest's undo
        self._channel: Channel | None = None
        self._requests: Requests | None = None
        self.device.param.watch(lambda event: self._table_changed(), "table")

    @property
    def brokers(self) -> list[str]:
        own = (
            self.room.brokers
            if self.room
            else self.stored_room and self.stored_room["state"]["brokers"]
        )
        return own or self.site.brokers

    def reopen(self, stored: dict[str, Any] | None) -> None:
        """Reopen this game's stored room: at once if it is recent, else when the host agrees."""
        if stored and belongs_to(stored["state"], self.device.table):
            self.stored_room = stored
            if stored["recent"]:
                self.on_open()

    def before_draw(self) -> None:
        """Pass the device's set-up and guide on to the room, after any change on the device."""
        self.device.set_up.claimed = self._guests_players()
        topics = tuple(self.device.leave_out)
        if self.room and self.room.leave_out != topics:
            with self.room.batching_redraws():
                self.room.leave_out = topics
        guide = self.device.guide_progress.running, tuple(self.device.guide_progress.card)
        if self.room and self.room.guide != guide:
            with self.room.batching_redraws():
                self.room.guide = guide
        if self.confirming_undo and not self._history.shown:
            self.confirming_undo = False
            self.on_undo(allow=False)  # does nothing if the undo was made

    def close(self) -> None:
        self._stop(forever=False)

    @action
    def on_brokers(self, value: str) -> None:
        self.typed_brokers = value

    @action
    def on_open(self) -> None:
        if self.room or self.site.reach == "http":
            return
        stored = self.stored_room
        own = stored["state"]["brokers"] if stored else brokers.checked(self.typed_brokers.split())
        with self._opening(own, id=stored and stored["id"]) as room:
            if stored:
                room.restore(stored["state"], self._connection)
            else:
                room.change_game(self._connection)

    @action
    def on_forget(self) -> None:
        if self.stored_room:
            bus.send("room.forget", self.stored_room["id"])
        self.stored_room, self.trouble = None, ""

    @action
    def on_dismiss_sleep_warning(self) -> None:
        self.may_sleep = False

    @action
    def on_close(self) -> None:
        away = [g.id for g in self.room.admitted if not g.present] if self.room else []
        if self.room:
            self.room.close()
        farewell = {"room": codec.encode(RoomStatus("closed"))}
        self._stop(forever=True, farewells=dict.fromkeys(away, farewell))
        self.unfolded.clear()
        self.device.open_page()
        self.device.say(_("The room is closed. The game goes on here."))

    @action
    def on_send_link(self, how: str) -> None:
        """Copy or share the link."""
        if self._channel and how in ("copy", "share"):
            self._channel.order(how, link=self.invitation["link"], title=self.device.game.title)

    @action
    def on_admit(self, id: str, plays: bool = False) -> None:
        room, guest = self._guest(id)
        with room.batching_redraws():
            room.admit(guest)
            guest.plays = plays or bool(guest.seats)
            if plays:
                self._add_to_set_up(guest)

    @action
    def on_admit_watchers(self) -> None:
        for guest in self.room.waiting_guests if self.room else ():
            if not guest.plays and not guest.admitted:
                self.on_admit(guest.id)

    @action
    def on_seat(self, id: str, seats: list[str]) -> None:
        room, guest = self._guest(id)
        room.give(seats, guest)

    @action
    def on_add_player(self, id: str) -> None:
        newcomers.add_player(*self._guest(id))

    @action
    def on_rename(self, seat: str, name: str) -> None:
        if self._connection:
            self._connection.rename(seat, name, lambda: None)

    @action
    def on_hold(self, value: str, seat: str) -> None:
        """Give a seat to "here", "guest <id>" or "bot <level>"."""
        kind, _space, which = value.partition(" ")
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
    def on_unblock(self, id: str) -> None:
        """Let a device that was turned away ask again."""
        if self.room:
            with self.room.batching_redraws():
                self.room.refused.pop(id, None)

    @action
    def on_refuse_seat(self, id: str) -> None:
        room, guest = self._guest(id)
        with room.batching_redraws():
            guest.wanted_seat = None
            room.notify(guest, say=_("The host has not given you that seat."))

    @action
    def on_undo(self, allow: bool) -> None:
        room = self.room
        if not (room and room.connection and (guest := room.undo)):
            return
        to = before_last_move(room.connection.table, guest)
        with room.batching_redraws():
            if not allow or to is None:
                room.undo = None
                room.notify(guest, say=_("The host would like to play on without the undo."))
            else:
                self._history.on_rewind(to)
                self.confirming_undo = self._history.shown

    @property
    def _connection(self) -> LocalConnection | None:
        return (
            self.device.connection if isinstance(self.device.connection, LocalConnection) else None
        )

    @contextmanager
    def _opening(self, own_brokers: list[str], /, **for_page: Any) -> Iterator[Room]:
        """Make a room, and have the page host it once the block has filled it."""
        channel = self._channel = Channel(os.urandom(8).hex(), self._handle_event)
        room = self.room = Room(
            lambda messages, parcel: channel.order("send", messages=messages, parcel=parcel),
            lambda state: channel.order("keep", state=state),
            own_brokers,
        )
        self._requests = Requests(room, self.site.build)
        self.stored_room, self.trouble, self.ever_online = None, "", False
        with room.batching_redraws():
            yield room
            channel.order("host", game=self.device.game.id, state=room.state(), **for_page)

    def _guest(self, id: str) -> tuple[Room, Guest]:
        if not (self.room and (guest := self.room.guests.get(id))):
            raise IllegalMove(_("That device has gone."))
        return self.room, guest

    def _table_changed(self) -> None:
        self.stored_room = None
        if self.room:
            with self.device.batching_redraws():
                self.room.change_game(self._connection)

    def _guests_players(self) -> set[str]:
        if not (room := self.room):
            return set()
        guests = (*room.admitted, room.own) if room.own.name else room.admitted
        return {name for guest in guests for name in guest.players}

    def _add_to_set_up(self, guest: Guest) -> None:
        """Add a guest to the set-up form, in place of a default name."""
        form = self.device.set_up
        guest.players = (guest.name,)
        taken = self._guests_players()

        def unclaimed() -> list[int]:
            people = enumerate(form.people)
            usual = form.default_names - taken
            return [at for at, (name, bot) in people if name in usual and not bot]

        if self.device.table or any(same_name(name, guest.name) for name, _bot in form.people):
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
        """Stop hosting. With `forever`, the browser forgets the room too.

        `farewells` holds a last message for each absent guest, sent if they return to this page.
        """
        if self.room:
            self.room.detach()
        if self._channel:
            self._channel.order("stop", forever=forever, farewells=farewells or {})
            self._channel.close()
        self.room = self._channel = self._requests = None
        self.invitation, self.broker_status, self.may_sleep = {}, BrokerStatus(), False

    def _handle_event(self, event: str, **details: Any) -> None:
        """Handle an event from hosting.js. Its handler returns False to skip redrawing."""
        changed = True
        # Draw afterwards, so that the guests' messages do not wait for it.
        with self.device.batching_redraws(draw=False), self.device.reporting_errors():
            changed = self._handlers()[event](**details) is not False
        if changed:
            self.device.refresh()

    def _handlers(self) -> dict[str, Callable[..., bool | None]]:
        return {
            "invitation": self._handle_invitation,
            "copied": self._handle_copied,
            "brokers": self._handle_brokers,
            "wake_lock": self._handle_wake_lock,
            "replaced": self._handle_replaced,
            "joined": self._handle_joined,
            "heard": self._handle_message,
            "left": self._handle_left,
        }

    def _handle_invitation(self, **invitation: Any) -> None:
        self.invitation = invitation

    def _handle_copied(self, copied: bool) -> None:
        self.device.say(
            _("The link is copied.") if copied else _("Select the link and copy it by hand.")
        )

    def _handle_brokers(self, **details: Any) -> None:
        status = self.broker_status = BrokerStatus(**details)
        self.ever_online |= bool(status.online)
        unused = not self.ever_online and self.room and not self.room.admitted
        if status.unreachable and unused and not status.awaits_permission:
            self.trouble = joined(
                " ", (status.failure(self.brokers), _("You can play on this device."))
            )
            self._stop(forever=True)

    def _handle_wake_lock(self, held: bool) -> None:
        self.may_sleep = not held

    def _handle_replaced(self) -> None:
        self._stop(forever=False)
        self.trouble = _("This room is now open in another tab. Go on there.")

    def _handle_joined(self, id: str, code: str) -> bool:
        if self._requests:
            self._requests.joined(id, code)
        return False

    def _handle_message(self, id: str, message: dict[str, Any]) -> bool:
        return bool(self._requests and self._requests.heard(id, message))

    def _handle_left(self, id: str) -> None:
        if self._requests:
            self._requests.left(id)
