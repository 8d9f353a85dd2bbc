"""What a room says about brokers and sleeping screens, and which seat it offers first."""

import re

import pytest

import inglenook
from support.room_pages import BROKERS, Pages


@pytest.fixture
def pages():
    return Pages()


def cut_off(pages, device, cause, unreachable=False):
    pages.event(device, "brokers", online=[], unreachable=unreachable, causes={BROKERS[0]: cause})
    return device.text


@pytest.mark.parametrize(
    ("cause", "words"),
    [
        ("subscription", "127.0.0.1:1 refused the subscription"),
        ("connection", "127.0.0.1:1 refused the connection"),
        ("permission", "choose Allow"),
        ("blocked", "allow that in the site's settings"),
    ],
)
def test_host_and_guest_are_told_why_a_broker_is_out_of_reach(pages, cause, words):
    host, guest = pages.open("dance"), pages.knock("Ana")
    pages.drop(guest)
    for device in host, guest:
        assert words in cut_off(pages, device, cause)
        assert words in cut_off(pages, device, cause, unreachable=True)
        assert "no answer" not in device.text


@pytest.mark.parametrize(("cause", "stays_open"), [("permission", True), ("subscription", False)])
def test_a_new_room_waits_for_as_long_as_the_browser_asks(pages, cause, stays_open):
    host = pages.start_host("dance")
    pages.held = True
    host.send("room.open")
    host.token = pages.orders[0]["token"]
    cut_off(pages, host, cause, unreachable=True)
    assert ("You can play on this device" not in host.text) == stays_open


def test_a_host_whose_screen_may_sleep_is_warned(pages):
    host = pages.open("dance")
    for held in False, True, False:
        pages.event(host, "wake_lock", held=held)
        assert ("Auto-Lock" in host.text) != held
    assert "Auto-Lock" not in host.click("Dismiss").text


def first_answer(host):
    return re.search(r"shows 1234\..*?(Seat as|Add as|Let them) (\w+?)(?=[A-Z ])", host.text)[2]


@pytest.mark.parametrize("suffix", ["", "m"])
@pytest.mark.parametrize("start", ["Quick start", "everyone on one device"])
@pytest.mark.parametrize("game", inglenook.GAMES)
def test_a_strangers_first_button_is_no_seat_of_the_hosts(pages, game, start, suffix):
    if start == "Quick start":
        host = pages.start_host(game).click(start).send("room.open")
    else:
        host = pages.open(game, inglenook.new(game))
    own = [host.device.public.name(seat) for seat in host.device.connection.seats]
    pages.knock(own[0] + suffix if suffix else "Zed")
    assert first_answer(host) not in own


def test_a_friend_is_offered_the_seat_with_their_name_unless_it_is_the_hosts_last(pages):
    host = pages.open("dance", inglenook.new("dance", ["Ada", "Ben"]))
    pages.knock("Ada Byron")
    assert first_answer(host) == "Ada"
    host.click("Seat as Ada")
    pages.knock("Ben")
    assert "Let them watchSeat as Ben (your own seat)" in host.text
