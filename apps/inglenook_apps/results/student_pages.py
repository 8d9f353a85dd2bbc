"""A page of feedback for each student, which holds nothing of another's code or output."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import inglenook
from inglenook.basics.grammar import counted
from inglenook.drawing.rows import Row, cell_text, draw_table
from inglenook.experiments.feedback import Student
from inglenook.experiments.standings import Tournament
from inglenook.markup import Content, bdi, h
from inglenook_apps.results.marks import OUTCOMES, outcome, rival_of
from inglenook_apps.results.page import page

_MAX_REASONS = 5


def student_page(result: Tournament, student: Student, games: list[Row], site: str = "") -> str:
    """The whole HTML page. With a `site`, its win and its loss also open on a board there."""
    name = student.name
    body: list[Content] = [
        h("h1", bdi(name)),
        h("p", f"A tournament of {result.game.title}. ", result.limits),
        student.file and h("p", "Your bot is in ", h("code", student.file), ". ", student.note),
    ]
    if student.left_out:
        check = f"inglenook check-bot {result.game.id} FILE"
        body += h("h2", "Your bot was left out"), h("p", student.left_out)
        body += (h("p", "To test a file before you hand it in, run ", h("code", check), "."),)
    shown = _examples(name, games)
    if games:
        body += _standing(result, name, games)
        links = (h("li", h("a", title, href=f"#match-{r['match']}")) for title, r in shown.items())
        body += (h("ul", links, cls="links"),)
        body += _forfeits(name, games)
    if student.tracebacks:
        body += h("h2", "Tracebacks"), [h("pre", text, tabindex=0) for text in student.tracebacks]
    if games:
        body += h("h2", "Against each rival"), _rivals(result, name, games)
    if student.output:
        body += h("h2", "What your bot printed"), h("pre", student.output, tabindex=0)
    for title, row in shown.items():
        body += _game(result, name, title, row, site)
    return page(f"{name}: {result.game.title}", body)


def _standing(result: Tournament, name: str, games: list[Row]) -> Iterator[Content]:
    row = next(row for row in result.standings if row["bot"] == name)
    measure = "rating" if "rating" in row else "score"
    tally = Counter(outcome(each, name) for each in games)
    figures = {"rank": f"{row['rank']} of {len(result.standings)}", measure: row[measure]}
    figures |= {each: tally[each] for each in OUTCOMES} | {"forfeits": row["forfeits"]}
    tiles = (h("div", h("dt", k.capitalize()), h("dd", cell_text(v))) for k, v in figures.items())
    yield h("dl", tiles, cls="figures")
    if measure == "rating":
        yield h("p", "The rating estimates your average score against the whole class.")
    if row["low"] is not None:
        ends = f"from {cell_text(row['low'])} to {cell_text(row['high'])}"
        yield h("p", f"The {measure}'s 95% interval is {ends}. Nearby ranks may differ by luck.")


def _forfeits(name: str, games: list[Row]) -> Iterator[Content]:
    if lost := [row for row in games if row["forfeit"] == name]:
        # The last one says so if the bot was retired.
        listed = lost if len(lost) <= _MAX_REASONS else [*lost[: _MAX_REASONS - 1], lost[-1]]
        yield h("h2", counted(len(lost), "forfeit"))
        yield h("ul", (h("li", f"Match {row['match']}. {row['reason']}") for row in listed))


def _rivals(result: Tournament, name: str, games: list[Row]) -> Content:
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for row in games:
        tallies[rival_of(row, name)][outcome(row, name)] += 1
    rows = (
        (rival, result.matrix[name, rival], *(tallies[rival][each] for each in OUTCOMES))
        for rival in result.matrix.rows
        if rival in tallies
    )
    return h("div", draw_table(("rival", "score", *OUTCOMES), rows), cls="matrix")


def _examples(name: str, games: list[Row]) -> dict[str, Row]:
    """A win and a loss, by title. Games that were played out come before forfeits."""
    examples = {}
    for title, kind in ("A win", "wins"), ("A loss", "losses"):
        if rows := [row for row in games if outcome(row, name) == kind]:
            examples[title] = min(rows, key=lambda row: bool(row["forfeit"]))
    return examples


def _game(result: Tournament, name: str, title: str, row: Row, site: str) -> Iterator[Content]:
    yield h("h2", f"{title} against ", bdi(rival_of(row, name)), id=f"match-{row['match']}")
    if row["forfeit"]:  # a rival's reason may quote its code
        yield h("p", row["reason"] if row["forfeit"] == name else "Your rival forfeited.")
    if site:
        yield h("p", h("a", "Watch it on a board", href=site.partition("#")[0] + row["link"]))
    if log := inglenook.replay(row, result.game).frame().log:
        lines = (
            h("p", line.by and (bdi(line.by), ": "), line.text, cls=line.style) for line in log
        )
        yield h("div", lines, cls="log", tabindex=0, role="group", aria_label="The game's log")
    code = f'import inglenook\ntable = inglenook.replay({{"link": "{row["link"]}"}})'
    yield h("details", h("summary", "Replay it in Python"), h("pre", code, tabindex=0))
