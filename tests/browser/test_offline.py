"""The service worker: one visit is enough, and versions and sites never mix."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from inglenook import GAMES
from support.browsing import PATIENCE, go, quick_start, ready, serving
from support.keeping import expect_moves, names, narrate, press, to_lobby
from support.network import Network


@pytest.fixture
def network():
    return Network()


def listing(folder):
    return json.loads((folder / "offline.json").read_bytes())


def games_in(folder):
    return [game for game in GAMES if any(folder.glob(f"lib/{game}-*.pack"))]


def stocked(page):
    """Wait until the page has had an answer from the worker."""
    page.locator("html[data-offline]:not([data-checking])").wait_for(state="attached")
    return page.locator("html").get_attribute("data-offline")


def look_for_update(page):
    page.evaluate("dispatchEvent(new Event('online'))")
    return stocked(page)


def build_of(page):
    return json.loads(page.locator("#site").text_content())["build"]


def builds_kept(page):
    keys = page.evaluate("caches.keys()")
    return {key.split()[-1] for key in keys if key.startswith("inglenook-build ")}


def test_after_one_visit_every_game_works_with_the_network_off(new_visitor, site_folder, network):
    with serving(site_folder, handler=network.handler) as server:
        visitor = new_visitor(server.url, service_workers="allow")
        # Nothing that can wait shares the line with the first start.
        visitor.context.add_init_script("""
            const workers = (window === top && navigator.serviceWorker) || {};
            const { register } = workers;
            workers.register = function (...given) {
                window.registeredWhen = document.documentElement.dataset.state;
                return register.apply(this, given);
            };
        """)
        page = visitor.open("dance")
        assert stocked(page) == "ready"
        assert page.evaluate("registeredWhen") == "ready"

        devtools = visitor.context.new_cdp_session(page)
        errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}
        assert not devtools.send("Page.getAppManifest")["errors"]

        network.cut(page)
        narrate(quick_start(go(page, "hounds")), "In the tab of the first visit")
        [worker] = page.workers
        assert worker.evaluate("pyodide.runPython('import tomllib; 1')") == 1  # a spare module
        page.close()

        page = visitor.open(f"{server.url}?from=chat#/")
        expect(page.get_by_text("Every game now works offline")).to_be_visible(timeout=PATIENCE)
        expect(names(page)).to_have_count(1)
        for game in games_in(site_folder):
            narrate(quick_start(go(page, game)), "With no network")
            go(page, f"{game}/lab").get_by_role("checkbox", name="As a table").first.check()
            expect(page.locator("#lab table").first).to_be_visible()
        to_lobby(page)
        page.get_by_role("link", name="Credits and licences").click()
        expect(page.get_by_role("heading", name="Credits and licences")).to_be_visible()


def test_an_update_is_whole_and_waits_for_a_yes(
    new_visitor, site_folder, build_site, network, tmp_path
):
    new = build_site(["dance"], {"title": "Second"})
    old_build, new_build = listing(site_folder)["build"], listing(new)["build"]
    pack = next(path for path in listing(new)["files"] if path.startswith("lib/inglenook-"))
    with serving(site_folder, handler=network.handler) as server:
        visitor = new_visitor(server.url, service_workers="allow")
        page = quick_start(visitor.open("dance"))
        narrate(page, "Before the update")
        address, moves = page.url, page.locator(".shell").get_attribute("data-moves")
        assert stocked(page) == "ready"
        offer = page.get_by_text("A new version is ready")

        # A deployment that stops halfway: a file is missing, then cut short, then still the old.
        server.folder = half = shutil.copytree(new, tmp_path / "half")
        (half / pack).unlink()
        assert look_for_update(page) == "ready"
        expect(offer).to_be_hidden()
        (half / pack).write_bytes((new / pack).read_bytes()[:1000])
        look_for_update(page)
        expect(offer).to_be_hidden()
        shutil.copy(new / pack, half / pack)
        shutil.copy(site_folder / "index.html", half)
        look_for_update(page)
        expect(offer).to_be_hidden()

        server.folder = new
        network.asked.clear()
        look_for_update(page)
        expect(offer).to_be_visible()
        assert not [path for path in network.asked if "/lib/" in path]  # none comes twice
        press(page, "Later")
        expect(offer).to_be_hidden()

        # Closing every tab is not a yes.
        page.close()
        page = visitor.open(address)
        expect_moves(page, moves)
        assert build_of(page) == old_build
        other = visitor.open()
        expect(page.get_by_text("A new version is ready")).to_be_visible(timeout=PATIENCE)
        network.cut(page)
        with page.expect_event("load"):
            page.get_by_role("button", name="Update now").click()
        expect_moves(ready(page), moves)
        assert build_of(page) == new_build

        # The old build's tab still has its own files, until it closes.
        network.up = True
        stocked(page)
        look_for_update(page)
        quick_start(go(other, "hounds"))
        assert builds_kept(page) == {old_build, new_build}
        other.close()
        page.wait_for_function(
            """() => {
                if (!document.querySelector("[data-checking]")) dispatchEvent(new Event("online"));
                caches.keys().then((keys) => (window.kept = keys));
                return window.kept?.filter((key) => key.includes("-build ")).length === 1;
            }""",
            polling=200,
        )
        assert builds_kept(page) == {new_build}


def test_two_sites_on_one_origin_keep_apart(
    new_visitor, site_folder, build_site, network, tmp_path
):
    """The hard case: one site lies in a folder of the other, as on GitHub Pages."""
    root = shutil.copytree(site_folder, tmp_path / "root")
    shutil.copytree(build_site(["dance"], {"title": "Second"}), root / "inner")
    (root / "lessons").mkdir(exist_ok=True)
    (root / "lessons/index.html").write_text("<link rel=icon href=data:,><h1>A lesson</h1>")
    with serving(root, prefix="/", handler=network.handler) as server:
        visitor = new_visitor(server.url, service_workers="allow")
        outer = quick_start(visitor.open("hounds"))
        assert stocked(outer) == "ready"
        outer.goto(f"{server.url}lessons/")
        expect(outer.get_by_role("heading")).to_have_text("A lesson")

        inner = visitor.open(f"{server.url}inner/#/dance")
        expect(inner).to_have_title("DANCE · Second")
        quick_start(inner)
        assert stocked(inner) == "ready"

        network.cut(inner)
        for page, folder, game in (outer, "", "hounds"), (inner, "inner/", "dance"):
            page.goto(f"{server.url}{folder}")
            expect(names(page)).to_have_count(1)
            expect(page.locator("#shelf")).to_contain_text(GAMES[game].title)
            page.get_by_role("link", name="Resume").click()
            expect(ready(page).locator(f".shell.{game}")).to_have_attribute("data-screen", "play")


def test_the_worker_answers_for_every_file_that_it_stores(site_folder):
    paths = listing(site_folder)["files"]
    assert [path for path in paths if not re.match(r"lib/|app-[^/]+/|[^/]+\.\w+$", path)] == []


def test_the_lessons_and_offline_play_each_keep_their_worker(new_visitor, build_site, network):
    with serving(build_site(lessons=True), handler=network.handler) as server:
        visitor = new_visitor(server.url, service_workers="allow")
        page = visitor.open()
        assert stocked(page) == "ready"
        assert not [path for path in network.asked if "/lessons/lite/" in path]
        network.cut(page)
        visitor.expect_errors(r"ERR_.*offline\.json")
        page.get_by_role("link", name="Open the lessons").click()
        expect(page.get_by_text("the lessons are not on this device yet")).to_be_visible()

        network.up = True
        page.goto(f"{server.url}lessons/lite/lab/index.html")
        page.wait_for_function("navigator.serviceWorker.controller?.scriptURL.includes('/lite/')")
        page.goto("about:blank")
        network.cut(page)
        page.goto(f"{server.url}credits.html")
        expect(page.get_by_role("heading", name="Credits and licences")).to_be_visible()
