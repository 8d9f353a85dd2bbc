"""The host's part of the shell: opening a room, letting people in and handing out seats."""

import os
from typing import Any

from inglenook.errors import IllegalMove
from inglenook.markup import Content
from inglenook_apps.link import LocalLink
from inglenook_apps.parts.part import Part, entry
from inglenook_apps.shell import Shell
from inglenook_site.page import bus
from inglenook_site.page.rooms import brokers, host_banners, host_page
from inglenook_site.page.rooms.guests import Guest
from inglenook_site.page.rooms.requests import Requests, before_last_move
from inglenook_site.page.rooms.room import Room, fits
from inglenook_site.page.rooms.wiring import CSS, Setting, Wire


class Hosting(Part):
    prefix = "room"
    title = "Play on several devices"
    css = CSS

    def __init__(self, shell: Shell, setting: Setting) -> None:
        super().__init__(shell)
        self.setting = setting
        self.room: Room | None = None
        self.kept: dict[str, Any] | None = None  # an old room that this game could reopen
        self.own_brokers = ""  # as typed
        self.invitation: dict[str, Any] = {}
        self.online: list[str] = []
        self.unreachable = False
        self.reached = False  # some broker has answered since the room opened
        self.trouble = ""  # why the room is not open
        self._wire: Wire | None = None
        self._requests: Requests | None = None
        shell.param.watch(lambda event: self._dealt(), "table")

    @property
    def brokers(self) -> list[str]:
        own = self.room.brokers if self.room else self.kept and self.kept["state"]["brokers"]
        return own or self.setting.brokers

    def recall(self, kept: dict[str, Any] | None) -> None:
        if kept and fits(kept["state"], self.shell.table):
            self.kept = kept
            if kept["recent"]:
                self.on_open()

    def banner(self) -> Content:
        return host_banners.banners(self)

    def offer(self) -> Content:
        return host_banners.offer(self)

    def menu(self) -> Content:
        hint = "Invite people and hand out seats" if self.room else "Everyone on their own phone"
        return entry(self.title, hint, self.opens())

    def page(self) -> Content:
        return host_page.page(self)

    def close(self) -> None:
        self._stop(forever=False)

    def on_brokers(self, value: str) -> None:
        self.own_brokers = value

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
        self.kept, self.trouble, self.reached, self.unreachable = None, "", False, False
        with room.changing():
            if kept:
                room.restore(kept["state"], self._link)
            else:
                room.deal(self._link)
            wire.order("host", id=kept and kept["id"], game=self.shell.game.id, state=room.state())

    def on_forget(self) -> None:
        if self.kept:
            bus.send("room.forget", self.kept["id"])
        self.kept, self.trouble = None, ""

    def on_close(self) -> None:
        if self.room:
            self.room.close()
        self._stop(forever=True)
        self.unfolded.clear()
        self.shell.turn_to(None)
        self.shell.say("The room is closed. The game goes on here.")

    def on_pass(self, how: str) -> None:
        """Copy or share the link."""
        if self._wire and how in ("copy", "share"):
            self._wire.order(how, link=self.invitation["link"], title=self.shell.game.title)

    def on_admit(self, id: str, plays: bool = False) -> None:
        room, guest = self._guest(id)
        with room.changing():
            room.admit(guest)
            guest.plays = plays or bool(guest.seats)
            if plays:
                self._lay_place(guest)

    def on_admit_watchers(self) -> None:
        for guest in host_banners.askers(self.room) if self.room else ():
            if not guest.plays and not guest.admitted:
                self.on_admit(guest.id)

    def on_seat(self, id: str, seats: list[str]) -> None:
        room, guest = self._guest(id)
        room.give(seats, guest)

    def on_hold(self, seat: str, value: str) -> None:
        kind, _, which = value.partition(" ")
        if kind == "guest":
            self.on_seat(which, [seat])
        elif self.room:
            self.room.give([seat], None, which or None)

    def on_remove(self, id: str) -> None:
        room, guest = self._guest(id)
        room.dismiss(guest)

    def on_decline(self, id: str) -> None:
        room, guest = self._guest(id)
        with room.changing():
            guest.wish = None
            room.note(guest, say="The host has not given you that seat.")

    def on_undo(self, allow: bool) -> None:
        room = self.room
        if not (room and room.link and (guest := room.undo)):
            return
        to = before_last_move(room.link.table, guest)
        with room.changing():
            room.undo = None
            if not allow or to is None:
                room.note(guest, say="The host would like to play on without the undo.")
            else:
                self.shell.history.on_rewind(to)

    @property
    def _link(self) -> LocalLink | None:
        return self.shell.link if isinstance(self.shell.link, LocalLink) else None

    def _guest(self, id: str) -> tuple[Room, Guest]:
        if not (self.room and (guest := self.room.guests.get(id))):
            raise IllegalMove("That device has gone.")
        return self.room, guest

    def _dealt(self) -> None:
        self.kept = None
        if self.room:
            with self.shell.changing():
                self.room.deal(self._link)

    def _lay_place(self, guest: Guest) -> None:
        """At set-up, write a guest's name over one that nobody chose."""
        game, form = self.shell.game, self.shell.setting_up
        guest.players = (guest.name,)
        taken = {
            name for each in (self.room.admitted if self.room else ()) for name in each.players
        }

        def unclaimed() -> list[int]:
            people = enumerate(form.people())
            usual = {*game.players, *(f"Player {n}" for n in range(1, 2 * game.most + 2))} - taken
            return [at for at, (name, bot) in people if name in usual and not bot]

        if self.shell.table or any(name == guest.name for name, _ in form.people()):
            return
        if not any(unclaimed()):
            form.on_add()
        # The first place is the host's own, unless guests fill the table.
        if spare := sorted(unclaimed(), key=lambda at: at == 0):
            form.on_player(spare[0], 0, guest.name)
        for at in reversed(unclaimed()):
            if at:
                form.on_remove(at)

    def _stop(self, *, forever: bool) -> None:
        if self.room:
            self.room.detach()
        if self._wire:
            self._wire.order("stop", forever=forever)
            self._wire.cut()
        self.room = self._wire = self._requests = None
        self.invitation, self.online = {}, []

    def _hear(self, event: str, **details: Any) -> None:
        shell = self.shell
        # The guests are told inside, so they need not wait for this screen to be drawn.
        with shell.changing(draw=False):
            try:
                changed = getattr(self, f"_hear_{event}")(**details) is not False
            except Exception:
                shell.failed()
                changed = True
        if changed:
            shell.refresh()

    def _hear_invitation(self, **invitation: Any) -> None:
        self.invitation = invitation

    def _hear_copied(self, copied: bool) -> None:
        self.shell.say("The link is copied." if copied else "Select the link and copy it by hand.")

    def _hear_brokers(self, online: list[str], unreachable: bool) -> None:
        self.online, self.unreachable = online, unreachable
        self.reached |= bool(online)
        if unreachable and not self.reached and self.room and not self.room.admitted:
            self.trouble = host_page.unreachable(self.brokers) + " You can play on this device."
            self._stop(forever=True)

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
