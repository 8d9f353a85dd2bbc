"""Play by post between two browsers, with no broker."""

import re

from playwright.sync_api import expect

from support.browsing import PHONE, ready
from support.keeping import choose_file, expect_moves, names, narrate, press, to_lobby

SHARE_SHEET = """
    navigator.canShare = () => true;
    navigator.share = async ({ text }) => void (window.shared = text);
"""


def dance(page, action):
    page.locator(".moves").get_by_role("button", name=action).click()
    expect(page.locator(".inglenook[data-busy]")).to_have_count(0)


def copied_turn(page):
    press(page, "Send my turn")
    expect(page.get_by_text("Paste it into your chat")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def link_in(message):
    return message.splitlines()[-1]


def test_two_people_play_by_post_and_settle_a_fork(new_visitor):
    options = {"service_workers": "block", "viewport": PHONE}
    north = new_visitor(permissions=["clipboard-read", "clipboard-write"], **options).open("dance")
    for label in "Play by post", "Start by post", "I am North":
        press(north, label)
    dance(north, "Advance")
    first = copied_turn(north)
    assert first.startswith("DANCE: the next move is for South.")
    to_lobby(north)
    expect(north.locator("#shelf .mark")).to_have_text("Waiting for South")

    friend = new_visitor(**options)
    friend.context.add_init_script(SHARE_SHEET)
    south = friend.open(link_in(first))
    for label in "I am South", "Play on":
        press(south, label)
    dance(south, "Jest")
    dance(south, "Breathe")
    press(south, "Send my turn")
    expect(south.get_by_text("Sent. Open the next link")).to_be_visible()
    reply = south.evaluate("window.shared")

    north.goto(link_in(reply))
    expect(north.get_by_role("heading", name="Since you last looked")).to_be_visible()
    press(north, "Play on")
    to_lobby(north)
    expect(north.locator("#shelf .mark")).to_have_text("Your move")
    north.reload()
    choose_file(ready(north), first)
    expect(north.get_by_text("That is an older copy of this game")).to_be_visible()
    expect_moves(north, 3)
    expect(north).to_have_url(re.compile("#/dance/game/"))

    press(south, "Undo")
    dance(south, "Retreat")
    narrate(south, "On second thoughts")
    press(south, "Send my turn")
    expect(south.get_by_text("Sent. Open the next link")).to_be_visible()
    north.goto(link_in(south.evaluate("window.shared")))
    expect(north.locator(".ways")).to_contain_text("On second thoughts")
    press(north, "Take this one")
    expect_moves(north, 4)
    to_lobby(north)
    expect(names(north)).to_have_text(["North and South", "North and South (set aside)"])
    north.get_by_role("link", name="set aside").click()
    expect_moves(north, 3)
