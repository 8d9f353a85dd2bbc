"""Games that come and go as links and files."""

import json
import re

from playwright.sync_api import expect

import inglenook
from inglenook import links
from inglenook.basics import limits
from support.browsing import PHONE, go, ready
from support.keeping import (
    choose_file,
    database,
    downloaded,
    expect_moves,
    names,
    open_save,
    press,
    to_lobby,
    tool,
)
from support.long_game import long_hounds


def test_a_link_carries_a_game_to_another_device(new_visitor):
    table = long_hounds(60)
    sender = new_visitor(service_workers="block", permissions=["clipboard-read", "clipboard-write"])
    page = open_save(sender.open(), table)
    press(page, "Menu")
    press(page, "Share as a link")
    expect(page.get_by_text("This link holds every secret")).to_be_visible()
    press(page, "Copy the link")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == page.get_by_role("textbox", name="Link").input_value()
    assert link.startswith(f"{sender.url}#/hounds/link/1.")
    stored_address = page.url

    friend = new_visitor(service_workers="block", viewport=PHONE)
    page = friend.open("hounds")
    page.get_by_label("Player 1").fill("Our own")
    draft = None
    while "Our own" not in str(draft):
        draft = dict(database(page)["drafts"]).get("set-up hounds")
    page.goto(f"{link[:300]} \u200b{link[300:]}==).")
    expect_moves(page, 60)
    expect(page).to_have_url(re.compile("#/hounds/game/"))
    press(page, "Menu")
    assert downloaded(page, "Download a save") == table.save()

    to_lobby(page)
    page.get_by_placeholder("Or paste a link").fill(f"Look: <{link}>")
    page.keyboard.press("Enter")
    expect_moves(page, 60)
    to_lobby(page)
    expect(names(page)).to_have_count(1)
    name = names(page).inner_text()
    assert downloaded(page, tool(page, "Download", name)) == table.save()
    page.get_by_role("button", name=tool(page, "Copy", name), exact=True).dblclick()
    expect(names(page)).to_have_text([f"{name} (copy)", name])
    assert dict(database(page)["drafts"])["set-up hounds"] == draft

    page.goto(stored_address)
    expect(page.get_by_role("alert").first).to_contain_text("That game is not on this device")


def test_damaged_files_and_links_name_the_cause_and_change_nothing(new_visitor):
    table = long_hounds(60)
    page = new_visitor(service_workers="block").open()
    choose_file(page, table.save().replace("\n", "\r\n"), "utf-16")
    expect_moves(page, 60)
    address = ready(page).url
    to_lobby(page)
    expect(names(page)).to_have_count(1)
    before = database(page)

    save = json.loads(table.save())
    for text, cause in [
        ('{"name": "a-package"}', "not an Inglenook save"),
        (json.dumps(save | {"version": 99}), "newer Inglenook"),
        (" " * (limits.SAVE_BYTES + 1), "limit of 16 MB"),
    ]:
        choose_file(page, text)
        expect(page.locator("#keeping-refusal")).to_contain_text(cause)
        expect(page.locator("#keeping-refusal")).to_be_focused()
    page.evaluate("location.hash = '/dance/link/9.AAAA'")
    expect(page.locator("#keeping-refusal")).to_contain_text("This link comes from a newer")

    save["moves"][30]["digest"] = "00000000"
    choose_file(page, json.dumps(save))
    expect(page.get_by_text("Move 31 of 60 turns out differently")).to_be_visible()
    expect(page.get_by_role("heading", name="The story as it was saved")).to_be_visible()
    press(page, "Leave it")
    expect(page.get_by_role("button", name="Quick start")).to_be_visible()
    expect(page).to_have_url(re.compile("#/hounds$"))

    go(page, links.fragment(table)[2:-200])
    expect(page.get_by_text("This link is cut short, after move")).to_be_visible()
    assert database(page) == before
    press(page, "Go on after")
    expect(page).to_have_url(re.compile("#/hounds/game/"))
    assert page.url != address

    # A stored game that no longer replays is offered likewise, and is left as it is.
    page.evaluate(
        """(id) => new Promise((done) => {
            indexedDB.open("inglenook /some-repo/").onsuccess = ({ target }) => {
                const steps = target.result.transaction("steps", "readwrite").objectStore("steps");
                steps.put({ move: "{}", story: [] }, [id, 11]).onsuccess = () => done();
            };
        })""",
        address.rpartition("/")[2],
    )
    go(page, address.partition("#/")[2])
    press(page, "Go on after 10 moves")
    press(page, "Menu")
    assert inglenook.load(downloaded(page, "Download a save")).moves == table.moves[:10]
    to_lobby(page)
    expect(names(page)).to_have_count(3)
    expect(page.locator("#shelf li").last).to_contain_text("60 moves")
