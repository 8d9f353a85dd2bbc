"""Rooms between separate browser contexts, through a real broker on loopback."""

import re
import shutil
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

import inglenook
from inglenook.games.hounds.state.values import by_suit, total
from support.brokers import Broker, Tap, free_port
from support.browsing import DESK, PHONE, go, ready, serving
from support.keeping import names, open_save
from support.playing import drawer, moves_made, press_on
from support.room_faults import Party, asleep, through_every_fault
from support.room_secrets import (
    hidden_from,
    the_broker_saw_no_words,
    the_guest_could_read_no_secret,
)
from support.rooming import answered, at_move, button, chip, let_in, open_room, press

SEED = "driftwood-lantern-4"
CREW = ("Halcyon", "Anastasia", "Benedikt")
TALE = "The kraken hums a lullaby"


@pytest.fixture(scope="module")
def own_broker():
    with Broker() as broker:
        yield broker


@pytest.fixture(scope="module")
def room_site(build_site, own_broker):
    with serving(build_site(settings={"brokers": [own_broker.url]})) as server:
        yield server


@pytest.fixture
def broker(own_broker):
    own_broker.start()  # a test that failed may have left it stopped
    return own_broker


@pytest.fixture
def device(new_visitor, room_site, broker):
    def make(viewport=PHONE, **options):
        visitor = new_visitor(room_site.url, viewport=viewport, reduced_motion="reduce", **options)
        visitor.context.add_init_script(path=Path(__file__).parents[1] / "rooms" / "faults.js")
        visitor.expect_errors(r"WebSocket connection to 'ws://127\.0\.0\.1")
        return visitor

    return make


def downloaded(page, name):
    with page.expect_download() as download:
        press(page, name)
    return Path(download.value.path())


