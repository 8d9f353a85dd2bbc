"""A short run in Firefox and in WebKitGTK, which has Safari's engine."""

import json

import pytest
from selenium.webdriver import Keys

import inglenook
from support.brokers import Broker, behind_tls
from support.browsing import serving
from support.other_browsers import firefox, webkit
from support.programs import needed
from support.rooming import at_move, press


@pytest.fixture(scope="module", params=[firefox, webkit])
def tab(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as tab:
        yield tab


@pytest.fixture(scope="module")
def wss_site(build_site):
    tls = needed("rooms over WSS", "stunnel4", "stunnel"), needed("rooms over WSS", "openssl")
    with (
        Broker() as broker,
        behind_tls(broker, *tls) as address,
        serving(build_site(["dance"], {"brokers": [address]})) as server,
    ):
        yield server.url


def test_each_game_plays_and_the_last_survives_a_reload_and_downloads(tab, site_url, site_folder):
    files = json.loads((site_folder / "files.json").read_bytes())["files"].values()
    games = [game for game in inglenook.GAMES if any(file["group"] == game for file in files)]
    tab.open(site_url)
    for game in games:
        tab.go(game).press("Quick start").press_on().press_on()
    moves = tab.moves_made()

    assert tab.reload().moves_made() == moves
    table = inglenook.load(tab.press("Menu").download("Download a save"))
    assert (table.game.id, table.move_count) == (games[-1], moves)


def test_a_lab_follows_its_slider(tab, site_url):
    def figures():
        return tab.find("table").get_property("textContent")

    tab.open(f"{site_url}#/dance/lab")
    tab.find("input[type=checkbox]").send_keys(Keys.SPACE)  # shows the figures
    before = figures()
    tab.find("[role=slider], input[type=range]").send_keys(Keys.HOME)
    tab.until(lambda: figures() != before, "new figures")


def test_a_guest_plays_with_a_host_in_chromium_over_wss(tab, wss_site, new_visitor):
    host = new_visitor(wss_site, ignore_https_errors=True).open("dance")
    press(host, "Play on several devices", "Open a room")
    tab.open(host.get_by_label("Link to the room").input_value())
    tab.find("input", "Your name").send_keys("Ana")
    tab.press("Ask to play")
    press(host, "Let them play", "Start with Ana")

    tab.press("Advance")
    at_move(1, host)
    press(host, "Evade")
    tab.find("[data-moves='2']")


def test_firefox_plays_with_cookies_blocked(site_url, tmp_path):
    with firefox(tmp_path, {"network.cookie.cookieBehavior": 2}) as tab:
        tab.open(f"{site_url}#/dance")
        assert not tab.driver.execute_script("return navigator.cookieEnabled")
        moves = tab.press("Quick start").press_on().moves_made()
        assert inglenook.load(tab.press("Menu").download("Download a save")).move_count == moves
