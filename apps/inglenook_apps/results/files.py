"""Writes a tournament's results into a folder."""

from pathlib import Path

from inglenook.drawing.rows import Rows
from inglenook.experiments.standings import Tournament
from inglenook_apps.results.marks import games_by_bot, gradebook, page_names
from inglenook_apps.results.student_pages import student_page


def write_sheets(result: Tournament, folder: Path) -> None:
    """Write the CSV files, and remove the pages of an earlier run, which they would contradict."""
    for stale in (folder / "report.html", *folder.glob("students/*.html")):
        stale.unlink(missing_ok=True)
    names = result.matrix.rows
    matrix = Rows(
        {"score of/against": name, **dict(zip(names, scores, strict=True))}
        for name, scores in zip(names, result.matrix.values, strict=True)
    )
    sheets = {"standings": result.standings, "gradebook": gradebook(result), "matrix": matrix}
    for name, rows in (sheets | {"matches": result.matches}).items():
        # Without a byte order mark, Excel would misread names with accents.
        (folder / f"{name}.csv").write_bytes(rows.to_csv().encode("utf-8-sig", "replace"))


def write_pages(result: Tournament, folder: Path, site: str = "") -> None:
    """Write the report, and a page for each student. `site` is where their games' links open."""
    from inglenook_apps.results.report import report  # imported late: Bokeh is slow to load

    (folder / "students").mkdir(exist_ok=True)
    games = games_by_bot(result)
    for name, file in page_names(result.students).items():
        page = student_page(result, result.students[name], games[name], site)
        (folder / "students" / file).write_bytes(page.encode(errors="replace"))
    (folder / "report.html").write_bytes(report(result).encode(errors="replace"))
