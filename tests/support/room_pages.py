"""A room of real screens with no browser: this stands in for the pages and the broker."""

import json
from collections import deque
from itertools import count

from inglenook_apps.device.device import Device
from inglenook_apps.pages.screen import Screen
from inglenook_apps.widgets import Board
from inglenook_site.page import bus
from inglenook_site.page.rooms.channel import SiteInfo
from inglenook_site.page.rooms.guest.part import GuestScreen
from inglenook_site.page.rooms.host.part import HostPart
from support.screens import Clicker

BROKERS = ["ws://127.0.0.1:1/mqtt"]
_numbers = count()


class Phone(Clicker):
    """Each click is carried through the room before it returns, unless the room is `held`."""

    def __init__(self, pages, screen, token=""):
        super().__init__(Board(screen))
        self.pages, self.token = pages, token
        self.id = token  # the same after a reload, as a guest's key is
        self.kept = {}
        self.received = []
        self.stories = {}  # its lobby's, by deal

    def send(self, action, /, **arguments):
        super().send(action, **arguments)
        self.pages.flow()
        return self

    def play(self, kind, **fields):
        return self.send("forms.play", form=self.ask(kind).id, fields=fields)

    def ask(self, kind):
        return self.device.hand_over.frame().ask(kind)


class Pages:
    def __init__(self):
        self.orders = deque()
        self.guests = {}
        self.away = set()  # the ids of guests with no session
        self.held = False
        self.host = None
        self.farewells = {}  # what a closed room's page still has to tell
        bus.connect(self._post)

    def _post(self, topic, text):
        if topic == "room.order":
            self.orders.append(json.loads(text))

    def start_host(self, game, table=None, kept=None, recent=True, **setting):
        screen = Screen.of_host(Device(game, table=table))
        self.host = Phone(self, screen)
        room = kept and {"id": "room", "state": kept, "recent": recent}
        with screen.device.batching_redraws():
            setting = SiteInfo(**{"build": "1", "brokers": BROKERS} | setting)
            screen.add(HostPart.of(screen, setting)).reopen(room)
        self.flow()
        return self.host

    def open(self, game, table=None):
        return self.start_host(game, table).send("room.open")

    def reload_host(self, table):
        """The page comes back with `table`, and each guest gets a new session."""
        self.host.screen.close()
        self.orders.clear()
        self.held, present = False, [g for g in self.guests.values() if g.id not in self.away]
        for guest in present:
            self.drop(guest)
        self.start_host(table.game.id, table, self.host.kept)
        for guest in present:
            self.connect(guest)
        return self.host

    def visitor(self, earlier=None, build="1"):
        """A new device at the door, or an earlier one after a reload."""
        token, state = f"visit-{next(_numbers)}", earlier.kept if earlier else {}
        copy = earlier and self.event(earlier, "copy")
        details = {"token": token, "build": build, "brokers": BROKERS, "state": state}
        guest = Phone(self, GuestScreen(self.host.device.game.id, copy=copy, **details), token)
        guest.id, guest.kept = earlier.id if earlier else token, state
        self.guests[guest.id] = guest
        self.flow()
        return guest

    def knock(self, name, how="Ask to play", **options):
        return self.visitor(**options).send("room.name", value=name).click(how)

    def seat(self, name, answer):
        guest = self.knock(name, "Just watch" if answer == "Let them watch" else "Ask to play")
        self.host.click(answer)
        return guest

    def drop(self, guest):
        self.away.add(guest.id)
        self.event(guest, "left")
        self.event(self.host, "left", id=guest.id)
        self.flow()

    def connect(self, guest):
        self.away.discard(guest.id)
        self.event(guest, "brokers", online=BROKERS, unreachable=False)
        self.event(self.host, "joined", id=guest.id, code="1234")
        self.event(guest, "joined", code="1234")
        if guest.id in self.farewells:
            self.event(guest, "heard", message=self.farewells.pop(guest.id))
        self.flow()

    def event(self, device, event, **details):
        message = {"token": device.token, "event": event, **details}
        answer = json.loads(bus.receive("room.event", json.dumps(message)))
        assert "error" not in answer
        assert not device.failed
        return answer["value"]

    def flow(self):
        while self.orders and not self.held:
            self.step()

    def step(self):
        order = self.orders.popleft()
        guest = next((g for g in self.guests.values() if g.token == order["token"]), None)
        device, kind = guest or self.host, order["order"]
        if kind == "host":
            device.token = order["token"]
            self.event(device, "brokers", online=BROKERS, unreachable=False)
            self.event(device, "invitation", link="a link", code=None, sharing=False)
        if kind in ("host", "keep"):
            device.kept = order["state"]
        elif kind == "shelve":
            guest.stories[order["deal"]] = order["story"]
        elif kind == "tv":
            self.event(guest, "qr", code={"size": 1, "path": "M0 0h1v1H0"})
        elif kind == "stop":
            self.farewells |= order.get("farewells", {})
        elif kind == "join" and guest.id not in self.away:
            self.connect(guest)
        elif kind == "send" and guest and guest.id not in self.away:
            self.event(self.host, "heard", id=guest.id, message=order["message"])
        elif kind == "send" and not guest:
            for id, message in order["messages"]:
                if id not in self.away:
                    self.guests[id].received.append(message)
                    self.event(self.guests[id], "heard", message=message)
