"""Our five use nothing that a designer cannot: one of them, served as a site's own game."""

import re

import pytest
from playwright.sync_api import expect

from inglenook import GAMES
from inglenook.languages import reading_in, translate
from inglenook_apps.drawing.lookup import guide_for
from inglenook_site.builder import build
from support.browsing import go, ready, serving
from support.copied_game import COPY, MATCHES, copy_out, site_in
from support.rooming import press

OURS = "wine-dark-sea"
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="8"/></svg>'
LOOKS = 'manual = false\nlogo = "logo.svg"\ncolours.accent = ["#1f5f8b", "#8cc8f0"]\n'


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("copied")
    (folder / "logo.svg").write_text(LOGO, encoding="utf-8")
    (folder / "heap.py").write_text(MATCHES, encoding="utf-8")
    listed = copy_out(OURS, folder).replace("]", ', "heap.py"]', 1)
    with site_in(folder, listed + LOOKS) as settings:
        site = build(folder / "out", [COPY, "matches"], settings, lessons=True)
    assert not [name for name in site.files if OURS in name or "lessons/lite" in name]
    with serving(folder / "out") as server:
        yield server.url


def test_a_copy_of_one_of_ours_is_served_with_nothing_missing(new_visitor, url):
    page, guide = new_visitor(url).open(), guide_for(OURS)
    assert page.locator(".hero img").evaluate("(logo) => logo.decode().then(() => true)")
    play = page.get_by_role("link", name=re.compile("^Play ")).first
    expect(play).to_have_css("background-color", "rgb(31, 95, 139)")
    expect(page.get_by_text("Teach with them")).to_have_count(0)
    assert page.locator(".game .cover").first.locator("path").count() > 5

    play.click()
    press(ready(page), "Teach us", *["Next"] * len(guide.cards), "Just me and the computer")
    expect(page.locator(".guide")).to_be_visible()
    expect(page.locator("[data-guided]")).to_have_count(1)
    own_accent = "(shell) => getComputedStyle(shell).getPropertyValue('--accent')"
    assert "#1f5f8b" not in page.locator(".shell").evaluate(own_accent)
    for drawer in "Sheets", "Coach":
        page.locator(".dock").get_by_role("button", name=drawer).click()
        expect(page.locator(".drawer h2")).to_contain_text(drawer)
    press(page, "Menu")
    page.get_by_role("button", name=re.compile("^Lab ")).click()
    expect(ready(page).get_by_role("checkbox", name="As a table").first).to_be_visible()
    expect(page.get_by_text("Does a ruling matter?")).to_be_visible()

    page.go_back()
    press(ready(page), "Menu")
    page.get_by_role("button", name=re.compile("^Correct or end")).click()
    expect(page.get_by_role("heading", name="Hand over a character")).to_be_visible()
    press(page, "End the game here")
    page.evaluate("inglenook.ask('worker.idle')")
    expect(page.locator(".whose")).to_have_text("The game is over")
    page.reload()
    expect(ready(page).locator(".whose")).to_have_text("The game is over")

    page = new_visitor(url, locale="es").open()
    with reading_in("es"):
        blurb, card = translate(GAMES[OURS].blurb), translate(guide.cards[0].words)
    expect(page.locator(".game").first).to_contain_text(blurb)
    expect(go(page, f"{COPY}/learn").locator(".inglenook")).to_contain_text(card)


def test_a_game_that_brings_nothing_has_defaults(new_visitor, url):
    page = new_visitor(url).open("matches/learn")
    expect(page.get_by_text("This game has no guide. Here is how to play.")).to_be_visible()
    expect(page.locator(".page")).to_contain_text("Whoever takes it wins.")
    expect(page).to_have_url(re.compile("#/matches$"))
    expect(page.locator(".page h2")).to_have_css("accent-color", "rgb(31, 95, 139)")
    press(go(page, "matches/lab"), "Run")
    expect(page.get_by_text("The last match. Played 30 games under each setting.")).to_be_visible()
