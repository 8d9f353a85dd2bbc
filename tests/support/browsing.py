"""Chromium, a served site, and visitors to it: shared by the browser tests and the benchmarks."""

import gzip
import json
import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from inglenook import GAMES
from inglenook_site.server import Handler, SiteServer

PATIENCE = 1000 * int(os.environ.get("INGLENOOK_PATIENCE", 120))  # seconds that a browser may take
PREFIX = "/some-repo/"
PHONE = {"width": 360, "height": 740}
DESK = {"width": 1280, "height": 800}
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Behind the tests' own blocking: no name resolves, so nothing can leave this machine.
OFFLINE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"

expect.set_options(timeout=PATIENCE // 2)


def find_chromium(playwright, names=NAMES):
    chosen = os.environ.get("INGLENOOK_CHROMIUM")
    if chosen:
        if not shutil.which(chosen):
            raise RuntimeError(f"INGLENOOK_CHROMIUM is {chosen}, which is not a program.")
        return shutil.which(chosen)
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    own = playwright.chromium.executable_path
    if not Path(own).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])
    if not Path(own).exists():
        raise RuntimeError(
            "The browser tests need Chromium or Chrome, and Playwright could not download one. "
            "Install it (on Debian: apt install chromium), or set INGLENOOK_CHROMIUM to its path."
        )
    return own


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=[OFFLINE])


def launch_for_tests(playwright, long_runs=False):
    """Cheaper to start Python in many times over, and so not for taking times.

    With `long_runs` its wasm is optimised after all, which pays when Python has much to compute.
    """
    program = find_chromium(playwright, ("chromium-headless-shell", *NAMES))
    unoptimised = [] if long_runs else ["--js-flags=--liftoff-only"]
    return playwright.chromium.launch(executable_path=program, args=[OFFLINE, *unoptimised])


@contextmanager
def serving(folder, prefix=PREFIX, handler=Handler):
    """A server on a free loopback port. Set its `.folder` to deploy another build."""
    with SiteServer(folder, prefix=prefix, handler=handler) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True)
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()


def first_move_bytes(folder):
    """The download that the largest game needs, from a server that gzips only text."""
    groups = {}
    for name, file in json.loads((folder / "files.json").read_bytes())["files"].items():
        if file["group"] in ("core", *GAMES):
            data = (folder / name).read_bytes()
            sent = data if name.endswith(".pack") else gzip.compress(data, compresslevel=6)
            groups[file["group"]] = groups.get(file["group"], 0) + len(sent)
    return groups.pop("core") + max(groups.values())


def ready(page):
    """Wait until a click will be handled. A failed page fails at once, with its cause."""
    state = page.locator("html:not([data-state=loading])").get_attribute("data-state")
    assert state == "ready", page.locator("#cause").text_content()
    return page


def go(page, route):
    """Move within the site, as a link does, and wait until it is ready."""
    page.evaluate(
        """(hash) => location.hash === hash || new Promise((moved) => {
            addEventListener("hashchange", () => moved(), { once: true });
            location.hash = hash;
        })""",
        f"#/{route}",
    )
    return ready(page)


def quick_start(page):
    button = page.get_by_role("button", name="Quick start")
    button.click()
    expect(button).to_have_count(0)
    return page


def screenshots(page, stem):
    """Save <stem>-360-light.png and its three fellows: 360 and 1280 px, light and dark."""
    size = page.viewport_size
    for viewport in (PHONE, DESK):
        page.set_viewport_size(viewport)
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            path = f"{stem}-{viewport['width']}-{scheme}.png"
            page.screenshot(path=path, full_page=True, animations="disabled")
    page.set_viewport_size(size)
    page.emulate_media(color_scheme="null")


class Visitor:
    """One device: a browser context that can reach only the site, and that notes what goes wrong.

    `allow` lists more addresses that it may reach, by their start. `options` go to `new_context`;
    pass `service_workers="allow"` to let the site keep itself for offline use.
    """

    def __init__(self, browser, url, allow=(), **options):
        self.url = url
        self.problems = []
        self.expected = []
        self.allowed = (url, *allow)
        self.context = browser.new_context(
            **{"viewport": DESK, "service_workers": "block"} | options
        )
        self.context.set_default_timeout(PATIENCE)
        inside = "|".join(map(re.escape, self.allowed))
        self.context.route(re.compile(f"^(?=http)(?!{inside})"), self._block)
        self.context.on("console", self._hear)
        self.context.on("weberror", self._note_uncaught)
        self.context.on("page", lambda page: page.on("websocket", self._check_socket))

    def _note_uncaught(self, event):
        self.problems.append(f"uncaught: {event.error}\n{event.error.stack or ''}".strip())

    def _block(self, route):
        self.problems.append(f"request outside the site: {route.request.url}")
        route.abort()

    def _hear(self, message):
        if message.type == "error":
            self.problems.append(f"console: {message.text} ({message.location.get('url')})")

    def _check_socket(self, socket):
        if urlsplit(socket.url).hostname not in ("127.0.0.1", "localhost"):
            self.problems.append(f"socket to another host: {socket.url}")

    def open(self, route="", wait=True):
        """A new tab at #/<route>, or at a whole address."""
        page = self.context.new_page()
        page.goto(route if "://" in route else f"{self.url}#/{route}", wait_until="commit")
        if wait:
            page.locator("#stage").wait_for(state="attached")
            ready(page)
        return page

    def expect_errors(self, *patterns):
        """Let through the console errors that match these regular expressions."""
        self.expected += patterns

    def close(self):
        self.context.close()
        return [p for p in self.problems if not any(re.search(e, p) for e in self.expected)]
