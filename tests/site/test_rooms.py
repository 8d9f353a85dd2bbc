"""Hosts and guests through their screens, with the pages and the broker left out."""

import pytest

import inglenook
from inglenook.basics.names import name_key
from inglenook_site.builder import BuildError, build
from inglenook_site.page import bus
from inglenook_site.page.rooms.host import room as rooms
from support.room_pages import BROKERS, Pages


@pytest.fixture
def pages(monkeypatch):
    monkeypatch.setattr(bus, "_post", None)
    return Pages()


@pytest.fixture
def bout(pages):
    table = inglenook.new("dance", ["Hal", "Ana"], "bout")
    return table, pages.open("dance", table), pages.seat("Ana", "Seat as Ana")


def crew(**setup):
    return inglenook.new("hounds", ["Hal", "Ana", "Ben", "Cy"], "crew", **setup)


def test_nobody_is_contacted_until_a_room_is_opened_or_joined(pages):
    pages.held = True
    host = pages.start_host("dance").click("Play on several devices")
    guest = pages.visitor()
    for screen in (host, guest):
        assert "127.0.0.1:1" in screen.text
        assert "whole game, with all its secrets" in screen.text
    assert not pages.orders


def test_a_guest_learns_nothing_until_the_host_lets_them_in(pages):
    host = pages.open("hounds", crew())
    guest = pages.knock("<b>Eve</b>")
    assert "<b>Eve</b> asks to play. Their screen shows 1234." in host.text
    assert "1234" in guest.text
    host.play("sail")
    move = {"do": "pause", "id": "1", "paused": True}
    pages.event(host, "heard", id=guest.id, message=move)
    assert not host.device.connection.paused
    host.click("Turn away")
    assert "closed the door" in guest.text
    assert [set(message) for message in guest.received] == [{"room"}, {"room"}]
    assert not any(message["room"]["devices"] for message in guest.received)


def test_guests_who_come_before_the_game_play_under_their_own_names(pages):
    host = pages.open("hounds")
    ana, ben = (pages.seat(name, "Let them play") for name in ("Ana", "Ana"))
    screen = pages.seat("TV", "Let them watch")
    assert "You are in" in ana.text
    host.click("Start with Ana and Ana 2")
    assert host.device.table.setup.players[1:] == ("Ana", "Ana 2")
    held = [each.device.connection.seats for each in (host, ana, ben, screen)]
    assert held == [("p1",), ("p2",), ("p3",), ()]


def test_the_room_goes_on_to_the_next_game(pages, bout):
    _, host, ana = bout
    ana.play("narrate", text="First bout").type(ana.ask("narrate").id, "text", "stale")
    host.send("device.leave")
    assert "setting up a new game" in ana.text
    assert "First bout" in ana.text
    host.device.begin(inglenook.new("hounds", ["Ana", "Hal"]))
    pages.flow()
    assert (ana.device.game.id, ana.device.connection.seats) == ("hounds", ("p1",))
    assert ana.device.drafts.values == {}
    host.device.begin(inglenook.new("hounds", ["Xi", "Yo"]))
    pages.flow()
    assert ana.device.connection.seats == ()
    assert "Ana has no seat yet" in host.text


def test_people_sharing_devices_guests_and_bots_mix(pages):
    table = inglenook.new("hounds", list("ABCDEF"), "mix", bots={"p5": "easy", "p6": "easy"})
    host = pages.open("hounds", table)
    guest = pages.seat("Ana", "Seat as F")
    host.send("room.hold", seat="p3", value=f"guest {guest.id}")
    assert dict(table.bots) == {"p5": "easy"}
    assert (host.device.connection.seats, guest.device.connection.seats) == (
        ("p1", "p2", "p4"),
        ("p3", "p6"),
    )
    assert guest.device.hand_over.holder is None

    guest.play("sail", narrator="p6")
    assert table.waiting == ("p6",)
    guest.send("device.take", seat="p6").play("narrate", text="Mine")
    assert guest.device.hand_over.own("p6") == table.frame("p6")
    host.send("room.hold", seat="p6", value="bot easy")
    assert guest.device.connection.seats == ("p3",)
    assert table.moves[2].seat == "p6"


