"""A room outlives its host: the deputy, taking over, handing over, and the host's return."""

import json
import os
from collections import Counter
from random import Random

import pytest

import inglenook
from inglenook.errors import IllegalMove
from inglenook_site.page import bus
from inglenook_site.page.rooms.host import backups
from support.room_succession import KEYS, Network

SEED = "driftwood-lantern"
KILLS = int(os.environ.get("INGLENOOK_KILLS", "2"))  # seeded games of each kind


@pytest.fixture(autouse=True)
def own_bus(monkeypatch):
    monkeypatch.setattr(bus, "_post", None)


@pytest.fixture
def net():
    return Network("hounds", inglenook.new("hounds", ["Hal", "Ana", "Ben"], SEED))


@pytest.fixture
def crew(net):
    """The host, its deputy and another guest."""
    ana, ben = net.guest("Ana", "p2"), net.guest("Ben", "p3")
    return net.first.click("Make Ana the deputy"), ana, ben


def tell(browser, text):
    return browser.play("narrate", text=text)


def told(browser):
    return [move.fields["text"] for move in browser.device.table.moves if move.kind == "narrate"]


def take_over(net, deputy):
    net.wait_half_a_minute()
    return deputy.click("Take over hosting")


def agree(net):
    """There is one host, and every device that is online shows its table."""
    [host] = net.hosts
    for browser in net.browsers.values():
        if browser.online:
            for seat in None, *browser.seats:
                assert browser.device.connection.frame(seat) == host.device.table.frame(seat)
    return host


def test_the_first_guest_brings_the_offer_and_both_are_warned(net):
    assert "deputy" not in net.first.text
    ana = net.guest("Ana", "p2")
    assert "a second device of yours. A deputy's device holds every secret too." in net.first.text
    net.first.click("Make Ana the deputy")
    assert "Choose a deputy" not in net.first.text
    assert "this device holds every secret too" in net.reload(ana).text
    assert "You are the deputy" not in net.reload(ana.click("All right")).text
    ben = net.guest("Ben", "p3").send("device.open_page", page="room")
    assert "Ana is the deputy, and that device holds every secret too." in ben.text


def test_a_host_who_wants_no_deputy_is_not_asked_again_and_sends_nothing_more(net):
    ana = net.guest("Ana", "p2")
    tell(net.first.click("Not now"), "On we go")
    assert "deputy" not in net.reload(net.first).text
    assert not net.parcels
    net.cut_off(net.first)
    net.wait_half_a_minute()
    assert "Take over" not in ana.text


def test_other_guests_get_neither_seed_nor_record_nor_keys(net, crew):
    host, ana, ben = crew
    watcher = net.guest("Telly")
    host.play("sail")
    net.cut_off(host)
    tell(take_over(net, ana), "Later")
    net.reload(host)
    secrets = SEED, KEYS, "digest", '"backup"'
    assert all(secret in json.dumps(ana.received) for secret in secrets)
    for guest in ben, watcher:
        held = json.dumps([guest.received, guest.kept, guest.backup])
        assert not [secret for secret in secrets if secret in held]
        assert "Take over" not in guest.text


def test_hidden_words_leave_the_deputy(net, crew):
    host, ana, _ = crew
    tell(host, "Zq1x")
    assert "Zq1x" in json.dumps(ana.backup)
    host.click("Story", "Edit", "Hal: Zq1x", "Hide")
    assert "Zq1x" not in json.dumps([ana.backup, ana.kept])
    net.cut_off(host)
    take_over(net, ana)
    assert "Zq1x" not in net.reload(host).click("Story").text
    assert not agree(net).undecided


def test_one_press_takes_over_with_seats_drafts_and_waiting_moves(net, crew):
    host, ana, ben = crew
    tell(host, "One")
    net.cut_off(host)
    assert "you can take over" in ana.text
    assert "Ana can take over" in ben.text
    assert not ana.send("room.take_over").hosting  # too soon
    tell(ana, "Two"), tell(ben, "Three")
    sail = ben.ask("sail").id
    for guest in ana, ben:
        guest.type(sail, "note", f"half a thought of {guest.id}")
    take_over(net, net.reload(ana))
    assert agree(net) is ana
    assert told(ana) == ["One", "Two", "Three"]
    assert (ana.seats, ben.seats) == (("p2",), ("p3",))
    for guest in ana, ben:
        assert guest.device.drafts.of(sail) == {"note": f"half a thought of {guest.id}"}
    assert "Ana is the host now." in ben.text
    assert "Make Ben the deputy" in ana.text


