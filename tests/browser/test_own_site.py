"""The site that `inglenook init` starts, with a second game that draws its own board."""

import pytest
from playwright.sync_api import expect

from inglenook_site.builder import build
from inglenook_site.builder.inputs.settings import read_settings
from support.brokers import Broker
from support.browsing import go, quick_start, ready, serving
from support.keeping import expect_moves
from support.own_site import edit, own_folder
from support.rooming import press


@pytest.fixture(scope="module")
def broker():
    with Broker() as running:
        yield running


@pytest.fixture(scope="module")
def own_url(tmp_path_factory, broker):
    with own_folder(tmp_path_factory.mktemp("ours")) as folder:
        edit(folder / "inglenook.toml", '"dance"]', '"matches.py"]')
        edit(folder / "inglenook.toml", "tagline", f'brokers = ["{broker.url}"]\ntagline')
        with (folder / "matches.py").open("a", encoding="utf-8") as game:
            game.write("\nimport numpy as np\n\nTHREE = int(np.arange(3).sum())\n")
        settings = read_settings(folder / "inglenook.toml")
        build(folder / "out", ["chestnuts", "matches"], settings, lessons=False)
    with serving(folder / "out") as server:
        yield server.url


def test_a_pack_starts_an_own_game_that_is_kept_and_works_offline(new_visitor, own_url):
    visitor = new_visitor(own_url, service_workers="allow")
    page = visitor.open()
    expect(page.get_by_role("link", name="Lab")).to_have_count(1)  # Matches has nothing to vary
    page.get_by_role("link", name="Play A long night").click()
    expect(page.get_by_text("The choices for A long night are filled in.")).to_be_visible()
    cards = quick_start(page).locator(".playing-card")
    expect(cards).to_have_count(8)
    cards.first.click()
    expect(cards).to_have_count(7)
    press(page, "Undo")
    expect(cards).to_have_count(8)

    page.locator("html[data-offline]:not([data-checking])").wait_for(state="attached")
    visitor.context.set_offline(True)
    visitor.expect_errors("ERR_INTERNET_DISCONNECTED")
    page.evaluate("inglenook.ask('worker.idle')")
    page.reload()
    assert ready(page).evaluate("inglenook.ask('worker.report')")["restored"]
    again = "import matches; int(matches.np.arange(matches.THREE + 1).sum())"
    assert page.workers[-1].evaluate("(code) => pyodide.runPython(code)", again) == 6
    for left in range(8, 0, -1):
        expect(cards).to_have_count(left)
        cards.first.click()
    expect(page.locator(".standings li")).to_have_count(3)
    press(page, "Read the story")
    expect(page.locator(".drawer")).to_contain_text("The game goes to")
    go(page, "chestnuts/pack/long-night")
    expect(quick_start(page).locator(".playing-card")).to_have_count(8)


def test_an_own_board_is_drawn_for_its_host_a_guest_and_the_tv(new_visitor, own_url):
    host = new_visitor(own_url).open("matches")
    press(host, "Play on several devices", "Open a room")
    guest = new_visitor(own_url).open(host.get_by_label("Link to the room").input_value())
    guest.get_by_label("Your name").fill("Ana")
    press(guest, "Ask to play")
    press(host, "Let them play", "Start with Ana", "Take 3")
    press(guest, "Take 2")
    expect_moves(host, 2)
    press(host, "Menu")
    with host.expect_popup() as opened:
        host.get_by_role("button", name="Show on a TV").click()
    for page in guest, ready(opened.value):
        expect(page.locator(".match")).to_have_count(8)
        expect(page.locator(".match").first).to_have_css("width", "8px")
