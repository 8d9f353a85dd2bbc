"""Writes a tournament's report: one HTML page that needs no network."""

from collections.abc import Iterator

from bokeh.embed import components
from bokeh.resources import Resources

from inglenook.basics.grammar import counted
from inglenook.drawing.rows import draw_table
from inglenook.experiments.standings import Tournament
from inglenook.markup import Html, bdi, h
from inglenook_apps.results import figures
from inglenook_apps.results.marks import page_names
from inglenook_apps.results.page import page

_MAX_REASONS = 3  # forfeits listed for each bot
_REPLAY_EXAMPLE = """import csv
import inglenook
from inglenook_apps import play

matches = list(csv.DictReader(open("matches.csv", encoding="utf-8-sig")))
play(inglenook.replay(matches[0]))"""


def report(result: Tournament) -> str:
    """The whole HTML page, with Bokeh's script inside it."""
    title, standings = f"A tournament of {result.game.title}", result.standings
    plots = figures.standings_figure(standings), figures.matrix_figure(result.matrix, "")
    script, (ranks, matrix) = components(plots)
    about = (
        f"{len(standings)} bots played {counted(len(result.matches), 'game')}, with the seed ",
        h("code", result.seed),
        f". {result.interval_note()} Where two overlap much, their order may be luck. ",
        result.limits,
    )
    table = draw_table(list(standings[0]), (row.values() for row in standings))
    forfeits, left_out = list(_forfeits(result)), result.left_out.items()
    body = (
        h("h1", title),
        h("p", about),
        h("div", table, cls="standings"),
        h("figure", Html(ranks)),
        h("h2", "Head to head"),
        h("p", "The average score of each row's bot against each column's."),
        h("figure", Html(matrix)),
        h("details", h("summary", "As a table"), result.matrix._repr_html_(), cls="matrix"),
        _section("Forfeits", forfeits),
        _section("Left out", [h("dt", bdi(file)) + h("dd", why) for file, why in left_out]),
        _student_links(result),
        h("h2", "Watch a match"),
        h("p", "In a notebook beside this page:"),
        h("pre", _REPLAY_EXAMPLE, tabindex=0),
    )
    bokeh = Resources("inline", components=["bokeh"]).render_js()
    return page(title, body, scripts=bokeh + script)


def _student_links(result: Tournament) -> Html:
    pages = page_names(result.students).items()
    links = [h("li", h("a", bdi(name), href=f"students/{file}")) for name, file in pages]
    return Html(h("h2", "Students' pages") + h("ul", links, cls="links") if links else "")


def _section(title: str, items: list[str]) -> Html:
    """A heading over a definition list, or nothing if there are no items."""
    return Html(h("h2", title) + h("dl", map(Html, items)) if items else "")


def _forfeits(result: Tournament) -> Iterator[str]:
    """Definition-list items: each bot that forfeited, and its first few reasons."""
    for name in result.matrix.rows:
        if lost := [row for row in result.matches if row["forfeit"] == name]:
            yield h("dt", bdi(name), f": {counted(len(lost), 'forfeit')}")
            yield from (h("dd", f"Match {r['match']}. {r['reason']}") for r in lost[:_MAX_REASONS])
            if len(lost) > _MAX_REASONS:
                yield h("dd", "The rest are in matches.csv.")