@pytest.mark.parametrize("reloads", [False, True])
def test_the_host_comes_back_as_a_guest_in_their_own_seat(net, crew, reloads):
    host, ana, ben = crew
    host.type(host.ask("narrate").id, "text", "half a tho")
    net.cut_off(host)
    take_over(net, ana)
    tell(ben, "Meanwhile")
    (net.reload if reloads else net.reconnect)(host)
    assert (agree(net), host.seats) == (ana, ("p1",))
    assert "You are the deputy" in host.text
    assert "Make Ben the deputy" not in ana.text
    host.play("narrate")
    assert told(ana) == ["Meanwhile", "half a tho"]


def test_moves_that_only_the_old_host_made_are_brought_in(net, crew):
    host, ana, ben = crew
    net.cut_off(host)
    tell(host, "Alone")
    net.reload(take_over(net, ana))
    net.reconnect(host)
    assert told(agree(net)) == ["Alone"]
    assert "took the game back" not in ben.text


def test_a_host_that_comes_back_does_not_undo_an_undo(net, crew):
    host, ana, _ = crew
    tell(host, "Oops")
    net.cut_off(host)
    take_over(net, ana).click("Undo")
    net.reload(host)
    assert told(agree(net)) == []
    assert not ana.undecided


@pytest.mark.parametrize("keep", ["ours", "theirs"])
def test_if_both_hosts_moved_the_table_is_asked_even_after_a_reload(net, crew, keep):
    host, ana, _ = crew
    net.cut_off(host)
    host.play("sail", narrator="p1")
    take_over(net, ana).play("sail", narrator="p2")
    net.reconnect(host)
    assert net.reload(ana).undecided
    ana.send("copy.settle", keep=keep)
    assert agree(net).device.table.moves[0].seat == {"ours": "p2", "theirs": "p1"}[keep]
    net.reload(ana)
    net.reload(host)
    assert not ana.undecided


def test_a_deputy_that_is_offline_holds_nothing_up_and_loses_nothing(net, crew):
    host, ana, ben = crew
    net.cut_off(ana)
    tell(host, "One"), tell(ben, "Two"), tell(host, "Oops")
    net.reload(host.click("Undo"))
    tell(ben, "Three")
    assert not ben.part.session.pending
    net.cut_off(host)
    net.reload(ben)
    take_over(net, net.reload(ana))
    assert told(agree(net)) == ["One", "Two", "Three"]


def test_a_guest_who_missed_the_takeover_brings_the_moves_later(net, crew):
    host, ana, ben = crew
    net.cut_off(ana)
    tell(host, "One"), tell(ben, "Two")
    net.cut_off(ben), net.cut_off(host), net.reconnect(ana)
    net.reload(take_over(net, ana))
    assert told(ana) == []
    net.reconnect(ben)
    assert told(agree(net)) == ["One", "Two"]


def test_moves_too_long_for_a_parcel_are_missed_until_the_host_returns(net, crew, monkeypatch):
    host, ana, ben = crew
    monkeypatch.setattr(backups, "_LONGEST_PARCEL", 10)
    net.cut_off(ana)
    tell(ben, "One")
    net.cut_off(host), net.reconnect(ana)
    take_over(net, ana)
    assert "lacks the latest moves" in ben.text
    net.reconnect(host)
    assert told(agree(net)) == ["One"]


def test_a_parcel_holds_only_what_the_deputy_has_not_stored(net, crew):
    host, _, _ = crew
    tell(host, "One"), tell(host, "Two")
    assert set(net.parcels[-1]["parts"]) == {"2"}


def test_hosting_is_handed_over_and_back(net, crew):
    host, ana, ben = crew
    tell(host, "One").send("device.pause", paused=True)
    net.held = True
    ben.send("device.pause", paused=False)
    host.send("device.pause", paused=False)
    tell(ben, "Two")
    host.send("device.open_page", page="room").click("Hand over hosting")
    net.held = False
    net.flow()
    assert (agree(net), told(ana)) == (ana, ["One", "Two"])
    assert "Choose a deputy" not in ana.text
    tell(host, "Three")
    ana.send("device.open_page", page="room").click("Hand over hosting")
    assert (agree(net), told(host)) == (host, ["One", "Two", "Three"])
    assert [each.seats for each in crew] == [("p1",), ("p2",), ("p3",)]


def test_hosting_is_not_handed_to_a_deputy_who_is_away(net, crew):
    host, ana, _ = crew
    net.cut_off(ana)
    assert "must be connected" in host.send("room.hand_over").text
    assert net.hosts == [host]


