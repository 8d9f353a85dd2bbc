"""How long a game takes to start, against an empty Pyodide and our own boards on stock wheels."""

import json
import shutil
import threading
import time
import zipfile
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from inglenook import GAMES
from inglenook_site.builder.python import sources
from inglenook_site.builder.tools import fetch
from inglenook_site.server import Handler
from support.browsing import OFFLINE, PATIENCE, PHONE, find_chromium, serving

HERE = Path(__file__).parent
EMPTY = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
window.probe = { started: loadPyodide().then((py) => (py.runPython("1"), performance.now())) };
</script>"""


def stock_site(site, folder):
    """A copy of the site whose worker loads stock wheels. Its stock/ is the yardstick."""
    shutil.copytree(site.folder, folder)
    shutil.copy(HERE / "stock_worker.js", folder / site.config["app"] / "worker/worker.js")
    stock = shutil.copytree(fetch.npm_package("pyodide"), folder / "stock")
    (stock / "index.html").write_text(EMPTY)
    wheels = [Path(shutil.copy(wheel, stock)).name for wheel in fetch.wheels("browser")]
    with zipfile.ZipFile(stock / "inglenook.whl", "w", zipfile.ZIP_DEFLATED) as own:
        for name, data in sources.for_browser(site.games).items():
            own.writestr(name, data)
    (stock / "wheels.json").write_text(json.dumps([*wheels, "inglenook.whl"]))
    return folder


def probed(context):
    context.set_default_timeout(PATIENCE)
    context.add_init_script(path=HERE / "probe.js")
    # Or a click would be timed to the first of the computer's beats, and not to its last move.
    context.add_init_script('try { localStorage["inglenook pace"] = "false" } catch {}')
    return context


@contextmanager
def tab(context, url):
    """A page at `url`, and the milliseconds from navigation to its painted board."""
    with context.new_page() as page:
        page.wait_for_timeout(200)  # for the last page's processes to end
        page.goto(url)
        yield page, page.evaluate("probe.started")


def first_visit(browser, url):
    with probed(browser.new_context(viewport=PHONE)) as context, tab(context, url) as (page, took):
        return took, page.evaluate("window.inglenook?.ask('worker.report')")


def load_player(page):
    """Put player.py into the page's Python. Returns a function that calls it."""
    [worker] = page.workers
    worker.evaluate("pyodide.FS.mkdirTree('/home/pyodide/support')")
    for folder, name in (HERE, "player.py"), (HERE.parents[1], "support/long_game.py"):
        write = "([name, text]) => pyodide.FS.writeFile(`/home/pyodide/${name}`, text)"
        worker.evaluate(write, [name, (folder / name).read_text(encoding="utf-8")])
    run = "(code) => pyodide.runPython(code)"
    worker.evaluate(run, "import importlib; importlib.invalidate_caches(); import player")
    return lambda call: worker.evaluate(run, f"player.{call}")


def measure_starts(playwright, browser, site, scratch, rounds):
    """Milliseconds by measure, from interleaved rounds, and the worker's own marks."""
    times, marks = defaultdict(list), defaultdict(list)
    profile = playwright.chromium.launch_persistent_context(
        scratch / "profile",
        executable_path=find_chromium(playwright),
        args=[OFFLINE],
        viewport=PHONE,
    )
    stock_folder = stock_site(site, scratch / "stock")
    with serving(site.folder) as ours, serving(stock_folder) as stock, probed(profile):
        with tab(profile, f"{ours.url}#/hounds") as (page, _):
            load_player(page)("sit_at_hounds(500)")
            page.locator("html[data-offline=ready]").wait_for(state="attached")
            page.evaluate("inglenook.ask('worker.idle')")
            stored = page.url
        first_visit(browser, f"{stock.url}stock/")  # fills the server's gzip cache
        for turn in range(rounds):
            if turn % 2 == 0:
                times["stock"].append(first_visit(browser, f"{stock.url}#/dance")[0])
            for game in GAMES:
                # As often as ours, since every ratio rests on it.
                times["yardstick"].append(first_visit(browser, f"{stock.url}stock/")[0])
                took, report = first_visit(browser, f"{ours.url}#/{game}")
                times["first"].append(took)
                times[f"first {game}"].append(took)
                marks["first"].append(report["times"] | {"painted": took})
            with tab(profile, stored) as (page, took):
                assert page.locator(".shell").get_attribute("data-moves") == "500"
                times["resume"].append(took)
            games = list(GAMES)
            opened = games.pop(turn % len(games))
            with tab(profile, f"{ours.url}#/{opened}") as (page, took):
                report = page.evaluate("inglenook.ask('worker.report')")
                assert report["restored"]
                times["return"].append(took)
                marks["return"].append(report["times"] | {"painted": took})
                for game in games:
                    page.wait_for_timeout(100)
                    times["switch"].append(page.evaluate("(game) => probe.switchTo(game)", game))
                assert len(page.workers) == 1
    return times, marks


class SlowLink(Handler):
    """10 Mbit/s shared by all connections, and 40 ms for each request and each new connection."""

    wire = threading.Lock()

    def setup(self):
        time.sleep(0.04)
        super().setup()

    def do_GET(self):
        time.sleep(0.04)
        super().do_GET()

    def copyfile(self, source, outputfile):
        while chunk := source.read(16_384):
            with self.wire:
                time.sleep(len(chunk) * 8 / 10e6)
            outputfile.write(chunk)


def measure_lobby(browser, site, rounds):
    """On a slow link: when the lobby is readable, when Python is ready, and the frame gaps."""
    readable, loaded, gaps = [], [], []
    with serving(site.folder, handler=SlowLink) as server:
        for _ in range(rounds):
            with probed(browser.new_context(viewport=PHONE)) as context:
                page = context.new_page()
                page.goto(server.url, wait_until="commit")
                readable.append(page.evaluate("probe.readable"))
                gaps += page.evaluate("probe.scroll()")
                loaded.append(page.evaluate("performance.now()"))
    return readable, loaded, gaps
