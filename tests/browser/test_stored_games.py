"""Never lose a game: reloads, killed tabs, two tabs, and storage that fails."""

import json
import re
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

import inglenook
from support.browsing import PHONE, go, quick_start, ready
from support.keeping import (
    database,
    downloaded,
    expect_moves,
    names,
    narrate,
    open_save,
    press,
    to_lobby,
    tool,
    words,
    write,
)
from support.long_game import long_hounds

FROZEN = Path(__file__).with_name("frozen_store.json")  # the first release's; never remade

WATCH_STORAGE = """
    window.puts = [];
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
        puts.push([this.name, String(key), JSON.stringify(value).length]);
        return put.call(this, value, key);
    };
    if (navigator.storage) navigator.storage.persist = async () => (window.askedToPersist = true);
"""
# Reloads in the very task that draws the next move.
RELOAD_ON_MOVE = """(shell) => new MutationObserver(() => location.reload())
    .observe(shell, { attributeFilter: ["data-moves"] })"""


@pytest.fixture
def visitor(new_visitor):
    return new_visitor(service_workers="block", viewport=PHONE)


def at_a_secret(moves):
    """A long game in which someone must choose from their hand."""
    tables = map(long_hounds, range(moves, moves + 50))
    return next(t for t in tables if any(ask.secret for ask in t.frame(t.waiting[0]).asks))


def test_a_reload_or_a_killed_tab_brings_back_moves_and_words_but_no_hand(visitor):
    visitor.context.add_init_script(WATCH_STORAGE)
    table = at_a_secret(300)
    moves = table.move_count
    page = open_save(visitor.open(), table)
    assert re.search(r"#/hounds/game/[0-9a-f]{12}$", page.url)
    page.wait_for_function("window.askedToPersist")

    write(page, "Land ho")
    page.wait_for_function("puts.at(-1)[0] === 'drafts'")
    page.evaluate("puts.length = 0")
    narrate(page, "Land ho!")
    # A write repeats what an unfinished one holds, so each record counts once, at its largest.
    puts = sorted(page.evaluate("puts"))
    sizes = {(store, key): size for store, key, size in puts}
    assert [store for store, _ in sizes].count("steps") == 1
    assert sum(sizes.values()) < 1500  # of a save of 30,000 bytes and more

    write(page, "A sail")
    page.locator(".shell").evaluate(RELOAD_ON_MOVE)
    with page.expect_event("load"):
        page.get_by_role("button", name="Add to the story").click()
    expect_moves(ready(page), moves + 2)

    press(page, "Undo")
    expect_moves(page, moves + 1)
    expect(words(page)).to_have_value("A sail")
    press(page, "Narrate")  # on a phone the drawer hides the step
    press(page, "I am")
    write(page, "Half a <thought> 🦜")
    press(page, "Help")
    address = page.url
    with suppress(Error):
        page.goto("chrome://crash")
    page = visitor.open(address)
    expect_moves(page, moves + 1)
    expect(words(page)).to_have_value("Half a <thought> 🦜")
    press(page, "Narrate")
    expect(page.get_by_text("Pass the device to")).to_be_visible()


def test_set_up_keeps_its_drafts_and_offers_the_last_game(visitor):
    page = visitor.open("dance")
    expect(page.get_by_role("button", name="Resume")).to_have_count(0)
    page.get_by_label("Player 1").fill("<i>Ann</i>")
    page.get_by_label("Seed").fill("half-ty")
    press(page, "Options")
    page.reload()
    expect(ready(page).get_by_label("Player 1")).to_have_value("<i>Ann</i>")
    expect(page.get_by_label("Seed")).to_have_value("half-ty")
    press(page, "Start game")
    narrate(page, "En garde")
    first = page.url

    press(page, "Menu")
    page.go_back()
    expect(page.locator(".shell")).to_have_attribute("data-screen", "play")
    assert page.url == first
    press(page, "Menu")
    press(page, "New game")
    expect(page).to_have_url(f"{visitor.url}#/dance")
    expect(page.locator(".banner")).to_contain_text("<i>Ann</i> and South")
    go(page, "hounds")
    expect(page.get_by_role("button", name="Resume")).to_have_count(0)
    go(page, "dance")
    expect(page.get_by_label("Player 1")).to_have_value("<i>Ann</i>")
    expect(page.get_by_label("Seed")).to_have_value("")
    page.get_by_role("button", name="Resume").click()
    expect_moves(page, 1)
    assert page.url == first

    # A save of another game, opened from this one's menu, is stored beside it.
    press(page, "Menu")
    press(page, "Open a save")
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": long_hounds(9).save().encode()}
    page.get_by_label("Choose a save file").set_input_files(file)
    expect_moves(page, 9)
    expect(page).to_have_url(re.compile("#/hounds/game/"))
    to_lobby(page)
    expect(names(page)).to_have_text(["Ada, Ben, Cleo and Dev", "<i>Ann</i> and South"])