def test_the_new_host_chooses_the_next_deputy_who_takes_over_in_turn(net, crew):
    host, ana, ben = crew
    net.cut_off(host)
    tell(take_over(net, ana).click("Make Ben the deputy"), "One")
    net.cut_off(ana)
    tell(take_over(net, ben), "Two")
    net.reload(host), net.reload(ana)
    assert (agree(net), told(ben)) == (ben, ["One", "Two"])
    assert [each.seats for each in crew] == [("p1",), ("p2",), ("p3",)]
    assert host.backup is None


def test_a_host_who_returns_after_its_successor_has_gone_takes_over_again(net, crew):
    host, ana, ben = crew
    net.cut_off(host)
    tell(take_over(net, ana), "One"), tell(ben, "Two")
    net.cut_off(ana)
    assert not net.reload(host).hosting  # Ben's parcel shows that it was replaced
    take_over(net, host)
    net.reconnect(ana)
    assert (agree(net), told(host)) == (host, ["One", "Two"])


@pytest.mark.parametrize("how", ["dismissed", "changed", "resigned", "left", "removed", "closed"])
def test_a_former_deputy_deletes_its_secrets(net, crew, how):
    host, ana, ben = crew
    host.send("device.open_page", page="room")
    {
        "dismissed": lambda: host.click("Dismiss the deputy"),
        "changed": lambda: host.click("Make Ben the deputy"),
        "resigned": lambda: ana.click("Stop being the deputy"),
        "left": lambda: ana.send("room.leave"),
        "removed": lambda: host.click("Remove Ana"),
        "closed": lambda: host.send("room.close"),
    }[how]()
    assert ana.backup is None
    assert KEYS not in json.dumps(ana.kept)
    assert bool(ben.backup) == (how == "changed")
    assert ("Choose a deputy" in host.text) == (how in ("resigned", "left", "removed"))
    heard = len(ana.received)
    host.send("device.open_page").send("device.take", seat="p1").play("sail")
    assert "digest" not in json.dumps(ana.received[heard:])


def test_a_deputy_who_missed_their_dismissal_cannot_take_over(net, crew):
    host, ana, ben = crew
    net.cut_off(ana)
    host.send("room.appoint", id="Ben")
    net.cut_off(host), net.reconnect(ana)
    assert "no longer the deputy" in take_over(net, ana).text
    assert ana.backup is None
    take_over(net, ben)
    assert agree(net) is ben


def test_one_who_takes_over_unaware_of_their_dismissal_gives_way_to_the_host(net, crew):
    host, ana, ben = crew
    net.cut_off(ana)
    host.send("room.appoint")
    net.cut_off(ben), net.cut_off(host), net.reconnect(ana)
    tell(take_over(net, ana), "Unaware")
    net.reconnect(host)
    assert (agree(net), told(host), ana.backup) == (host, ["Unaware"], None)


def test_a_guest_whom_the_deputy_never_heard_of_asks_again(net, crew):
    host, ana, ben = crew
    net.cut_off(ana), net.cut_off(ben)
    late = net.guest("Cy")
    net.cut_off(late), net.cut_off(host), net.reconnect(ana)
    take_over(net, ana)
    net.reconnect(late)
    assert "Cy asks to watch" in ana.text


def test_the_hosts_second_device_takes_over_from_the_tv_and_plays_their_seat(net):
    ana, laptop = net.guest("Ana", "p2"), net.guest("Hal")
    net.first.send("room.hold", seat="p3", value="bot easy")
    laptop.send("room.show", tv=True)
    net.first.click("Make Hal the deputy")
    assert "holds every secret too" in laptop.text
    net.cut_off(net.first)
    take_over(net, laptop.click("All right")).click("Play them here")
    assert (agree(net).seats, ana.seats) == (("p1",), ("p2",))
    assert dict(laptop.device.table.bots) == {"p3": "easy"}


def test_a_room_changes_host_at_set_up_and_goes_on_to_another_game():
    net = Network("dance")
    host, ana = net.first, net.guest("Ana", plays=True)
    host.device.set_up.change(0, 0, "Hal")
    host.click("Make Ana the deputy")
    assert "You are the deputy" in ana.text
    net.cut_off(host)
    take_over(net, ana)
    assert "Hal" in json.dumps(net.set_up_stored)
    net.reload(host)
    ana.click("Start with Hal")
    assert (agree(net).device.table.setup.players, host.seats) == (("Hal", "Ana"), ("p1",))
    ana.device.begin(inglenook.new("hounds", ["Ana", "Hal"]))
    ana.send("room.hand_over")
    assert (agree(net).device.game.id, host.seats, ana.seats) == ("hounds", ("p2",), ("p1",))


