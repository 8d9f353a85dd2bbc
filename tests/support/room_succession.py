"""A room whose hosts come and go, with no browser: this stands in for web/rooms/ and the broker.

Each direction between two devices is a queue of its own, so a host can die with any part of its
messages delivered.
"""

import json
from collections import defaultdict, deque
from itertools import count

import inglenook
from inglenook_apps.device.device import Device
from inglenook_apps.pages.screen import Screen
from inglenook_apps.widgets import Board
from inglenook_site.page import bus
from inglenook_site.page.rooms.channel import SiteInfo
from inglenook_site.page.rooms.guest.part import GuestScreen
from inglenook_site.page.rooms.host.part import HostPart
from inglenook_site.page.rooms.host.taking_over import host_screen
from support.room_pages import BROKERS
from support.screens import Clicker

KEYS = "the room's private key"
SITE = SiteInfo("1", BROKERS)
_numbers = count()


class Browser(Clicker):
    """One device, with what it stores. For speed, it is not drawn until a test reads it."""

    def __init__(self, network, id):
        self.network, self.id = network, id
        self.screen = self.token = self.backup = self.save = self.drafts = None
        self.kept, self.received = {}, []
        self.hosting, self.online = False, True
        self.session = None  # the host that it is a guest of

    def show(self, screen):
        self.board = None
        self.screen, self.device, self.part = screen, screen.device, screen.parts["room"]

    def close(self):
        if self.hosting:
            self.save = self.device.table and self.device.table.save()
            self.drafts = self.device.drafts.values
        self.token = None
        self.screen.close()

    @property
    def html(self):
        self.board = self.board or Board(self.screen)
        html = str(self.screen.update())
        self.network.flow()
        return html

    @property
    def seats(self):
        return self.device.connection.seats

    @property
    def rank(self):
        return self.kept["term"], self.id

    @property
    def undecided(self):
        return self.screen.parts["copy"].undecided

    def send(self, action, /, **arguments):
        self.screen.handle(action, arguments)
        assert not self.device.notice.failed
        self.network.flow()
        return self

    def ask(self, kind):
        return self.device.connection.frame(self.seats[0]).ask(kind)

    def play(self, kind, **fields):
        return self.send("forms.play", form=self.ask(kind).id, fields=fields)


