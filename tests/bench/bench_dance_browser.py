"""How long DANCE's strong bot keeps a player waiting in Chromium. Give a built site to reuse it."""

import sys
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from inglenook_site.builder import build
from support.browsing import Visitor, launch, serving

BOUTS = 5
TARGET = 300  # ms

# From the click until the turn is on the page and the computer has sealed its next action.
TIMED_CLICK = """(button) => new Promise((done) => {
    const root = button.closest(".inglenook");
    const began = performance.now();
    const watcher = new MutationObserver(() => {
        if ("busy" in root.dataset) return;
        watcher.disconnect();
        done(performance.now() - began);
    });
    watcher.observe(root, { attributeFilter: ["data-busy"] });
    button.click();
})"""


def cpu(session):
    """The page's processor time so far, in ms. Unlike the clock, other programs barely move it."""
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    return 1000 * sum(each["cpuTime"] for each in processes if each["type"] == "renderer")


def bout(page, session, level, seed):
    page.get_by_label("Who plays seat 2").select_option(level)
    page.get_by_label("Seed").fill(f"bench-{seed}")
    page.get_by_role("button", name="Start game").click()
    page.get_by_role("button", name="Advance").wait_for()
    rng, waits = Random(seed), []
    while actions := page.locator(".action:not([aria-disabled])").all():
        action = rng.choice(actions).element_handle()
        before = cpu(session)
        waits.append((action.evaluate(TIMED_CLICK), cpu(session) - before))
    page.get_by_role("button", name="Play again").click()
    return waits[:-1]  # after the last turn there is nothing to think about


def main(folder):
    waits = {"easy": [], "strong": []}
    with sync_playwright() as playwright, launch(playwright) as browser, serving(folder) as server:
        page = Visitor(browser, server.url, service_workers="block").open("dance")
        session = browser.new_browser_cdp_session()
        for seed in range(BOUTS):
            for level, times in waits.items():
                times += bout(page, session, level, seed)
    for level, turns in waits.items():
        print(f"{len(turns)} turns against {level}, from the click to its next choice, in ms")
        for measure, times in zip(("clock", "processor"), zip(*turns, strict=True), strict=True):
            p95 = quantiles(times, n=20, method="inclusive")[-1]
            print(f"  {measure}: median {median(times):.0f}, p95 {p95:.0f}, worst {max(times):.0f}")
    worst = max(clock for clock, _ in waits["strong"])
    print("met:   " if worst <= TARGET else "MISSED:", f"strong within {TARGET} ms by the clock")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        main(Path(sys.argv[1]))
    else:
        with TemporaryDirectory() as scratch:
            build(Path(scratch, "site"), ["dance"], None, False)
            main(Path(scratch, "site"))