def dance_tap(page, table, seat):
    action = ("advance", "evade", "jest")[(table.move_count // 2 + 2 * (seat == "p2")) % 3]
    button(page, action.title()).click()
    table.play(seat, "dance", action=action)


def dance_check(page, table, seat):
    shown = page.get_by_role("meter").evaluate_all("all => all.map(m => +m.ariaValueNow)")
    stats = [dancer.stats for dancer in table.frame().view.dancers]
    assert [tuple(shown[0::2]), tuple(shown[1::2])] == stats
    sealed = not table.over and seat not in table.waiting
    expect(page.get_by_text("Your choice is sealed")).to_have_count(int(sealed))


def test_dance_between_two_devices(device, broker):
    host, fetched = device(DESK).open("dance"), []
    host.on("request", lambda request: fetched.append(request.url))
    press(host, "Play on several devices")
    expect(host.locator(".page")).to_contain_text(f"through 127.0.0.1:{broker.port}")
    expect(host.locator(".page")).to_contain_text("Rooms need an HTTPS site. This one is on local")
    assert host.evaluate("faults.opened") == []
    press(host, "Open a room")
    link = host.get_by_label("Link to the room").input_value()
    expect(host.get_by_role("img", name="QR code of the link")).to_be_visible()
    assert [url for url in fetched if "/lib/mqtt-" in url]

    with asleep(host):  # while the link is pasted into a chat
        guest = device().open(f"{link}).")
        expect(guest.locator(".room-door")).to_contain_text(f"through 127.0.0.1:{broker.port}")
        assert guest.evaluate("faults.opened") == []
        guest.get_by_label("Your name").fill("Ana")
        press(guest, "Ask to play")
        expect(guest.get_by_text("The host is not connected.")).to_be_visible()
    code = guest.locator(".room-digits").inner_text()
    expect(host.locator(".room-request")).to_contain_text(f"Their screen shows {code}.")
    press(host, "Let them play", "Start with Ana")

    table = inglenook.new("dance", ["North", "Ana"])
    party = Party(table, {"p1": host, "p2": guest}, dance_tap, dance_check)
    party.agree()
    party.tap("p2")
    party.agree()
    press(guest, "Undo")
    press(host, "Allow the undo")
    table.undo()
    party.agree()
    press(guest, "Pause")
    press(host, "Everyone is ready")
    with Tap(broker) as tap:
        through_every_fault(party, broker, tap)
    while not table.over:
        party.tap(table.waiting[0])
        party.agree()

    press(host, "Menu")
    with host.expect_download() as download:
        button(host, "Download a save", exact=False).first.click()
    saved = inglenook.load(Path(download.value.path()).read_bytes())  # its seed words the story
    assert saved.moves == table.moves
    host.close()
    expect(guest.get_by_text("The host is not connected.")).to_be_visible()
    go(guest, "")
    guest.reload()
    ready(guest).get_by_role("link", name="Back to the room").click()
    press(guest, "Story")
    assert downloaded(guest, "Download as Markdown").read_text(encoding="utf-8") == saved.story()


def test_the_deputy_takes_over_from_a_dead_host_who_comes_back_as_a_guest(device, broker):
    table, phone = inglenook.new("dance", ["Hal", "Ana"], SEED), device()
    host = open_save(phone.open(), table)
    link = open_room(host)
    ana = let_in(host, device().open(link), "Ana", "Seat as Ana")
    laptop = let_in(host, device(DESK).open(link), "Laptop", "Let them watch")
    expect(host.get_by_text("A deputy's device holds every secret too.").first).to_be_visible()
    press(host, "Make Laptop the deputy", "Back to the game")
    expect(laptop.get_by_text("this device holds every secret too")).to_be_visible()
    party = Party(table, {"p1": host, "p2": ana}, dance_tap, dance_check)

    # The deputy hears nothing of the last round, so only Ana's parcel holds it.
    laptop.evaluate("faults.deaf = true")
    for seat in "p2", "p1":
        party.tap(seat)
        at_move(table.move_count, host, ana)
    host.evaluate("faults.kill()")
    host.close()
    with drawer(ana, "narrate"):
        ana.get_by_role("textbox", name="What happens?").fill(TALE)
    party.tap("p2")
    laptop.reload()
    expect(ready(laptop).get_by_text("After half a minute, you can take over.")).to_be_visible()
    at_move(0, laptop)
    laptop.evaluate("faults.ahead = 30_000")
    button(laptop, "Take over hosting").click()
    expect(ana.get_by_text("Laptop is the host now.")).to_be_visible()
    at_move(3, laptop, ana)
    press(ana, "Narrate", "Add to the story")
    table.play("p2", "narrate", text=TALE)
    laptop.reload()
    at_move(4, ready(laptop), ana)

    party.pages["p1"] = host = phone.open(link)
    expect(host.get_by_text("You are the deputy")).to_be_visible()
    party.tap("p1")
    at_move(5, host, ana, laptop)
    for seat, page in party.pages.items():
        dance_check(page, table, seat)
    assert SEED not in ana.evaluate("JSON.stringify(localStorage)")

    laptop.locator(".room-strip").click()
    button(laptop, "Hand over hosting").click()
    expect(ana.get_by_text("Hal is the host now.")).to_be_visible()
    party.tap("p2")
    at_move(6, host, ana, laptop)
    expect(names(go(host, ""))).to_have_count(1)


def hounds_tap(page, table, seat):
    frame = table.frame(seat)
    view, kinds = frame.view, [ask.kind for ask in frame.asks]
    if "respond" in kinds:
        cards = max(by_suit(view.hand).values(), key=total)
        if total(cards) >= view.challenge.rating:
            for card in cards:
                page.locator(f'.held:has([data-card="{card}"]) input').check()
                answered(page)
            page.locator(".moves [type=submit]").first.click()
            return table.play(seat, "respond", cards=list(cards))
    more = bool(view.challenge and view.challenge.queue[1:])
    moves = {
        "sail": ("Set sail", {}),
        "draw": ("Draw a twist", {"new_scene": False} if view.scene else {}),
        "tell": ("Pass the telling on", {}),
        "aim": ("The whole crew", {"targets": list(table.seats), "volunteer": False}),
        "fail": ("Fail and keep it", {"hand": "keep"}) if more else ("Fail", {"hand": "ask"}),
        "die": ("Go out with a bang", {}),
        "swap": ("Swap for 3 new cards", {"swap": True}),
    }
    kind = next(kind for kind in kinds if kind in moves)
    button(page, moves[kind][0]).click()
    return table.play(seat, kind, **moves[kind][1])


def hounds_check(page, table, seat):
    # The ending takes the place of the hand, which is then only among the sheets.
    with drawer(page, "sheets") if table.over else nullcontext():
        cards = page.locator("[data-card]").evaluate_all("all => all.map(c => c.dataset.card)")
    assert set(cards) >= set(table.frame(seat).view.hand)
    assert not hidden_from(seat, table, -1).intersection(cards)


def test_hounds_among_three_and_a_spectator(device, broker, tmp_path):
    table = inglenook.new("hounds", CREW, SEED)
    with Tap(broker) as tap:
        host = device(DESK).open("hounds")
        press(host, "Remove seat 4")
        for number, name in enumerate(CREW, 1):
            host.get_by_label(f"Player {number}", exact=True).fill(name)
            host.get_by_label(f"Who plays seat {number}").select_option(index=0)
            answered(host)
        host.get_by_label("Seed").fill(SEED)
        press(host, "Start game")
        link = open_room(host)
        pages = {"p1": host}
        for seat, name in zip(("p2", "p3", None), (*CREW[1:], "Television"), strict=True):
            answer = f"Seat as {name}" if seat else "Let them watch"
            pages[seat] = let_in(host, device().open(link), name, answer)
        press(host, "Back to the game")
        party = Party(table, pages, hounds_tap, hounds_check)
        party.agree()
        expect(pages[None].locator(".moves button")).to_have_count(0)

        another_move_leaves_draft_caret_and_cards(party)
        through_every_fault(party, broker, tap)
        end_the_adventure(party)
        for page in pages.values():
            expect(page.locator(".whose")).to_have_text("The game is over")
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    the_broker_saw_no_words(tap.packets, table, link, TALE)
    the_guest_could_read_no_secret(tap.packets, table, link, TALE, party.guest, tmp_path)


def end_the_adventure(party):
    table = party.table
    while not table.frame(seat := table.waiting[0]).ask("finale"):
        party.tap(seat)
        party.agree()
    press(party.pages[seat], "Call the finale", "End the adventure")
    table.play(seat, "finale")
    while not table.over:
        party.tap(table.waiting[0])
        party.agree()


def another_move_leaves_draft_caret_and_cards(party):
    table, guest = party.table, party.guest
    party.play()
    while not table.frame("p2").ask("respond"):
        party.tap("p2")
        party.agree()
        party.play()
    card = guest.locator(".held input").first
    card.check()
    press(guest, "Narrate")
    words = guest.get_by_role("textbox", name="What happens?")
    words.press_sequentially(TALE.replace("hums ", ""))
    for _ in "a lullaby":
        words.press("ArrowLeft")

    other = party.pages["p3"]
    press(other, "Narrate")
    other.get_by_role("textbox", name="What happens?").fill("A gull interrupts")
    press(other, "Add to the story")
    table.play("p3", "narrate", text="A gull interrupts")
    party.agree()

    guest.keyboard.type("hums ")
    expect(words).to_have_value(TALE)
    expect(card).to_be_checked()
    press(guest, "Add to the story")
    table.play("p2", "narrate", text=TALE)
    party.agree()
    expect(party.pages[None].locator(".recent")).to_contain_text(TALE)
    with drawer(guest, "narrate"):
        expect(words).to_have_value("")
    expect(card).to_be_checked()
    card.uncheck()  # only now: on a phone, a drawer hides the hand


def press_key(page, control):
    control.press("Space")
    answered(page)


def test_a_few_moves_of_each_other_game_and_passing_the_table_on(device):
    host, guest, rng = device(DESK).open(), device().open(), Random(1)
    for game in ("dulse", "wine-dark-sea", "dust-devils"):
        go(host, game).get_by_label("Seed").fill("rooms")
        link = open_room(host)
        let_in(host, go(guest, link.partition("#/")[2]), "Ana", "Let them play")
        press(host, "Start with Ana")
        made = {host: 0, guest: 0}
        while min(made.values()) < 2:
            at_move(moves_made(host), guest)
            asked = [page for page in made if page.locator(".moves.yours, .hand-over").count()]
            page = min(asked, key=made.get)
            press_on(page, rng, partial(press_key, page))
            made[page] += 1
            assert sum(made.values()) < 40
        at_move(moves_made(host), guest)

    host.locator(".room-strip").click()
    moves = moves_made(host)
    press(host, "Make Ana the deputy")
    button(host, "Hand over hosting").click()
    expect(host.get_by_text("Ana is the host now.")).to_be_visible()
    expect(guest.get_by_text("You are the host now.")).to_be_visible()
    at_move(moves, host, guest)
    guest.locator(".room-strip").click()
    press(guest, "End the room", "Close the room")
    expect(host.get_by_text("The host has closed the room.")).to_be_visible()


def test_no_broker_another_broker_another_tab_and_another_version(
    device, room_site, tmp_path, monkeypatch
):
    host = device(DESK).open("dance")
    press(host, "Start game", "Play on several devices", "Use another broker")
    silent = f"ws://127.0.0.1:{free_port()}"
    host.get_by_label("Broker's address").fill(silent)
    press(host, "Open a room")
    expect(host.get_by_role("alert")).to_contain_text("No broker is in reach", timeout=15_000)
    press(host, "Back", "I am North", "Jest", "Play on several devices")
    at_move(1, host)

    with Broker("aedes") as first, Broker() as second:
        host.get_by_label("Broker's address").fill(f"{silent} {first.url} {second.url}")
        press(host, "Open a room")
        link, phone = host.get_by_label("Link to the room").input_value(), device()
        guest = phone.open(link)
        expect(guest.locator(".room-door")).to_contain_text(f"127.0.0.1:{second.port}")
        second.stop()
        let_in(host, guest, "Ana", "Seat as South")
        second.start()
        first.stop()
        press(guest, "Touch")
        at_move(2, host, guest)

        index = shutil.copytree(room_site.folder, tmp_path / "newer") / "index.html"
        index.write_bytes(index.read_bytes().replace(b'"build": "', b'"build": "newer-'))
        monkeypatch.setattr(room_site, "folder", index.parent)
        newer = phone.open(link)
        expect(guest.get_by_text("This room is open in another tab")).to_be_visible()
        for page in (host, newer):
            expect(page.get_by_text(re.compile("different versions? of the site"))).to_be_visible()
        press(guest, "Play here instead")
        press(guest, "Evade")
        at_move(3, host, guest)

        press(host, "Remove Ana")
        expect(guest.get_by_text("The host has closed the door to this device.")).to_be_visible()
        expect(chip(guest, "Ana")).to_have_count(0)

    guest.goto(link[:-60])
    expect(guest.locator("#cause")).to_contain_text("damaged or cut short")


def test_plain_http_explains_that_rooms_need_https(device, room_site):
    plain = "http://games.test/"
    visitor = device(allow=(plain,))

    def from_the_site(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace(plain, room_site.url)))

    visitor.context.route(f"{plain}**", from_the_site)
    page = visitor.open(f"{plain}#/dance")
    press(page, "Play on several devices")
    expect(page.locator(".page")).to_contain_text("Rooms need an HTTPS site. This one is on plain")
    expect(button(page, "Open a room")).to_have_count(0)
    page.goto(f"{plain}#/dance/room/AAAA")
    expect(page.locator("#cause")).to_contain_text("Rooms need an HTTPS site")


def test_a_watcher_is_the_tv_hears_of_the_closing_late_and_keeps_the_story(device):
    table = inglenook.selfplay("dance", seed=SEED)
    table.play("p1", "narrate", text=TALE)
    host = open_save(device(DESK).open(), table)
    watcher = let_in(host, device(DESK).open(open_room(host)), "Telly", "Let them watch")
    press(watcher, "Menu")
    button(watcher, "Show on a TV", exact=False).click()
    expect(watcher.locator(".tv").get_by_role("img", name="QR code")).to_be_visible()
    expect(watcher.locator(".tv")).to_contain_text(TALE)
    link = watcher.url
    watcher.goto("about:blank")
    expect(host.get_by_text("Away", exact=True)).to_be_visible()
    press(host, "End the room", "Close the room")
    watcher.goto(link)
    expect(watcher.get_by_text("The host has closed the room.")).to_be_visible()
    press(go(watcher, ""), "Read: North and South")
    expect(watcher.frame_locator("#story-reader iframe").get_by_text(TALE)).to_be_visible()
    watcher.go_back()
    expect(watcher.locator("#story-reader")).to_be_hidden()
    expect(watcher.locator("#stories")).to_be_visible()
