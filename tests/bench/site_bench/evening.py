"""A long evening in one tab: 2,000 moves of Hounds, and 20 switches."""

from site_bench.gestures import click, open_site, switch

CLICKS = 60


def clicks(page, player, count=CLICKS):
    return [click(page, player)[1] for _ in range(count)]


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
    """Click times early and late, a census after every five switches, and the heap at the end."""
    times, counts = {}, []
    with open_site(browser, site) as (page, player):
        switch(page, "hounds")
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
            for game in site.games:
                switch(page, game)
            counts.append(census(page, player))
        heap = page.evaluate("inglenook.ask('worker.report')")["heap"]
    return times, counts, heap
