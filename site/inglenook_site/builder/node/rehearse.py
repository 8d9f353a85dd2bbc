"""Runs in Pyodide at build time: opens each game and lab, and prints the library files read."""

import contextlib
import html
import json
import re
import sys
from collections.abc import Callable

QUICK_START = re.compile(r'<button[^>]* data-act="([^"]+)"[^>]*>Quick start<')


def quick_start(game: str, ask: Callable[[str, object], None]) -> None:
    """Open a game and press Quick start, with the messages that the page would send."""
    from inglenook_site.page import stage

    ask("stage.open", {"game": game})
    button = QUICK_START.search(stage.screen.draw() if stage.screen else "")
    if button is None or stage.mirror is None:
        raise RuntimeError(f"{game} has no Quick start button")
    act, args = json.loads(html.unescape(button[1]))
    values = {"model": {"id": stage.mirror.root.id}, "data": {"act": act, "args": args}}
    click = {"type": "event", "name": "data_event", "values": values}
    event = {"kind": "MessageSent", "msg_type": "bokeh_event", "msg_data": click}
    ask("stage.patch", {"number": stage.mirror.number, "patch": {"events": [event]}})
    ask("stage.close", None)


def rehearse(
    games: list[str], with_labs: list[str], imports: list[str], opened: Callable[[], str]
) -> None:
    """Print which files have been `opened` after the games, after `imports`, and after the labs."""
    sys.path.append("/work")
    from inglenook_site.page import start

    start.prepare()
    prepared = set(sys.modules)
    receive = start.begin(lambda topic, data: None)

    def ask(topic: str, data: object) -> None:
        if error := json.loads(receive(topic, json.dumps(data))).get("error"):
            raise RuntimeError(f"{game} fails at {topic}: {error}")

    for game in games:
        quick_start(game, ask)
    first = opened().splitlines()
    modules = [name for name in sys.modules if name not in prepared]

    for statement in imports:
        with contextlib.suppress(ImportError):  # some are only for notebooks
            exec(statement, {})
    draw_chart()
    later = opened().splitlines()
    for game in with_labs:
        ask("lab.open", {"game": game, "from_game": False})
    labs = opened().splitlines()
    print(json.dumps({"first": first, "later": later, "labs": labs, "modules": modules}))


def draw_chart() -> None:
    """Draw a chart, so that the files that charts need are read."""
    from bokeh.document import Document
    from bokeh.plotting import figure
    from panel.pane import Bokeh

    chart = figure()
    chart.line([0, 1], [0, 1], legend_label="line")
    document = Document()
    document.add_root(Bokeh(chart).get_root(document))  # type: ignore[no-untyped-call,unused-ignore]
    document.to_json(deferred=False)
