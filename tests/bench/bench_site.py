"""The site's speed, size and memory, as Markdown tables. The manual gives the method.

Name parts to run only those: bench_site.py [starts] [lobby] [evening]
"""

import os
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright
from site_bench.evening import measure_evening
from site_bench.starts import measure_lobby, measure_starts

from inglenook import GAMES
from inglenook_site.builder import build
from support.browsing import first_move_bytes, launch

ROUNDS = int(os.environ.get("INGLENOOK_ROUNDS", "3"))


def row(measure, result, value=None, most=None, unit=""):
    verdict = "" if most is None else f"{most}{unit}: {'met' if value <= most else 'MISSED'}"
    print(f"| {measure} | {result} | {verdict} |", flush=True)


def spread(times):
    return f"{median(times):,.0f} ms ({min(times):,.0f} to {max(times):,.0f})"


def p95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def starts(playwright, browser, site, scratch):
    times, marks = measure_starts(playwright, browser, site, scratch, ROUNDS)
    row("Empty stock Pyodide (the yardstick)", spread(times["yardstick"]))
    measures = [
        ("Our boards on stock source wheels", "stock", None),
        ("First visit, all five games", "first", 0.85),
        *((f"First visit, {GAMES[game].title}", f"first {game}", 0.85) for game in GAMES),
        ("Return visit", "return", 0.4),
        ("Resuming 500 moves of Hounds", "resume", 0.8),
        ("Switching to a game not yet opened", "switch", 0.15),
    ]
    for label, name, most in measures:
        ratio = median(times[name]) / median(times["yardstick"])
        row(label, f"**{ratio:.2f}×**, {spread(times[name])}", ratio, most, "×")
    for visit, runs in marks.items():
        stages = (f"{stage} {median(run[stage] for run in runs):,.0f}" for stage in runs[0])
        row(f"Stages of a {visit} visit, in ms", ", ".join(stages))


def lobby(playwright, browser, site, scratch):
    readable, loaded, gaps = measure_lobby(browser, site, min(ROUNDS, 3))
    row("Lobby and rules readable, slow link", spread(readable), median(readable), 500, " ms")
    row("Frames while scrolling and loading", f"p95 {p95(gaps):.0f} ms, longest {max(gaps):.0f} ms")
    row("Python ready, slow link", spread(loaded))


def evening(playwright, browser, site, scratch):
    times, counts, heap = measure_evening(browser, site)
    early, late = (p95(times[at]) for at in ("move 20", "move 2,000"))
    result = f"**{late / early:.2f}×**, p95 {late:.0f} ms against {early:.0f} ms"
    row("Click to paint in Hounds, move 2,000 against 20", result, late / early, 1.2, "×")
    row("Wasm heap after the evening", f"**{heap / 1e6:.0f} MB**", heap / 1e6, 160, " MB")
    for name in counts[0]:
        row(f"{name} after 5, 10, 15, 20 switches", ", ".join(f"{c[name]:,}" for c in counts))


def main(names):
    parts = {part.__name__: part for part in (starts, lobby, evening)}
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        scratch = Path(folder)
        site = build(scratch / "site", list(GAMES), lessons=False)
        with launch(playwright) as browser:
            print(f"Chromium {browser.version}, {os.cpu_count()} cores\n")
            print("| Measure | Result | At most |\n|---|---|---|")
            size = first_move_bytes(site.folder) / 1e6
            row("Download for the first move", f"**{size:.2f} MB**", size, 7.2, " MB")
            for name in names or parts:
                parts[name](playwright, browser, site, scratch)


if __name__ == "__main__":
    main(sys.argv[1:])
