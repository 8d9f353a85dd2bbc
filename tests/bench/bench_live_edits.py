"""From saving a file under `inglenook serve` to seeing the change, at the same move of a game."""

import sys
import tempfile
import time
from contextlib import redirect_stdout
from itertools import count
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from inglenook_site.cli import main as inglenook
from support.browsing import Visitor, launch, quick_start
from support.editing import serve, tell_a_tale
from support.keeping import expect_moves
from support.own_site import edit

SAVES, LIMIT = 7, 3.0
GAME, IN_PLAY = "lost_property.py", "html[data-state=ready]:has(.shell[data-moves='5'])"
# What is edited: the file, its words, and where the page shows the new ones.
EDITS = {
    "a sentence of the story": (GAME, "{name} fetches", f"{IN_PLAY} .shell"),
    "the game's title": (GAME, 'title="Lost', f"{IN_PLAY} .shell"),
    "a setting, with its reload,": ("inglenook.toml", 'title = "Our', f"{IN_PLAY} .hero"),
    "a mistake": (GAME, "max(map(votes", "#live"),
}


def seconds_to_show(page, path, old, mark, place):
    start = time.perf_counter()
    edit(path, old, f"{old}{mark}")
    shown = page.locator(place, has_text=mark)
    while not shown.count():
        assert time.perf_counter() < start + 30, f"the edit of {old!r} never showed"
        time.sleep(0.01)
    return time.perf_counter() - start


def main():
    slow, marks = [], (f"Q{n:02}" for n in count())
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        with redirect_stdout(None):
            inglenook(["init", scratch])
        with serve(scratch) as url, launch(playwright) as browser:
            page = Visitor(browser, url, service_workers="allow").open("lost-property")
            tell_a_tale(quick_start(page), "It bit the guard.")
            expect_moves(page, 5)
            for name, (file, words, place) in EDITS.items():
                times = []
                for _ in range(SAVES):
                    page.wait_for_timeout(1000)
                    times.append(
                        seconds_to_show(page, Path(scratch, file), words, next(marks), place)
                    )
                print(
                    f"Live edits: {name} shows in {median(times):.2f} s "
                    f"({min(times):.2f} to {max(times):.2f}, {SAVES} saves)"
                )
                slow += [name] * (median(times) >= LIMIT)
    if slow:
        sys.exit(f"Live edits: {slow[0]} should show within {LIMIT:.0f} s")


if __name__ == "__main__":
    main()
