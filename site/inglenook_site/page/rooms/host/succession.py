"""The host's actions when hosting moves: naming a deputy, taking over, and stepping down."""

from collections.abc import Callable
from typing import Any

from inglenook.errors import IllegalMove
from inglenook.messages import _, joined
from inglenook_apps.kit.actions import action
from inglenook_apps.pages.play.undo import UndoAndTimeline
from inglenook_apps.pages.saving.other_copy import OtherCopy
from inglenook_site.page import bus
from inglenook_site.page.rooms.backup import Backup
from inglenook_site.page.rooms.channel import SiteInfo
from inglenook_site.page.rooms.frame_sync import FrameSender
from inglenook_site.page.rooms.host.actions import HostActions
from inglenook_site.page.rooms.host.guests import Guest
from inglenook_site.page.rooms.host.requests import Requests
from inglenook_site.page.rooms.host.room import Room

_CARRIED_OVER = ("move", "edit", "name", "pause")  # the requests that a new host owes itself


class Succession(HostActions):
    """Adds the deputy to a host's actions. guest/deputy.py is the other side."""

    def __init__(self, history: UndoAndTimeline, other_copy: OtherCopy, site: SiteInfo) -> None:
        super().__init__(history, site)
        self.moved_to = site.moved_to  # the room's address, if another device now hosts this game
        self.seats_offered = False  # the former host's, to a device that may be their second
        self._other_copy = other_copy
        self._inherited = Backup()  # what this device took over with
        self._undecided = Backup()  # an earlier host's, while the group is asked which stands

    def before_draw(self) -> None:
        super().before_draw()
        device, room = self.device, self.room
        if not (room and room.backups.term):
            return
        set_up = {"game": device.game.id, "drafts": {} if device.table else device.set_up.drafts}
        if set_up != room.set_up:
            with room.batching_redraws():
                room.set_up = set_up
                if not (device.table or room.own.name):
                    people = (name for name, bot in device.set_up.people if not bot)
                    room.own.players = tuple(n for n in people if n not in device.set_up.claimed)

    def take_over(
        self,
        backup: Backup,
        id: str,
        term: int,
        pending: dict[str, Any],
        handed_over: bool,
        **for_page: Any,
    ) -> None:
        """Host the room of a backup whose table has begun here. The host becomes the deputy.

        `id` is this device's as a guest, and `pending` holds its unanswered requests.
        """
        state = backup.room
        state |= {
            "guests": [state["own"], *state["guests"]],
            "deputy": backup.deputy if id == backup.host else backup.host,
            "offered": not handed_over,
            "term": term,
            "known": state["known"] | {backup.host: [*backup.age, backup.digest]},
        }
        self._inherited, refusals = backup, []
        with self._opening(state["brokers"], inherited=vars(backup), **for_page) as room:
            room.restore(state, self._connection)
            own, requests = room.guests[id], Requests(room, self.site.build)
            for request in (pending[kind] for kind in _CARRIED_OVER if kind in pending):
                if refusal := requests.carry_out(own, request):
                    refusals.append(refusal)
                elif "ask" in request:
                    self.device.drafts.drop(request["ask"])
            room.own = room.guests.pop(id)
        self.seats_offered = not (room.own.seats or handed_over)
        self.device.say(joined(" ", (_("You are the host now."), *refusals)))

    @action
    def on_appoint(self, id: str = "") -> None:
        """Make a guest the deputy. With no id, have none."""
        room = self._guest(id)[0] if id else self.room
        if room and (not id or room.guests[id].admitted):
            with room.batching_redraws():
                room.backups.appoint(id)
                self.seats_offered = False
                self.before_draw()  # so that the first backup has the set-up

    @action
    def on_decline_deputy(self) -> None:
        if self.room:
            with self.room.batching_redraws():
                self.room.backups.offered = False

    @action
    def on_take_seats(self, take: bool) -> None:
        """Answer the offer to play the former host's seats here."""
        self.seats_offered = False
        if take and self.room and self.room.deputy:
            self.room.give(self.room.deputy.seats, None)

    @action
    def on_hand_over(self) -> None:
        if not (room := self.room):
            return
        if not (room.deputy and room.deputy.present):
            raise IllegalMove(_("The deputy must be connected to take over."))
        room.notify(room.deputy, take_over=True)
        self._step_down(room.backups.term + 1)

    @action
    def on_return(self) -> None:
        bus.send("keeping.go", self.moved_to)

    @action
    def on_stay(self) -> None:
        self.moved_to = ""

    def _table_changed(self) -> None:
        self.moved_to = ""
        super()._table_changed()

    def _handlers(self) -> dict[str, Callable[..., bool | None]]:
        return super()._handlers() | {"keys": self._handle_keys, "outranked": self._step_down}

    def _handle_keys(self, keys: object, id: str, inherited: dict[str, Any] | None) -> bool:
        if self.room:
            with self.room.batching_redraws():
                self.room.backups.keys, self.room.backups.host, self.room.own.id = keys, id, id
        self._inherited = Backup(**inherited) if inherited else self._inherited
        return False

    def _handle_message(self, id: str, message: dict[str, Any]) -> bool:
        # The page has opened the parcel, so a host or a deputy made it.
        if not ((room := self.room) and (opened := message.get("parcel"))):
            return super()._handle_message(id, message)
        parcel = Backup(**opened)
        if (parcel.term, parcel.host) > (room.backups.term, room.backups.host):
            self._step_down(parcel.term)
            return True
        with room.batching_redraws():
            heard = super()._handle_message(id, message)
            if heard and (guest := room.guests.get(id)) and guest.present:
                self._bring_in(room, guest, parcel)
        return heard

    def _bring_in(self, room: Room, guest: Guest, parcel: Backup) -> None:
        """Merge an earlier host's game into this one, if it has changed since the takeover."""
        term, serial, digest = room.backups.known.get(parcel.host, (0, 0, ""))
        if parcel.host == room.own.id or parcel.age <= (term, serial):
            return
        whole, table = self._inherited.completed(parcel), self.device.table
        if not parcel.parts and guest.id == parcel.host:
            words = _(
                "This game is too long for a room to carry. To add any moves that were "
                "made only here, send its save from your lobby to the host."
            )
            room.notify(guest, say=words)
        if not (whole and table and whole.digest != digest):
            return
        if not ((other := whole.table()) and table.same_game(other)):
            return

        def brought_in() -> None:
            with room.batching_redraws():
                self._undecided = Backup()
                room.backups.known[whole.host] = [*whole.age, whole.digest]
                for each in room.admitted:
                    each.keeps_parcel = False

        guest.keeps_parcel = True  # so that the question comes again after a reload
        if whole.age > self._undecided.age:
            self._undecided = whole
            self._other_copy.bring_in(other, brought_in, quiet=True)
            if not self._other_copy.undecided:
                room.merged(map(Guest.from_state, whole.room["guests"]))

    def _step_down(self, term: int) -> None:
        """Give way to the host of this term. The page joins the room again, as its deputy."""
        if not (self.room and self._channel):
            return
        room, device = self.room, self.device
        backup, own = room.backup(), room.own_as_guest()
        drafts = device.drafts.values.items()
        state = {name: room.state()[name] for name in ("deal", "epoch", "paused")} | {
            "name": own.name,
            "plays": own.plays,
            "joined": True,
            "admitted": True,
            "host": room.own.name,
            "drafts": {form: draft for form, draft in drafts if form not in device.set_up.drafts},
            "deputy": {"id": own.id, "keys": room.backups.keys, "term": term, "told": True},
        }
        copy = device.public and FrameSender(device.public).full_copy()
        self._channel.order("step_down", state=state, backup=vars(backup), copy=copy)
        self._stop(forever=True)
