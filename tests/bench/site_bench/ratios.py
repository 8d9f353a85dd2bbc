"""What the benchmarks of clicks and of labs share: a site, and a table of ratios."""

import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from inglenook import GAMES
from inglenook_site.builder import build
from support.browsing import launch

MOST = 2


@contextmanager
def built_site():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = build(Path(folder, "site"), lessons=False)
        with launch(playwright) as browser:
            print("| Measure | Result | At most |\n|---|---|---|")
            yield browser, site


def p95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def against(measure, game, ours, yardstick, note=""):
    ratio = p95(ours) / p95(yardstick)
    result = (
        f"**{ratio:.2f}×**, p95 {p95(ours):.0f} ms against {p95(yardstick):.0f}; "
        f"median {median(ours):.0f} against {median(yardstick):.0f}{note}"
    )
    verdict = "met" if ratio <= MOST else "MISSED"
    print(f"| {measure}, {GAMES[game].title} | {result} | {MOST}×: {verdict} |", flush=True)
