"""The page around the games: the lobby, loading, failing, and moving about."""

import json
import re
import threading
from http import HTTPStatus

from playwright.sync_api import expect

from inglenook import GAMES
from inglenook_site.server import Handler
from support.browsing import PATIENCE, PHONE, go, quick_start, ready, serving

WAKE_ALL = """
import importlib
from inglenook_site.page import lazy_packages
packages = [importlib.import_module(name) for name in lazy_packages._exports]
for package in packages:
    hasattr(package, "no_such_name")
repr([package for package in packages if isinstance(package, lazy_packages.LazyPackage)])
"""


def built_games(folder):
    groups = {
        file["group"] for file in json.loads((folder / "files.json").read_bytes())["files"].values()
    }
    return [game for game in GAMES if game in groups]


def report(page):
    return page.evaluate("inglenook.ask('worker.report')")


def test_the_lobby_and_rules_need_no_script(new_visitor, site_folder):
    page = new_visitor(java_script_enabled=False, viewport=PHONE).open(wait=False)
    for game in (GAMES[game] for game in built_games(site_folder)):
        expect(page.get_by_role("link", name=f"Play {game.title}")).to_be_visible()
        page.get_by_role("button", name=f"How to play {game.title}").click()
        rules = page.get_by_role("region", name=f"How to play {game.title}")
        expect(rules.get_by_text(game.how_to_play[0][1])).to_be_visible()
        expect(rules).to_contain_text(game.credit)
        page.keyboard.press("Escape")
        expect(rules).to_be_hidden()
    assert page.locator("#lobby").bounding_box()["width"] == PHONE["width"]
    page.get_by_role("link", name="Credits and licences").click()
    page.get_by_text("Pyodide", exact=True).click()
    expect(page.get_by_text("Mozilla Public License Version 2.0").first).to_be_visible()


def test_rules_and_real_progress_show_while_python_downloads(new_visitor, site_folder):
    release = threading.Event()

    class Slow(Handler):
        def do_GET(self):
            if "/core-" in self.path:
                release.wait(120)
            super().do_GET()

    with serving(site_folder, handler=Slow) as server:
        page = new_visitor(server.url).open("dance", wait=False)
        try:
            expect(page.get_by_text(GAMES["dance"].how_to_play[0][1])).to_be_visible()
            expect(page.locator("#doing")).to_have_text(re.compile(r"Downloading: 3\.\d of \d"))
            assert 0.2 < page.get_by_role("progressbar").evaluate("bar => bar.value") < 0.5
            expect(page.locator("html")).to_have_attribute("data-state", "loading")
        finally:
            release.set()
        ready(page)
        expect(page.get_by_role("progressbar")).to_be_hidden()
        expect(page.locator("#rules-dance")).to_be_hidden()
        expect(page.get_by_role("button", name="Quick start")).to_be_visible()


def test_each_failed_download_shows_its_cause_and_can_be_retried(new_visitor, site_folder):
    faults = [
        ("/router.js", "refuse", "the page's scripts"),
        ("/worker/packs.js", "refuse", "the game's scripts"),
        ("/lib/wasm-", "refuse", r"wasm-\w+\.pack: the server answered 503"),
        ("/core-", "garble", r"core-\w+\.pack: the connection failed or the file is damaged"),
        ("/pyodide.asm-", "refuse", r"pyodide\.asm-\w+\.js"),
        ("/panel-board-", "refuse", r"panel-board-\w+\.js"),
        ("/lib/dance-", "refuse", r"dance-\w+\.pack: the server answered 503"),
    ]
    fault = faults[0]

    class Faulty(Handler):
        def do_GET(self):
            if not fault or fault[0] not in self.path:
                return super().do_GET()
            self.send_response(HTTPStatus.OK if fault[1] == "garble" else 503)
            self.send_header("Content-Length", "4")
            self.end_headers()
            self.wfile.write(b"junk")
            return None

    with serving(site_folder, handler=Faulty) as server:
        visitor = new_visitor(server.url)
        visitor.expect_errors("status of 503")
        page = visitor.open("dance", wait=False)
        for following in [*faults[1:], None]:
            expect(page.locator("#failed")).to_contain_text(re.compile(fault[2]), timeout=PATIENCE)
            expect(page.locator("html")).to_have_attribute("data-state", "failed")
            fault = following
            page.get_by_role("button", name="Try again").click()
        quick_start(page)
        expect(page.get_by_role("button", name="Advance")).to_be_visible()