def test_a_shared_guest_device_is_put_down_only_when_the_host_answers(pages):
    host = pages.open("dance", inglenook.new("dance"))
    guest = pages.seat("Pair", "Seat as South")
    host.send("room.hold", seat="p1", value=f"guest {guest.id}")
    guest.click("I am North")
    pages.held = True
    guest.play("dance", action="jest")
    assert guest.device.hand_over.holder == "p1"
    pages.held = False
    pages.flow()
    assert "Pass the device to South" in guest.text


def test_a_slow_move_shows_as_on_its_way_and_keeps_its_draft(pages, bout):
    table, _, ana = bout
    form = ana.ask("narrate").id
    pages.held = True
    ana.type(form, "text", "A bow.").play("narrate")
    pages.event(ana, "waited")
    assert "Your move is on its way." in ana.text
    assert ana.device.drafts.of(form) == {"text": "A bow."}
    assert "still on its way" in ana.play("narrate").text
    pages.held = False
    pages.flow()
    assert table.move_count == 1
    assert "Your move is on its way." not in ana.text
    assert ana.device.drafts.of(form) == {}


def test_refusals_are_shown_and_lose_no_draft(pages, bout):
    table, _, ana = bout
    assert "Write something first." in ana.play("narrate", text=" ").text  # by the host
    ana.type(ana.ask("narrate").id, "text", "x" * 10_001).play("narrate")
    assert "over the limit of 10,000" in ana.text  # before it is sent
    assert len(ana.device.drafts.of(ana.ask("narrate").id)["text"]) == 10_001
    assert table.move_count == 0


@pytest.mark.parametrize("reload", ["", "stored", "not stored"])
@pytest.mark.parametrize("arrived", [False, True])
def test_a_move_in_flight_applies_exactly_once(pages, bout, arrived, reload):
    table, _, ana = bout
    before = table.save()
    pages.held = True
    ana.play("narrate", text="Once")
    while arrived and "messages" not in pages.orders[0]:
        pages.step()
    assert table.move_count == arrived
    pages.orders.clear()
    pages.held = False
    if reload:
        table = inglenook.load(table.save() if reload == "stored" else before)
        pages.reload_host(table)
    else:
        pages.drop(ana)
        pages.connect(ana)
    assert [move.fields["text"] for move in table.moves] == ["Once"]
    assert ana.device.hand_over.frame() == table.frame("p2")
    assert not ana.device.notice.words
    assert not ana.screen.parts["room"].session.pending


def test_a_late_move_does_not_land_on_the_same_ask_after_an_undo(pages, bout):
    table, host, ana = bout
    host.play("dance", action="jest")
    pages.drop(ana)
    ana.play("dance", action="touch")
    assert "waits for the host" in ana.text
    host.click("Undo")
    table = inglenook.load(table.save())
    pages.reload_host(table)
    pages.connect(ana)
    assert table.move_count == 0
    assert "before your move arrived" in ana.text


def test_a_guest_asks_for_an_undo_and_the_host_decides(pages, bout):
    table, host, ana = bout
    assert "no move to take back" in ana.click("Undo").text
    ana.play("dance", action="touch").click("Undo")
    host.click("Play on")
    assert "without the undo" in ana.text
    host.play("dance", action="jest")
    ana.click("Undo")
    assert "takes back 2 moves" in host.text
    host.click("Allow the undo")
    assert table.move_count == 2  # past a reveal, so the table is asked
    host.click("Everyone agrees")
    assert "copy" in ana.received[-1]
    assert ana.device.hand_over.frame() == table.frame("p2")
    assert "past a reveal" in ana.text


