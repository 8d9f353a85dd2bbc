"""Every board, live in JupyterLab: a click reaches the kernel, and a cell reaches the board."""

import nbformat
import pytest
from nbconvert import HTMLExporter
from playwright.sync_api import expect

import inglenook
from support.browsing import serving
from support.notebooks import jupyterlab, run_cell, write_notebook
from support.playing import press_on, settled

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


LESSON = (
    """
import panel as pn
from inglenook_apps import controls, play

board = play("dance", seed="tour", bots={"p2": "easy"})
count = pn.widgets.StaticText(value=pn.bind("Counted {}".format, board.param.moves))
pn.Column(board, count, controls(board, "p1"))
""",
    'board.table.play("p1", "dance", action="advance")',
    'pn.extension()\nboard.table.play("p1", "narrate", text="Said by a cell")',
    'print("The end")',
)
CONTROLS = (
    """
import inglenook
from inglenook_apps import controls

table = inglenook.new("hounds", ["Ann", "Bo"], stack={"deck": "2h 3h 4h Kh Qh Jh 2c"})
controls(table, "Ann")
""",
    'print(table.move_count, "moves, the last with", table.moves[-1].fields.get("words"))',
)


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    with jupyterlab(folder) as (url, token):
        yield folder, url, token


@pytest.fixture
def open_notebook(lab, new_visitor):
    folder, url, token = lab

    def open_(name, *cells):
        write_notebook(folder / f"{name}.ipynb", *cells)
        visitor = new_visitor(url, viewport={"width": 1280, "height": 1400})
        address = f"{url}lab/workspaces/{name}/tree/{name}.ipynb?token={token}"
        page = visitor.open(address, wait=False)
        page.get_by_text("| Idle").wait_for()
        return page

    return open_


@pytest.fixture
def notebook(open_notebook):
    cells = [START]
    for game in inglenook.GAMES:
        cells += [
            f"board = boards[{game!r}] = play({game!r})\nboard",
            "print(board.table.move_count, 'moves')\nboard.table",
        ]
    return open_notebook("boards", *cells, STEP)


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
    dance.get_by_role("button", name="Sheets").click()
    dance.get_by_role("button", name="Chart of the bout").click()
    expect(dance.locator(".chart canvas").first).to_be_visible()
    counts["dance"] += 1
    expect(run_cell(notebook, 1 + 2 * len(counts))).to_contain_text(str(counts))
    expect(dance).to_contain_text("Said by a cell")


def test_a_board_catches_up_after_run_all_and_a_reload_and_is_inert_in_an_export(
    open_notebook, lab, new_visitor
):
    page = open_notebook("lesson", *LESSON)
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
    board = page.locator(".jp-OutputArea").first
    live = board.locator(".inglenook:not([data-unplugged])")
    expect(live).to_contain_text("Said by a cell")
    expect(page.locator("[data-mime-type$=stderr]")).to_have_count(0)
    with page.expect_response(lambda response: "contents/lesson.ipynb/checkpoints" in response.url):
        page.keyboard.press("Control+s")
    moves = press_on(board)
    expect(board).to_contain_text(f"Counted {moves}")

    page.reload()
    expect(live.locator(".shell")).to_have_attribute("data-moves", str(moves))
    assert press_on(board) > moves

    folder = lab[0]
    saved = nbformat.read(folder / "lesson.ipynb", as_version=4)
    exported, _ = HTMLExporter(mathjax_url="", require_js_url="").from_notebook_node(saved)
    (folder / "index.html").write_text(exported, encoding="utf-8")
    with serving(folder) as server:
        export = new_visitor(server.url).open(server.url, wait=False)
        expect(export.locator(".inglenook[data-unplugged] .shell")).to_be_visible()
        expect(export.locator(".shell button:enabled")).to_have_count(0)
        # Which copy of Bokeh wins is a race, so check that the board's is the one that stays.
        export.wait_for_function("() => !window._bokeh_is_initializing")
        assert export.evaluate("Bokeh.documents.length") >= 3


def test_controls_catch_up_after_a_reload_and_keep_what_was_typed(open_notebook):
    page = open_notebook("controls", *CONTROLS)
    output = run_cell(page, 0)
    expect(output.get_by_role("button", name="Set sail")).to_be_visible()
    with page.expect_response(lambda response: "controls.ipynb/checkpoints" in response.url):
        page.keyboard.press("Control+s")
    output.get_by_role("button", name="Set sail").click()
    output.get_by_role("button", name="Draw a twist").click()
    typed = output.locator("textarea:visible")
    expect(typed).to_have_count(1)
    typed.fill("A squall")
    typed.blur()
    expect(run_cell(page, 1)).to_contain_text("2 moves")

    page.reload()
    expect(typed).to_have_count(1)
    expect(typed).to_have_value("A squall")
    expect(output.get_by_role("button", name="Set sail")).to_be_hidden()
    output.locator("button.bk-btn-primary:visible").click()
    expect(output).to_contain_text("Waiting for")
    expect(run_cell(page, 1)).to_contain_text("3 moves, the last with A squall")
