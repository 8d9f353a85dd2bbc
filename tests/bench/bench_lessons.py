"""Opening lesson 1 to a live board: time and download. The manual gives the method."""

import os
import shutil
import tempfile
from pathlib import Path
from statistics import median

from bench_site import ROUNDS, row, spread
from playwright.sync_api import sync_playwright
from site_bench.starts import EMPTY

from inglenook_apps.lessons.catalogue import lessons
from inglenook_site.builder import build
from inglenook_site.builder.tools import fetch
from inglenook_site.server import Handler
from support.browsing import DESK, PATIENCE, launch, serving
from support.lessons import address

# Presses Run as soon as it can, and Advance once the board is there. Resolves when Python's answer
# to that click is on the page.
TO_A_LIVE_BOARD = """async () => {
    const find = (root, selector) => root.querySelector(selector) ?? [...root.querySelectorAll("*")]
        .map((each) => each.shadowRoot && find(each.shadowRoot, selector)).find(Boolean);
    const until = async (test) => {
        while (!test()) await new Promise((resolve) => setTimeout(resolve, 25));
        return test();
    };
    (await until(() => document.querySelector("#run:enabled"))).click();
    const output = document.querySelector(".jp-CodeCell .jp-OutputArea");
    const shell = () => find(output, ".shell");
    const { moves } = (await until(shell)).dataset;
    const buttons = () => [...shell().querySelectorAll("button:enabled")];
    (await until(() => buttons().find((b) => b.textContent.includes("Advance")))).click();
    await until(() => shell().dataset.moves !== moves);
    return performance.now();
}"""


class Counting(Handler):
    sent: list[tuple[int, str]] = []  # noqa: RUF012

    def send_header(self, keyword, value):
        if keyword == "Content-Length":
            self.sent.append((int(value), self.path))
        super().send_header(keyword, value)


def first_visit(browser, url, script):
    """The milliseconds and the bytes from navigation until `script` resolves."""
    with browser.new_context(viewport=DESK) as context:
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        page.wait_for_timeout(200)  # for the last page's processes to end
        Counting.sent.clear()
        page.goto(url, wait_until="domcontentloaded")
        return page.evaluate(script), sum(size for size, _ in Counting.sent)


def main():
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = build(Path(name, "site"), ["dance"], lessons=True).folder
        stock = shutil.copytree(fetch.npm_package("pyodide"), folder / "stock")
        (stock / "index.html").write_text(EMPTY)
        with launch(playwright) as browser, serving(folder, handler=Counting) as server:
            print(f"Chromium {browser.version}, {os.cpu_count()} cores\n")
            visits = [
                (f"{server.url}stock/", "probe.started"),
                (address(server.url, lessons()[0].file), TO_A_LIVE_BOARD),
            ]
            rounds = [[first_visit(browser, *each) for each in visits] for _ in range(ROUNDS + 1)]
    empty, lesson = zip(*rounds[1:], strict=True)  # the first fills the server's gzip cache
    yardstick, times = ([took for took, _ in each] for each in (empty, lesson))
    ratio, size = median(times) / median(yardstick), median(sent for _, sent in lesson) / 1e6
    print("| Measure | Result | At most |\n|---|---|---|")
    row("Empty stock Pyodide (the yardstick)", spread(yardstick))
    row(
        "Lesson 1 to a live board, first visit", f"**{ratio:.2f}×**, {spread(times)}", ratio, 3, "×"
    )
    row("The download for that", f"**{size:.1f} MB**", size, 16, " MB")


if __name__ == "__main__":
    main()