def test_a_pause_reaches_everyone_and_names_nobody(pages, bout):
    table, host, ana = bout
    screen = pages.seat("TV", "Let them watch")
    host.click("Pause")
    by_host = screen.received[-1], screen.html
    ana.click("Everyone is ready").click("Pause")
    assert (screen.received[-1], screen.html) == by_host
    assert "Let's pause" in pages.reload_host(inglenook.load(table.save())).text
    screen.click("Everyone is ready")
    assert not any("Let's pause" in each.text for each in (pages.host, ana, screen))


def test_without_the_host_a_guest_still_pauses_and_keeps_the_story(pages, bout):
    table, host, ana = bout
    host.play("narrate", text="The lamps go out.")
    pages.drop(ana)
    assert "The table waits for Ana, who is not connected." in host.text
    assert "The host is not connected." in ana.text
    ana.type(ana.ask("narrate").id, "text", "half a tho")
    pages.flow()
    ana = pages.visitor(ana)
    ana.click("Story", "Download as Markdown")
    assert ana.browser_commands[-1]["text"] == table.story()
    assert "Let's pause" in ana.click("Pause").text
    pages.connect(ana)
    assert "Let's pause" in host.text
    assert ana.device.drafts.of(ana.ask("narrate").id) == {"text": "half a tho"}


def test_a_seat_is_handed_to_a_new_device(pages):
    table = crew()
    host, old = pages.open("hounds", table), pages.seat("Ana", "Seat as Ana")
    pages.drop(old)
    new = pages.seat("Ana", "Seat as Ana (instead of Ana)")
    assert new.device.hand_over.frame() == table.frame("p2")
    pages.connect(old)
    assert old.device.connection.seats == ()
    old.send("device.open_page", page="room").click("Ask for Ben")
    host.click("Give the seat")
    assert old.device.hand_over.frame() == table.frame("p3")


@pytest.mark.parametrize("asleep", [False, True])
def test_a_removed_guest_is_told_and_hears_no_more(pages, bout, asleep):
    _, host, ana = bout
    if asleep:
        pages.drop(ana)
    host.send("device.open_page", page="room").click("Remove Ana")
    if asleep:
        pages.connect(ana)
    assert "closed the door" in ana.text
    heard = len(ana.received)
    host.play("narrate", text="Later")
    assert len(ana.received) == heard
    assert (host.device.connection.seats, ana.device.connection.seats) == (("p1", "p2"), ())


def test_a_seat_left_to_a_screen_with_none_stays_covered(pages):
    table = inglenook.new("hounds", ["Ana", "Ben"])
    host = pages.open("hounds", table)
    pages.seat("Ana", "Seat as Ana")
    pages.seat("Ben", "Seat as Ben").send("room.leave")
    for screen in (host, pages.reload_host(inglenook.load(table.save()))):
        assert screen.device.connection.seats == ("p2",)
        assert screen.frame.seat is None
    assert screen.send("device.take", seat="p2").frame.seat == "p2"


def test_closing_the_room_brings_every_seat_back(pages, bout):
    _, host, ana = bout
    host.send("device.open_page", page="room").click("End the room", "Close the room")
    assert "The host has closed the room. The story so far is still here." in ana.text
    assert "Pass the device" in host.text


def test_different_versions_are_told_so_and_keep_their_seats(pages, bout):
    table, host, ana = bout
    ana = pages.visitor(ana, build="2")
    assert "different version" in ana.text
    assert "different version of the site from Ana" in host.text
    assert [set(message) for message in ana.received] == [{"room"}]
    assert pages.visitor(ana).device.hand_over.frame() == table.frame("p2")


def test_an_old_room_waits_to_be_asked_and_another_tables_is_ignored(pages, bout):
    table, host, _ = bout
    other = pages.start_host("dance", inglenook.new("dance", ["Hal", "Ana"]), host.kept)
    assert other.screen.parts["room"].room is None
    later = pages.start_host("dance", table.fork(), host.kept, recent=False)
    assert later.screen.parts["room"].room is None
    assert later.click("Open its room again", "Open the room").device.connection.seats == ("p1",)