def test_one_python_serves_every_game_from_the_first_download(new_visitor, site_folder):
    files = json.loads((site_folder / "files.json").read_bytes())["files"]
    visitor = new_visitor(viewport=PHONE)
    fetched, workers = set(), []
    visitor.context.on("request", lambda request: fetched.add(request.url))
    visitor.context.on(
        "page", lambda page: page.on("worker", lambda worker: workers.append(worker))
    )
    page = visitor.open("no-such-game")
    expect(page.get_by_text("That link leads nowhere")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    for game in built_games(site_folder):
        page.get_by_role("link", name=f"Play {GAMES[game].title}").click()
        quick_start(page)
        expect(page).to_have_title(f"{GAMES[game].title} · Inglenook")
        page.get_by_role("link", name="All games").click()
    page.go_back()
    expect(page.locator(".shell")).to_have_attribute("data-screen", "play")
    expect(page.locator(".shell")).to_be_visible()

    assert len(workers) == 1
    assert page.evaluate("Bokeh.documents.length") == 1
    assert report(page)["waitedFor"] == []
    # The budget counts the core and one game, so nothing else may stand before a first move.
    paths = {re.split("[?#]", url.removeprefix(visitor.url))[0] for url in fetched}
    others = {p for p in paths & set(files) if files[p]["group"] not in ("core", *GAMES)}
    assert not {path for path in others if not re.match(r"lib/later-|.*\.(png|webmanifest)$", path)}


def python(page, code):
    """Run a line in the page's own Python, as a feature module would."""
    [worker] = page.workers
    return worker.evaluate("(code) => pyodide.runPython(code)", code)


def test_rare_modules_load_on_demand_and_pruned_ones_fail_the_tests(visitor):
    page = visitor.open()
    assert python(page, "import tomllib; tomllib.loads('a = 1')['a']") == 1
    assert report(page)["waitedFor"] == ["tomllib"]
    assert python(page, "import numpy; float(numpy.linalg.norm([3, 4]))") == 5
    # Each deferred package can still become the whole library, from the state that play leaves.
    assert python(page, WAKE_ALL) == "[]"
    assert not visitor.problems

    visitor.expect_errors("was pruned")
    python(page, "import contextlib\nwith contextlib.suppress(ImportError): import sqlite3")
    quick_start(go(page, "dance"))
    assert "sqlite3 is needed, but was pruned" in visitor.problems[0]


def test_a_request_outside_the_site_fails_the_tests(new_visitor, tmp_path):
    (tmp_path / "index.html").write_text("<img src='/outside.png'>")
    with serving(tmp_path) as server:
        visitor = new_visitor(server.url)
        visitor.expect_errors("outside.png", "favicon")
        visitor.open(wait=False).wait_for_load_state()
        assert any(problem.startswith("request outside the site") for problem in visitor.problems)


def test_an_old_browser_is_told_so_before_the_download(visitor):
    fetched = []
    visitor.context.add_init_script("CSS.supports = () => false")
    visitor.context.on("request", lambda request: fetched.append(request.url))
    visitor.expect_errors("The games need")
    page = visitor.open("dance", wait=False)
    expect(page.locator("#failed")).to_contain_text("Safari or iOS 17.5")
    expect(page.locator("#failed")).to_be_visible()
    assert not page.workers
    assert not [url for url in fetched if "/lib/" in url]
