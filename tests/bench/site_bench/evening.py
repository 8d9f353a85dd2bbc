"""A long evening in one tab: clicks on every board, 2,000 moves of Hounds, and 20 switches."""

from browsing import PHONE, serving
from inglenook import GAMES
from site_bench.starts import load_player, probed, tab

CLICKS = 60


def clicks(page, player, count=CLICKS):
    return [page.evaluate("(a) => probe.click(a)", player("next_click()")) for _ in range(count)]


def census(page, player):
    """What is alive after collecting garbage."""
    with_page = page.context.new_cdp_session(page)
    for _ in range(2):
        with_page.send("HeapProfiler.collectGarbage")
    counts = {
        "Bokeh models in Python": player("bokeh_models()"),
        "Bokeh models in the page": page.evaluate(
            "Bokeh.documents.reduce((sum, each) => sum + each.all_models.size, 0)"
        ),
        "DOM nodes": with_page.send("Memory.getDOMCounters")["nodes"],
    }
    with_page.detach()
    return counts


def measure_evening(browser, site):
    """Click times by board, a census after every five switches, and the heap at the end."""
    times, counts = {}, []
    switch = "(game) => probe.switchTo(game)"
    context = probed(browser.new_context(viewport=PHONE, service_workers="block"))
    with (
        serving(site.folder) as server,
        context,
        tab(context, f"{server.url}#/hounds") as (page, _),
    ):
        page.evaluate("inglenook.ask('worker.idle')")
        player = load_player(page)
        for game in GAMES:
            page.evaluate(switch, game)
            times[game] = clicks(page, player)

        page.evaluate(switch, "hounds")
        player("sit_at_hounds(20)")
        times["move 20"] = clicks(page, player)
        for moves in range(100, 2001, 20):
            player(f"play_until({moves})")
            page.evaluate("0")  # lets the page catch up
        times["move 2,000"] = clicks(page, player, 2 * CLICKS)
        # Once more, so that a machine that has sped up or slowed down favours neither.
        player("sit_at_hounds(20)")
        times["move 20"] += clicks(page, player)

        for _ in range(4):
            for game in GAMES:
                page.evaluate(switch, game)
            counts.append(census(page, player))
        heap = page.evaluate("inglenook.ask('worker.report')")["heap"]
    return times, counts, heap