def test_a_room_that_loses_its_brokers_offers_one_device(pages, bout):
    _, host, ana = bout
    for device in (host, ana):
        pages.event(device, "brokers", online=[], unreachable=True)
        assert "No broker is in reach: no answer from 127.0.0.1:1." in device.text
    assert host.click("Go on with one device").device.connection.seats == ("p1", "p2")


@pytest.mark.parametrize(("reach", "opens"), [("local", True), ("http", False), ("https", True)])
def test_the_dialog_says_when_a_phone_could_not_join(pages, reach, opens):
    host = pages.start_host("dance", reach=reach).click("Play on several devices")
    assert ("Rooms need an HTTPS site" in host.text) == (reach != "https")
    assert ("Open a room" in host.text) == opens


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("broker.example", "not a broker's address"),
        ("https://broker.example", "not a broker's address"),
        ("wss://broker.example:port", "not a broker's address"),
        ("ws://broker.example", "Use wss://"),
        (" ".join(BROKERS * 5), "at most 4"),
    ],
)
def test_a_bad_broker_is_refused_with_its_cause(pages, typed, cause):
    host = pages.start_host("dance").send("room.brokers", value=typed).send("room.open")
    assert cause in host.device.notice.words
    assert not host.token


def test_a_site_with_a_bad_broker_is_not_built(tmp_path):
    with pytest.raises(BuildError, match=r"The setting brokers is wrong.*mqtt://broker"):
        build(tmp_path, settings={"brokers": ["mqtt://broker.example"]})


def test_a_full_room_says_so(pages, bout, monkeypatch):
    monkeypatch.setattr(rooms, "MOST_GUESTS", 1)
    pages.seat("TV", "Let them watch")
    assert "at most 1 guests" in pages.host.text


def test_nonsense_and_moves_for_other_seats_change_nothing(pages, bout):
    table, host, ana = bout
    ask, epoch = table.frame("p2").ask("dance"), ana.screen.parts["room"].session.status.epoch
    good = {"do": "move", "id": "1", "epoch": epoch, "seat": "p2", "kind": "dance", "ask": ask.id}
    good["fields"] = {"action": "jest"}
    messages = [good | {key: odd} for key in good for odd in (None, [], {"a": 1}, 1.5, "x" * 99)]
    messages += [{}, good | {"seat": "p1", "ask": "p1/dance/1"}, good | {"do": "hello"}]
    messages += [good | {"do": "wish", "seat": odd} for odd in (None, [], "p2", "p9")]
    before = table.save(), host.html
    for message in messages:
        pages.event(host, "heard", id=ana.id, message=message)
        pages.flow()
    assert (table.save(), host.html) == before
    pages.event(host, "heard", id=ana.id, message=good)
    assert table.move_count == 1


def test_a_guest_keeps_the_last_story_and_may_finish_reading_it(pages, bout):
    table, host, guest = bout
    table.play("p1", "narrate", text="The last bow.")
    guest.send("device.open_page", page="story")
    host.device.begin(inglenook.new("hounds", ["Hal", "Ana", "Ben"], "next"))
    pages.flow()
    assert "The last bow." in guest.text
    assert "The last bow." in guest.stories[1]["page"]
    host.send("device.pause", paused=True)
    assert guest.device.paused
    host.send("device.pause", paused=False)
    guest.click("Go to it")
    assert (guest.device.game.id, guest.device.connection.seats) == ("hounds", ("p2",))


def test_a_move_that_waits_for_the_host_outlives_a_reload(pages, bout):
    table, _, guest = bout
    pages.drop(guest)
    guest.type(guest.ask("narrate").id, "text", "While you slept")
    guest.play("narrate", text="While you slept")
    guest = pages.visitor(guest)
    assert "Your move waits for the host." in guest.text
    for _ in range(2):
        pages.connect(guest)
    assert table.story().count("While you slept") == 1
    assert not guest.device.drafts.of(guest.ask("narrate").id)
    assert not guest.kept["asked"]


