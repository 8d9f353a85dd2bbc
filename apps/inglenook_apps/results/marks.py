"""The gradebook: a row for each student, whether or not their bot played."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from inglenook.basics.names import name_key
from inglenook.drawing.rows import Row, Rows
from inglenook.experiments.schedule import HOUSE
from inglenook.experiments.standings import Tournament

OUTCOMES = ("wins", "draws", "losses")
_RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # Windows has no files of these names


def gradebook(result: Tournament) -> Rows:
    """A row for each student, in order of name. One who was left out has a reason, and no score."""
    standings = {row["bot"]: row for row in result.standings}
    figures = [column for column in result.standings[0] if column != "bot"]
    houses = [name for name in result.matrix.rows if name.startswith(HOUSE)]
    games, pages = games_by_bot(result), page_names(result.students)
    rows = Rows()
    for name, student in result.students.items():
        standing, tally = standings.get(name, {}), Counter(outcome(r, name) for r in games[name])
        forfeits = (row["reason"] for row in games[name] if row["forfeit"] == name)
        status = "played" if standing else "left out" if student.left_out else "not yet played"
        rows.append(
            {"student": name, "id": student.id, "late": student.late, "status": status}
            | {column: standing.get(column) for column in figures}
            | {each: tally[each] if standing else None for each in OUTCOMES}
            | {f"against {h}": result.matrix[name, h] if standing else None for h in houses}
            | {"file": student.file, "problem": student.left_out or next(forfeits, "")}
            | {"note": student.note, "page": f"students/{pages[name]}"}
        )
    return Rows({column: _rounded(cell) for column, cell in row.items()} for row in rows)


def _rounded(cell: object) -> object:
    return round(cell, 4) if isinstance(cell, float) else cell


def games_by_bot(result: Tournament) -> dict[str, list[Row]]:
    games = defaultdict(list)
    for row in result.matches:
        games[row["first"]].append(row)
        games[row["second"]].append(row)
    return games


def rival_of(match: Row, name: str) -> str:
    return str(match["second" if match["first"] == name else "first"])


def outcome(match: Row, name: str) -> str:
    """Which of OUTCOMES this match is for this bot, by the two sides' scores."""
    lead = (match["first_score"] - match["second_score"]) * (1 if match["first"] == name else -1)
    return "wins" if lead > 0 else "losses" if lead < 0 else "draws"


def page_names(names: Iterable[str]) -> dict[str, str]:
    """A file name for each student's page, which is safe and distinct on any system."""
    pages: dict[str, str] = {}
    for name in names:
        stem = re.sub(r"\W+", "-", name_key(name)).strip("-")[:50] or "student"
        while f"{stem}.html" in pages.values() or _RESERVED.fullmatch(stem):
            stem += "_"
        pages[name] = f"{stem}.html"
    return pages