def test_a_room_that_an_earlier_release_stored_opens_and_takes_a_deputy(net):
    host, ana = net.first, net.guest("Ana", "p2")
    room = "format", "table", "brokers", "deal", "epoch", "paused", "covered", "guests"
    host.kept = {name: host.kept[name] for name in room}
    ana.kept = {k: v for k, v in ana.kept.items() if k not in ("host", "parcel", "deputy")}
    for browser in host, ana:
        browser.online, browser.session = False, None
    net.reload(host), net.reload(ana)
    net.cut_off(host.click("Make Ana the deputy"))
    assert take_over(net, ana).seats == ("p2",)


class Evening:
    """Seeded play on every device, with messages delivered in any order."""

    def __init__(self, game, seed):
        self.rng, self.bot = Random(f"{game} {seed}"), inglenook.bot(game, "easy", seed)
        table = inglenook.new(game, seed=seed)
        self.net = Network(game, table)
        people = {seat.players: seat.id for seat in table.step(-1).seats}
        self.guests = [self.net.guest(f"G{seat}", seat) for seat in [*people.values()][1:4]]
        self.guests.append(self.net.guest("Laptop"))
        self.narrated, self.acknowledged = 0, []

    def play(self, steps):
        net, rng = self.net, self.rng
        net.held = True
        for _ in range(steps):
            if rng.random() < 0.75 and net.deliver(rng.choice):
                continue
            browser = rng.choice([each for each in net.browsers.values() if each.online])
            if browser.device.connection and browser.seats:
                self.move(browser, browser.device.connection.frame(rng.choice(browser.seats)))
                net.flow()
        net.held = False

    def move(self, browser, frame):
        if frame.asks and self.rng.random() < 0.8:
            kind, fields = self.bot.move(frame)
        elif self.rng.random() < 0.4:
            self.narrated += 1
            kind, fields = "narrate", {"text": f"Tale {self.narrated}."}
        else:
            return

        def made():
            if not browser.hosting:
                self.acknowledged.append((frame.seat, kind, fields.get("text")))

        try:
            browser.device.submit(frame.ask(kind), fields, made)
        except IllegalMove as error:
            assert "still on its way" in str(error)

    def check(self, table):
        made = Counter((move.seat, move.kind, move.fields.get("text")) for move in table.moves)
        tales = [move for move in self.acknowledged if move[1] == "narrate"]
        assert all(made[tale] for tale in tales)
        assert all(times == 1 for move, times in made.items() if move[1] == "narrate")


@pytest.mark.parametrize("seed", range(KILLS))
@pytest.mark.parametrize("game", inglenook.GAMES)
def test_the_host_dies_at_a_random_moment(game, seed):
    evening = Evening(game, seed)
    net, rng = evening.net, evening.rng
    seats = {browser: browser.seats for browser in net.browsers.values()}
    for _ in range(2):
        [host] = net.hosts
        deputy = rng.choice([each for each in net.browsers.values() if each is not host])
        host.send("room.appoint", id=deputy.id)
        evening.play(rng.randrange(60))
        net.held = True
        if rng.random() < 0.5:  # the deputy sleeps through the host's last moves
            net.cut_off(deputy)
            evening.play(rng.randrange(40))
            net.held = True
        net.cut_off(host)
        seen = max(
            g.device.public.moves for g in net.browsers.values() if g.seats and g is not host
        )
        before = host.device.table.moves[:seen]
        evening.play(rng.randrange(6))  # these moves wait
        (net.reload if rng.random() < 0.5 else net.reconnect)(deputy)
        net.wait_half_a_minute()
        deputy.send("room.take_over")
        assert agree(net) is deputy
        assert deputy.device.table.moves[:seen] == before
        assert not any(g.part.session.pending for g in net.browsers.values() if not g.hosting)
        evening.check(deputy.device.table)

        evening.play(rng.randrange(30))
        net.flow()
        (net.reload if rng.random() < 0.5 else net.reconnect)(host)
        if deputy.undecided:  # the host's last moves had reached nobody
            deputy.send("copy.settle", keep="ours")
        assert agree(net) is deputy
        evening.check(deputy.device.table)
        assert {browser: browser.seats for browser in net.browsers.values()} == seats