class Network:
    def __init__(self, game, table=None):
        self.game, self.browsers = game, {}
        self.held = False  # messages wait for `deliver`
        self.wires = defaultdict(deque)  # by sender and receiver
        self.parcels = []  # a guest gets only the number of each
        self._orders, self._opening = deque(), None
        self.set_up_stored = None  # the last set-up forms that any page was told to store
        bus.connect(self._post)
        self.first = self.browsers["first"] = Browser(self, "first")
        self._show_host(self.first, Screen.of_host(Device(game, table=table)))
        self.first.send("room.open")

    @property
    def hosts(self):
        return [each for each in self.browsers.values() if each.hosting and each.online]

    def guest(self, name, seat=None, plays=False):
        [host], guest = self.hosts, Browser(self, name)
        self.browsers[name] = guest
        self._visit(guest)
        guest.send("room.name", value=name).send("room.join", plays=plays or bool(seat))
        if seat:
            host.send("room.seat", id=name, seats=[seat])
        else:
            host.send("room.admit", id=name, plays=plays)
        return guest

    def cut_off(self, browser):
        """Whatever is on its way to it or from it is lost."""
        browser.online = False
        for guest in self.browsers.values():
            if guest is browser or guest.session is browser:
                self._end_session(guest)
        self.flow()

    def reconnect(self, browser):
        browser.online = True
        self._meet()
        self.flow()

    def reload(self, browser):
        """It comes back with only what it had stored."""
        self.cut_off(browser)
        browser.close()
        if browser.hosting:
            screen = Screen.of_host(device := Device(self.game))
            if browser.save:
                device.begin(inglenook.load(browser.save), browser.drafts)
            self._show_host(browser, screen, {"id": "room", "state": browser.kept, "recent": True})
        else:
            self._visit(browser)
        self.flow()
        self.reconnect(browser)
        return browser

    def wait_half_a_minute(self):
        for guest in self.browsers.values():
            if guest.online and not (guest.hosting or guest.session):
                self.event(guest, "brokers", online=BROKERS)
                self.event(guest, "deserted", deserted=True)

    def event(self, browser, event, **details):
        message = json.dumps({"token": browser.token, "event": event, **details})
        answer = json.loads(bus.receive("room.event", message))
        assert "error" not in answer
        assert not browser.device.notice.failed
        return answer["value"]

    def flow(self):
        while self._obey() or (not self.held and self.deliver()):
            pass

    def deliver(self, choose=lambda wires: wires[0]):
        """Deliver one message. Returns False if none is on its way."""
        if not (wires := [wire for wire, queue in self.wires.items() if queue]):
            return False
        sender, receiver = wire = choose(wires)
        message = self.wires[wire].popleft()
        if receiver.hosting:
            opened = message | {"parcel": self._opened(message.get("parcel"))}
            self.event(receiver, "heard", id=sender.id, message=opened)
        else:
            receiver.received.append(message)
            self.event(receiver, "heard", message=message)
        while self._obey():
            pass
        return True

    def _sealed(self, backup):
        self.parcels.append(backup)
        return f"parcel {len(self.parcels) - 1}"

    def _opened(self, parcel):
        return self.parcels[int(parcel.split()[1])] if parcel else None

    def _show_host(self, browser, screen, stored=None):
        self._opening, browser.hosting = browser, True
        screen.add(HostPart.of(screen, SITE)).reopen(stored)
        browser.show(screen)

    def _visit(self, browser, copy=None):
        browser.token, browser.hosting = f"visit-{next(_numbers)}", False
        details = {"state": browser.kept, "copy": copy, "backup": browser.backup}
        browser.show(
            GuestScreen(self.game, token=browser.token, build="1", brokers=BROKERS, **details)
        )

    def _end_session(self, guest):
        host, guest.session = guest.session, None
        if host:
            self.wires[guest, host].clear()
            self.wires[host, guest].clear()
            self.event(guest, "left")
            if host.hosting:
                self.event(host, "left", id=guest.id)

    def _meet(self):
        """Hosts that can hear each other compare ranks, and guests find the highest."""
        if not (hosts := sorted((h for h in self.hosts if h.token), key=lambda h: h.rank)):
            return
        *others, best = hosts
        for other in others:
            self.event(other, "outranked", term=best.rank[0])
        for guest in self.browsers.values():
            free = guest.online and not guest.hosting and guest.session is not best
            if free and guest.part.session.joined:
                self._end_session(guest)
                guest.session = best
                self.event(guest, "brokers", online=BROKERS)
                self.event(guest, "deserted", deserted=False)
                self.event(best, "joined", id=guest.id, code="1234")
                self.event(guest, "joined", code="1234")

    def _post(self, topic, text):
        if topic == "room.order":
            self._orders.append(json.loads(text))
        elif topic == "keeping.set_up_drafted":
            self.set_up_stored = json.loads(text)

    def _obey(self):
        if not self._orders:
            return False
        order = self._orders.popleft()
        token, kind = order.pop("token"), order.pop("order")
        if kind == "host":
            self._opening.token = token
        browser = next((each for each in self.browsers.values() if each.token == token), None)
        if browser and (method := getattr(self, f"_on_{kind}", None)):
            method(browser, **order)
        return True

    def _on_host(self, host, state, game, inherited=None, id=None, keys=None):
        host.kept, host.backup = state, inherited or host.backup
        self.event(host, "keys", keys=KEYS, id=host.id, inherited=host.backup if id else None)
        self.event(host, "brokers", online=BROKERS)
        self.event(host, "invitation", link="a link", code=None, sharing=False)
        self._meet()

    def _on_keep(self, browser, state):
        browser.kept = state

    def _on_join(self, guest, lit):
        self._meet()

    def _on_stop(self, browser, **details):
        if not browser.hosting:
            while not self.held and self.deliver():  # a page lets its last messages leave
                pass
            self._end_session(browser)

    def _on_send(self, browser, message=None, messages=(), parcel=None):
        if message and browser.session:
            self.wires[browser, browser.session].append(message)
        sealed = parcel and self._sealed(parcel)
        for id, each in messages:
            if (guest := self.browsers[id]).session is browser:
                self.wires[browser, guest].append(
                    each | {"parcel": sealed} if "parcel" in each else each
                )

    def _on_back_up(self, guest, backup, receipt):
        guest.backup = backup
        self._on_send(guest, receipt)

    def _on_gather(self, deputy, keys, rank, guests):
        assert keys == KEYS
        outranked = any(host.rank > (rank["term"], rank["id"]) for host in self.hosts)
        others = (
            g for g in self.browsers.values() if g.online and not g.hosting and g is not deputy
        )
        parcels = [self._opened(guest.kept["parcel"]) for guest in others if guest.kept["parcel"]]
        self.event(deputy, "gathered", parcels=parcels, outranked=outranked)

    def _on_succeed(self, deputy, known_by, keys, details):
        self._end_session(deputy)
        deputy.close()
        self._opening, deputy.hosting = deputy, True
        stored = deputy.save and {"ticket": "earlier", "save": deputy.save}
        deputy.show(host_screen(SITE, stored=stored, keys=keys, **details))

    def _on_step_down(self, host, state, backup, copy):
        # Its last messages still leave, as a page's do when it stops.
        last = {wire: list(queue) for wire, queue in self.wires.items() if wire[0] is host}
        host.close()
        host.kept, host.backup = state | {"parcel": self._sealed(backup)}, backup
        self._visit(host, copy)
        for (_host, guest), messages in last.items():
            for message in messages:
                self.event(guest, "heard", message=message)
            if guest.session is host:
                self._end_session(guest)
