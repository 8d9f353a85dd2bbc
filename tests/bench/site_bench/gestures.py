"""Clicks and sliders, each timed in turn with a yardstick in the same worker and page."""

from contextlib import contextmanager
from random import Random

from site_bench.starts import HERE, load_player, probed, tab
from support.browsing import DESK, PHONE, go, serving

FRAME = 1000 / 60  # milliseconds
_phase = Random("gestures")


@contextmanager
def open_site(browser, site, viewport=PHONE):
    """A page that has nothing left to download or keep, and a way to call player.py in it."""
    context = probed(browser.new_context(viewport=viewport, service_workers="block"))
    context.add_init_script(path=HERE / "gestures.js")
    with (
        serving(site.folder) as server,
        context,
        tab(context, f"{server.url}#/{next(iter(site.games))}") as (page, _),
    ):
        page.evaluate("inglenook.ask('worker.idle')")
        page.evaluate("inglenook.ask('worker.pack', 'later')")
        yield page, load_player(page)


def show_yardstick(page, name, control):
    page.evaluate("gestures.hostYardstick()")
    source = (HERE / "yardsticks.py").read_text(encoding="utf-8")
    page.workers[0].evaluate("(code) => pyodide.runPython(code)", f"{source}\nshow({name}())")
    page.locator("#yardstick").get_by_role(control).wait_for()


def gesture(page, name, *arguments):
    wait = _phase.uniform(0, FRAME)
    return page.evaluate(f"(all) => gestures.{name}(...all)", [*arguments, wait])


def switch(page, game):
    go(page, "")
    page.evaluate("(game) => probe.switchTo(game)", game)


def click(page, player):
    """Milliseconds until the next move's HTML was in place, and until it was painted."""
    return gesture(page, "play", player("next_click()"))


def measure_clicks(browser, site, count):
    """For each game, its board's times and the counter's."""
    with open_site(browser, site) as (page, player):
        show_yardstick(page, "Counter", "button")
        for game in site.games:
            switch(page, game)
            pairs = [(click(page, player), gesture(page, "count")) for _ in range(count)]
            yield game, *zip(*pairs, strict=True)


def wander(page, sliders, count, walk):
    """The times of steps on the lab's first sliders, and the line's. Each must change a plot."""
    ours, line = [], []
    while len(ours) < count:
        up = walk.random() < 0.5
        if took := gesture(page, "slide", "lab", walk.randrange(sliders), up):
            ours.append(took)
            line.append(gesture(page, "slide", "yardstick", 0, up))
    return ours, line


def measure_labs(browser, site, count):
    """For each game, its lab's times and the line's, and how the lab was set."""
    with open_site(browser, site, DESK) as (page, _):
        go(page, f"{next(iter(site.games))}/lab")
        show_yardstick(page, "line", "slider")
        for game in site.games:
            go(page, f"{game}/lab")
            *sliders, _simulation = page.locator("#lab").get_by_role("slider").all()
            yield game, *wander(page, len(sliders), count, Random(game)), ""
            if game == "dance":  # its last slider decides how much there is to solve
                for key in "Home", "ArrowRight":
                    sliders[-1].press(key)
                assert float(sliders[-1].get_attribute("aria-valuenow")) == 2
                yield (
                    game,
                    *wander(page, len(sliders) - 1, count, Random(game)),
                    "; two turns ahead",
                )
