"""A party of browsers at one table, and each thing that can go wrong for it."""

from contextlib import contextmanager
from random import Random

from playwright.sync_api import expect

from support.browsing import ready
from support.rooming import at_move, chip


class Party:
    """The test plays `table` alongside, and every device must agree with it after each fault.

    `tap(page, table, seat)` clicks a seat's next move and makes it at `table` too.
    `check(page, table, seat)` looks at one device; the seat is None for a watcher.
    """

    def __init__(self, table, pages, tap, check):
        self.table, self.pages = table, pages
        self.host, self.guest = pages["p1"], pages["p2"]
        self._tap, self._check = tap, check

    def agree(self):
        at_move(self.table.move_count, *self.pages.values())
        for seat, page in self.pages.items():
            expect(page.locator(".room-pending, .notice.refusal")).to_have_count(0)
            expect(
                page.locator(".room-chip[data-state=connected], .room-chip[data-state='to move']")
            ).to_have_count(len(self.pages))
            self._check(page, self.table, seat)

    def tap(self, seat):
        self._tap(self.pages[seat], self.table, seat)

    def play(self, until="p2"):
        """Play on until the table waits for a seat."""
        while until not in self.table.waiting:
            self.tap(self.table.waiting[0])
            at_move(self.table.move_count, *self.pages.values())


@contextmanager
def asleep(page):
    """No script runs, and the page wakes to sockets that lead nowhere."""
    page.evaluate("faults.kill()")
    session = page.context.new_cdp_session(page)
    session.send("Debugger.enable")
    session.send("Debugger.pause")
    yield
    session.send("Debugger.disable")
    session.detach()


def guest_sleeps(party, **_):
    name = party.table.setup.players[1]
    with asleep(party.guest):
        for page in party.pages.values():
            if page is not party.guest:
                expect(chip(page, name)).to_have_attribute("data-state", "away")
                expect(page.get_by_text(f"waits for {name}, who is not connected")).to_be_visible()
    party.agree()
    party.tap("p2")


def host_sleeps(party, **_):
    with asleep(party.host):
        party.tap("p2")
        expect(party.guest.locator(".room-pending")).to_be_visible()
        expect(party.guest.get_by_text("The host is not connected.")).to_be_visible()


def host_reloads(party, **_):
    """The move arrives but its answer does not, so the guest sends it again after the reload."""
    party.guest.evaluate("faults.deaf = true")
    party.tap("p2")
    at_move(party.table.move_count, party.host)
    expect(party.guest.locator(".room-pending")).to_be_visible()
    party.host.reload()
    party.guest.evaluate("faults.deaf = false")
    ready(party.host)


def guest_reloads(party, **_):
    party.guest.reload()
    ready(party.guest)
    party.agree()
    party.tap("p2")


def broker_restarts(party, broker, **_):
    broker.stop()
    party.tap("p2")
    expect(party.guest.locator(".room-pending")).to_be_visible()
    broker.start()


def messages_come_twice_and_out_of_order(party, **_):
    for page in party.pages.values():
        page.evaluate("faults.shuffling = true")
    party.tap("p2")
    party.agree()
    party.play(until="p1")
    party.tap("p1")
    party.agree()
    for page in party.pages.values():
        page.evaluate("faults.shuffling = false")


def everything_is_replayed_among_noise(party, tap, **_):
    rng, packets = Random(1), list(tap.packets[-300:])
    for topic in {topic for topic, _ in packets}:
        packets += [(topic, rng.randbytes(size)) for size in (0, 3, 300_000, *[540] * 30)]
    rng.shuffle(packets)
    tap.publish(packets[::2])
    party.tap("p2")
    tap.publish(packets[1::2])


FAULTS = (
    guest_sleeps,
    host_sleeps,
    host_reloads,
    guest_reloads,
    broker_restarts,
    messages_come_twice_and_out_of_order,
    everything_is_replayed_among_noise,
)


def through_every_fault(party, broker, tap):
    for fault in FAULTS:
        party.play()
        fault(party, broker=broker, tap=tap)
        party.agree()
