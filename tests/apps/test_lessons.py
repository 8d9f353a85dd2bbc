"""Every lesson runs from top to bottom, and each solution in it passes its own check."""

import re
from importlib.metadata import version

import nbformat
import pytest
from nbclient import NotebookClient

from inglenook_apps.lessons import check
from inglenook_apps.lessons.catalogue import lessons
from inglenook_site.cli import main

HOLOVIZ = "application/vnd.holoviews_exec.v0+json"


def solved(lesson):
    """The notebook, with each shown solution added as a cell and checked."""
    notebook, cells = nbformat.reads(lesson.text, 4), []
    for cell in notebook.cells:
        cells.append(cell)
        if solution := re.search(r"A solution.*```python\n(.*)```", cell.source, re.DOTALL):
            cells.append(nbformat.v4.new_code_cell(solution[1] + cells[-2].source.splitlines()[-1]))
    notebook.cells = cells
    return notebook


def test_each_asks_a_question_and_none_needs_a_keyboard():
    assert len(lessons()) >= 9
    for lesson in lessons():
        assert lesson.question.endswith("?")
        assert all("▶" in line for line in lesson.text.splitlines() if "Shift+Enter" in line)


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.file)
def test_a_lesson_runs_with_a_board_a_picture_and_right_solutions(lesson, tmp_path):
    notebook = solved(lesson)
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    shown = [output.data for output in outputs if "data" in output]
    panels = [data["text/html"] for data in shown if HOLOVIZ in data and "text/html" in data]
    assert any(re.search(r'"class_name":"\w*Board"', html) for html in panels)
    assert any('"Figure"' in html for html in panels)
    verdicts = [data.get("text/plain", "")[:8] for data in shown]
    assert [v for v in verdicts if v.startswith(("Put", "Not yet", "✓"))] == [
        "Put your",
        "✓ Right.",
    ] * 2
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []


def test_a_wrong_answer_gets_a_hint():
    names = [name for each in lessons() for name in re.findall(r'check\(\\"(.*?)\\"', each.text)]
    assert len(set(names)) >= 2 * len(lessons())
    for name in names:
        assert repr(check(name, "no idea")).startswith("Not yet. ")
    assert not check("lopsided mix", 0.7)
    assert "without quotes" in repr(check("lopsided mix", "75%"))


@pytest.mark.parametrize(
    ("name", "answer", "hint"),
    [
        ("pick by ucb1", lambda means, visits: means.index(max(means)), "should be"),
        ("pick by ucb1", lambda means, visits: 1 / 0, "raised ZeroDivisionError"),
        ("hard to exploit", lambda frame, rng: rng.choice(frame.choices()), "gains 0.2167"),
        ("hard to exploit", lambda frame, rng: "lunge", "could not be measured"),
    ],
)
def test_a_wrong_function_is_told_what_it_did(name, answer, hint):
    verdict = check(name, answer)
    assert not verdict
    assert hint in repr(verdict)


def test_the_command_keeps_a_learners_edits_even_on_a_reset(tmp_path):
    first = lessons()[0]
    assert main(["lessons", str(tmp_path), "--copy-only"]) == 0
    (tmp_path / first.file).write_text("mine")
    main(["lessons", str(tmp_path), "--copy-only"])
    assert (tmp_path / first.file).read_text() == "mine"
    main(["lessons", str(tmp_path), "--copy-only", "--reset"])
    assert (tmp_path / first.file).read_text(encoding="utf-8") == first.text
    assert [path.read_text() for path in tmp_path.glob("*mine*")] == ["mine"]


def test_the_command_starts_jupyterlab(tmp_path, capfd):
    assert main(["lessons", str(tmp_path), "--lab", "--version"]) == 0
    assert capfd.readouterr().out.split()[-1] == version("jupyterlab")