@pytest.mark.parametrize("heard", [True, False])
def test_a_guests_pause_outlives_a_reload_with_the_host_away(pages, bout, heard):
    _, host, guest = bout
    if not heard:
        pages.drop(guest)
    guest.send("device.pause", paused=True)
    pages.drop(guest)
    guest = pages.visitor(guest)
    assert guest.device.paused
    pages.connect(guest)
    assert host.device.paused


@pytest.mark.parametrize(("answer", "moves"), [("Keep playing", 2), ("Everyone agrees", 0)])
def test_a_guest_hears_how_the_second_question_about_an_undo_ended(bout, answer, moves):
    table, host, guest = bout
    guest.play("dance", action="advance")
    host.play("dance", action="advance")
    guest.send("room.undo")
    host.click("Allow the undo", answer)
    assert table.move_count == moves
    assert ("without the undo" in guest.text) == bool(moves)
    assert "asks to undo" not in host.text


def test_a_guest_who_was_away_hears_that_the_room_closed(pages, bout):
    _, host, guest = bout
    pages.drop(guest)
    host.send("room.close")
    assert "seat is kept" not in guest.text
    pages.connect(guest)
    assert "The host has closed the room." in guest.text


def test_someone_turned_away_is_not_heard_again_until_the_host_relents(pages):
    table = crew()
    pages.open("hounds", table)
    guest = pages.knock("Eve")
    pages.host.click("Turn away")
    host = pages.reload_host(table)
    guest.click("Ask to play")
    assert "Eve asks" not in host.text
    host.send("device.open_page", page="room").click("Let them ask again")
    guest.click("Ask to play")
    assert "Eve asks" in host.text


def test_names_that_read_alike_are_told_apart_and_quick_start_seats_them(pages):
    host = pages.open("hounds")
    guests = [pages.seat(name, "Let them play") for name in ("Zo\u00eb", "ZOE\u0308", "\u3164")]
    host.send("device.open_page").click("Quick start")
    held = [[g.device.public.name(seat) for seat in g.device.connection.seats] for g in guests]
    assert [[name_key(name) for name in each] for each in held] == [["zoë"], ["zoë 2"], ["a guest"]]


@pytest.mark.parametrize("way", ["device.play_again", "device.leave"])
@pytest.mark.parametrize("game", inglenook.GAMES)
def test_quick_start_gives_no_guests_seat_to_the_computer(pages, game, way):
    host = pages.open(game, inglenook.new(game))
    guest = pages.seat("Gil", "Seat as")
    held = guest.device.connection.seats
    host.send(way).click("Quick start")
    assert guest.device.connection.seats == held != ()


def test_a_watcher_can_be_the_tv_even_after_a_reload(pages):
    host = pages.open("hounds", crew())
    watcher = pages.seat("Telly", "Let them watch").send("device.open_page", page="menu")
    watcher = pages.visitor(watcher.click("Show on a TV"))
    assert 'data-screen="tv"' in watcher.html
    assert "QR code of the link" in watcher.html
    assert host.ask("sail").prompt in watcher.text
    host.send("device.pause", paused=True)
    assert "Let's pause" in watcher.text
    assert 'data-screen="tv"' not in watcher.click("Everyone is ready", "Usual view").html


def test_a_pause_shows_every_guest_what_the_group_leaves_out(pages):
    host = pages.open("dance")
    guest = pages.seat("Ana", "Let them play")
    host.type(host.device.set_up.leaving_out.id, "text", "Spiders").click("Start with Ana")
    assert "Spiders" in guest.send("device.pause", paused=True).text


def test_a_guest_who_takes_the_computers_seat_chooses_for_themselves(pages):
    pages.open("dance", inglenook.new("dance", ["Hal", "Ana"], "bout", bots={"p2": "easy"}))
    assert pages.seat("Ana", "Seat as Ana").ask("dance")