def test_the_lobby_manages_released_games_before_python_is_up(visitor):
    held = []
    visitor.context.route("**/lib/core-*", lambda route: held.append(route))
    page = visitor.context.new_page()
    page.goto(f"{visitor.url}credits.html")
    page.evaluate(
        """(stores) => new Promise((done) => {
            const request = indexedDB.open("inglenook /some-repo/", 1);
            request.onupgradeneeded = () => Object.entries(stores).forEach(([name, rows]) => {
                const store = request.result.createObjectStore(name);
                for (const [key, value] of rows) store.put(value, key);
            });
            request.onsuccess = () => done(request.result.close());
        })""",
        json.loads(FROZEN.read_bytes()),
    )
    page.goto(visitor.url)
    expect(names(page)).to_have_text(["Zoë and Bo"])
    expect(page.locator("#shelf")).to_contain_text("DANCE · 3 moves")

    name = "<b>Friday</b> שלום"
    press(page, tool(page, "Rename", "Zoë and Bo"))
    expect(page.get_by_label("The game's name")).to_be_focused()
    page.keyboard.type(name)
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name=f"More: {name}")).to_be_focused()
    for count in 2, 3, 4:
        press(page, tool(page, "Copy", names(page).first.text_content()))
        expect(names(page).first).to_have_text(name + " (copy)" * (count - 1))
    expect(names(page)).to_have_count(3)
    press(page, "Show all 4")
    save = downloaded(page, tool(page, "Download", name))
    assert inglenook.load(save).move_count == 3
    assert "A first touch 🤺" in json.loads(save)["story"][-1]

    press(page, tool(page, "Delete", f"{name} (copy)"))
    expect(names(page)).to_have_count(3)
    press(page, tool(page, "Delete", name))
    expect(page.get_by_role("button", name=f"Undo: {name}", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    expect(names(page)).to_have_count(3)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    expect(page.locator("html")).to_have_attribute("data-state", "loading")
    assert len(database(page)["steps"]) == 3 * 4

    visitor.context.unroute("**/lib/core-*")
    page.reload()
    page.get_by_role("link", name=f"Resume: {name}", exact=True).click()
    expect_moves(ready(page), 3)
    expect(page.get_by_role("heading", name="Previously…")).to_be_visible()
    press(page, "Play on")
    press(page, "Narrate")
    expect(words(page)).to_have_value("And then")


def test_two_tabs_cannot_overwrite_each_other(visitor):
    table = inglenook.new("dance", ["Ann", "Bo"], "tabs")
    # A frozen tab hears no news from the others.
    visitor.context.add_init_script("""
        const listen = BroadcastChannel.prototype.addEventListener;
        BroadcastChannel.prototype.addEventListener = function (type, hear) {
            listen.call(this, type, (event) => window.deaf || hear(event));
        };
    """)
    first = open_save(visitor.open(), table)
    narrate(first, "One")
    second = visitor.open(first.url)
    expect(first.get_by_text("This game is open in another tab")).to_be_visible()
    expect(first.locator(".shell")).to_be_hidden()
    narrate(second, "Two")

    second.evaluate("window.deaf = true")
    press(first, "Play here instead")
    expect_moves(first, 2)
    narrate(first, "Three")
    write(second, "Stale")
    expect(second.get_by_text("This game is open in another tab")).to_be_visible()

    first.evaluate("window.deaf = true")
    press(second, "Play here instead")
    expect_moves(second, 3)
    narrate(second, "Four")
    first.get_by_role("button", name="Undo").click()
    expect(first.get_by_text("are in your games, as a copy")).to_be_visible()
    to_lobby(first)
    expect(names(first)).to_have_text(["Ann and Bo (other tab)", "Ann and Bo"])
    for text in "One", "Two", "Three", "Four":
        table.play("p1", "narrate", text=text)
    kept = downloaded(first, tool(first, "Download", "Ann and Bo"))
    assert json.loads(kept) == json.loads(table.save())

    second.evaluate("window.deaf = false")
    press(first, tool(first, "Delete", "Ann and Bo"))
    expect(second.get_by_text("This game was deleted")).to_be_visible()


def test_play_goes_on_when_storage_is_full_and_catches_up_when_it_is_not(visitor):
    page = visitor.context.new_page()
    origin = {"origin": visitor.url.removesuffix("/some-repo/")}
    devtools = visitor.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    page.goto(visitor.url)
    open_save(ready(page), long_hounds(20))
    warning = page.get_by_text("This game is not being saved")
    expect(page.locator(".banner")).to_contain_text("storage is full")
    narrate(page, "Still afloat")
    assert inglenook.load(downloaded(page, "Download a save")).move_count == 21
    assert database(page)["steps"] == []

    devtools.send("Storage.overrideQuotaForOrigin", origin)
    narrate(page, "Room again")
    expect(warning).to_have_count(0)
    assert len(database(page)["steps"]) == 23

    # The browser clears the site's data in the middle of the game.
    devtools.send("Storage.clearDataForOrigin", origin | {"storageTypes": "indexeddb"})
    narrate(page, "Evicted")
    page.reload()
    expect_moves(ready(page), 23)

    # With no room even to take the game over, it opens as a copy and the stored one is safe.
    go(page, "dance")
    before = database(page)
    page.evaluate("""() => {
        IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    page.go_back()
    expect_moves(page, 23)
    narrate(page, "Full again")
    expect(warning).to_be_visible()
    assert database(page) == before


def test_with_storage_refused_games_last_as_long_as_the_tab(visitor):
    visitor.context.add_init_script("""Object.defineProperty(window, "indexedDB", {
        get() { throw new DOMException("Denied", "SecurityError"); },
    });
    window.BroadcastChannel = function () { throw new DOMException("Denied", "SecurityError"); }""")
    page = quick_start(visitor.open("hounds"))
    expect(page.locator(".banner")).to_contain_text("does not let the site store anything")
    narrate(page, "No log book")
    moves = inglenook.load(downloaded(page, "Download a save")).move_count
    go(page, "dance")
    to_lobby(page)
    expect(page.locator("#shelf")).to_contain_text("Not saved.")
    page.get_by_role("link", name="Resume").click()
    expect_moves(page, moves)
    expect(page.get_by_text("This game is not being saved")).to_be_visible()

    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()

    # Even if Python stops for good, the game can be taken away.
    page.evaluate("inglenook.emit('python.failed', 'Python stopped')")
    assert inglenook.load(downloaded(page, "Download this game")).move_count == moves
