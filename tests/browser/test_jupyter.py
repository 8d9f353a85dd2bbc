"""Every board, live in JupyterLab: a click reaches the kernel, and a cell reaches the board."""

import pytest
from playwright.sync_api import expect

import inglenook
from notebooks import jupyterlab, run_cell, write_notebook
from playing import press_on, settled

START = """
import inglenook
from inglenook_apps import play
boards = {}
"""
STEP = """
table = boards["dance"].table
table.play("p1", "narrate", text="Said by a cell")
print({game: board.table.move_count for game, board in boards.items()})
"""


@pytest.fixture
def notebook(tmp_path, new_visitor):
    cells = [START]
    for game in inglenook.GAMES:
        cells += [
            f"board = boards[{game!r}] = play({game!r})\nboard",
            "print(board.table.move_count, 'moves')\nboard.table",
        ]
    write_notebook(tmp_path / "boards.ipynb", *cells, STEP)
    with jupyterlab(tmp_path) as (url, token):
        visitor = new_visitor(url, viewport={"width": 1280, "height": 1400})
        page = visitor.open(f"{url}lab/tree/boards.ipynb?token={token}", wait=False)
        page.get_by_text("| Idle").wait_for()
        yield page
        page.close()


def test_every_board_plays_in_one_notebook(notebook):
    run_cell(notebook, 0)
    boards, counts = {}, {}
    for n, game in enumerate(inglenook.GAMES):
        board = boards[game] = run_cell(notebook, 1 + 2 * n)
        board.get_by_role("button", name="Quick start").click()
        settled(board)
        before = int(board.locator(".shell").get_attribute("data-moves"))
        counts[game] = press_on(board)
        assert counts[game] > before
        table = run_cell(notebook, 2 + 2 * n)
        expect(table).to_contain_text(f"{counts[game]} moves")
        expect(table.locator("svg").first).to_be_visible()

    dance = boards["dance"]
    dance.locator(".more .fold > button").first.click()
    expect(dance.locator(".chart canvas").first).to_be_visible()
    counts["dance"] += 1
    expect(run_cell(notebook, 1 + 2 * len(counts))).to_contain_text(str(counts))
    expect(dance).to_contain_text("Said by a cell")
