"""The lessons in the built site, with nothing installed and no other origin."""

import json
import re
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect, sync_playwright

import inglenook
from inglenook_apps.lessons.catalogue import lessons
from inglenook_site.builder import build
from inglenook_site.builder.inputs.settings import Settings
from inglenook_site.builder.tools.file_trees import write_tree
from support import lessons as lesson_page
from support.browsing import PHONE, launch_for_tests, serving
from support.lessons import address, run_all
from support.network import Network
from support.playing import press

IPHONE = {"user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1)", "has_touch": True}
OWN = "Week #2, 50% Q&A [Łódź].ipynb"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright, launch_for_tests(playwright, long_runs=True) as chromium:
        yield chromium


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """The lessons, and a host's notebook with an awkward name and files beside it."""
    ours = tmp_path_factory.mktemp("ours")
    cells = [
        nbformat.v4.new_markdown_cell("# Homework\n\n![A die](pictures/Q&A%201.svg)"),
        nbformat.v4.new_code_cell("import adding\nadding.total(open('data/rolls, é.csv'))"),
    ]
    files = {
        OWN: nbformat.writes(nbformat.v4.new_notebook(cells=cells)).encode(),
        "pictures/Q&A 1.svg": b'<svg xmlns="http://www.w3.org/2000/svg" width="17" height="17"/>',
        "data/rolls, é.csv": b"40\n2\n",
        "adding.py": b"def total(lines): return sum(map(int, lines))",
    }
    write_tree(ours, files)
    build(ours / "out", None, Settings({"notebooks": [OWN]}, ours / "inglenook.toml"), lessons=True)
    return ours / "out"


def output(page, number):
    return page.locator(".jp-CodeCell").nth(number).locator(".jp-OutputArea")


def write_in(page, number, code):
    page.locator(".jp-CodeCell").nth(number).locator(".cm-content").fill(code)


def plots_fit(page):
    page.wait_for_function("""() => {
        const plots = [...Bokeh.index.all_views()].filter((view) => view.model.type === "Figure");
        const fits = ({ width, right }) => width > 280 && right <= innerWidth;
        return plots.length && plots.every(({ el }) => fits(el.getBoundingClientRect()));
    }""")


def a_swipe_on_the_plot_scrolls_the_page(page):
    plot = page.locator(".bk-Figure")
    plot.evaluate("(plot) => plot.scrollIntoView({ block: 'center' })")
    before = plot.bounding_box()["y"]
    touch = page.context.new_cdp_session(page)
    for step, kind in enumerate(["touchStart", *["touchMove"] * 8]):
        finger = {"x": 200, "y": before + 60 + 20 * step}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_function(
        "([plot, y]) => plot.getBoundingClientRect().y > y",
        arg=[plot.element_handle(), before + 80],
    )


def test_play_downloads_none_of_it(folder):
    files = json.loads((folder / "files.json").read_bytes())["files"]
    assert {file["group"] for path, file in files.items() if "/lite/" in path} == {"lessons"}
    assert all(f"lessons/lite/files/{lesson.file}" in files for lesson in lessons())


def test_on_a_phone_a_lesson_runs_and_the_students_work_is_kept(folder, new_visitor):
    with serving(folder) as server:
        visitor = new_visitor(server.url, viewport=PHONE, service_workers="allow", **IPHONE)
        page = visitor.open(f"{server.url}lessons/index.html", wait=False)
        page.get_by_role("link", name="Open A tour").click()
        lesson_page.press(page, "Run")
        board = output(page, 0)
        expect(board.locator(".shell")).to_be_visible()
        expect(board.get_by_role("button", name="Advance").first).to_be_attached()
        assert 0 < board.locator(".shell").bounding_box()["y"] < PHONE["height"] / 2
        guard = "async (url) => (await import(url)).refused"
        [script] = folder.glob("app-*/worker/wasm-gc.js")
        url = server.url + script.relative_to(folder).as_posix()
        assert len(page.workers[-1].evaluate(guard, url)) == 2
        press(board, "Advance")
        assert board.locator(".shell").bounding_box()["width"] > 320
        lesson_page.press(page, "Run")
        expect(output(page, 1)).to_contain_text("Last actions: ('advance',")

        write_in(page, 2, "while True: pass")
        lesson_page.press(page, "Run")
        lesson_page.press(page, "Stop")
        expect(page.locator(".lesson-stale")).to_have_count(2)
        expect(board.locator(".shell")).to_be_hidden()

        write_in(page, 2, "help(inglenook.simulate); assert not 'mine'")
        lesson_page.press(page, "Run")
        board.locator(".shell").wait_for()  # Python starts again, and runs the cells above
        expect(output(page, 2)).to_contain_text(inglenook.simulate.__doc__.splitlines()[0])
        expect(output(page, 2)).to_contain_text("----> 1 help(inglenook.simulate); assert not")
        press(board, "Advance")

        page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")
        visitor.expect_errors("at embed_document")  # Panel's, if a rerun overtakes a saved output
        page.reload()
        expect(page.locator(".lesson-stale")).to_have_count(3)
        expect(page.locator("#run")).to_be_enabled()
        page.locator(".jp-CodeCell").nth(4).locator(".cm-content").press("Shift+Enter")
        a_swipe_on_the_plot_scrolls_the_page(page)
        write_in(page, 3, "# my last words")
        page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")
        page.go_back()

        with page.expect_download() as download:
            page.get_by_role("button", name="Download A tour").click()
        cells = json.loads(Path(download.value.path()).read_bytes())["cells"]
        assert "# my last words" in ["".join(cell["source"]) for cell in cells]

        page.get_by_role("button", name="Reset A tour").click()
        expect(page.get_by_role("link", name="Open 1-tour-mine-1.ipynb")).to_be_visible()
        page.goto(f"{server.url}lessons/lite/lab/index.html?path=1-tour.ipynb", wait_until="commit")
        expect(page.locator(".jp-CodeCell").nth(3)).to_contain_text("bout.fork()")
        page.get_by_role("link", name="Lessons").click()
        page.get_by_role("button", name="Reset A tour").click()
        expect(page.get_by_text("This is the published copy already.")).to_be_visible()
        page.close()


def the_board_keeps_up(page):
    board = output(page, 0)
    expect(board.locator(".shell")).to_have_attribute("data-moves", "3")
    allowed = ".shell button:enabled:not([aria-disabled=true])"
    board.locator(allowed, has_text=re.compile("Advance|Retreat")).first.click()
    expect(board.locator(".shell")).to_have_attribute("data-moves", "5")


def the_sliders_redraw_the_plot(page):
    page.locator(".noUi-handle").first.press("ArrowRight")
    page.wait_for_function("""() => Bokeh.documents.flatMap((each) => [...each.all_models])
        .some((model) => model.text === "Your best mix at Distance 3")""")


AFTERWARDS = {
    "1-tour.ipynb": the_board_keeps_up,
    "2-mixed-strategies.ipynb": the_sliders_redraw_the_plot,
}


def test_once_one_has_been_opened_every_lesson_runs_to_its_end_offline(folder, new_visitor):
    network = Network()
    with serving(folder, handler=network.handler) as server:
        visitor = new_visitor(server.url, viewport=PHONE, service_workers="allow")
        page = visitor.open(address(server.url, lessons()[0].file), wait=False)
        page.locator("html[data-offline=ready]").wait_for(state="attached")
        network.cut(page)
        visitor.expect_errors("/notebooks/pictures/")  # Jupyter tries that before it finds the file
        page.get_by_role("link", name="Lessons").click()
        page.get_by_role("link", name="Open Homework").click()
        run_all(page)
        expect(output(page, 0)).to_contain_text("42")
        expect(page.get_by_alt_text("A die")).to_have_js_property("naturalWidth", 17)
        for lesson in lessons():
            page.get_by_role("link", name="Lessons").click()
            expect(page.get_by_text("The lessons work offline")).to_be_visible()
            page.get_by_role("link", name=f"Open {lesson.title}").click()
            run_all(page)
            expect(page.locator(".shell").first).to_be_visible()
            expect(page.locator(".bk-Figure canvas").first).to_be_attached()
            plots_fit(page)
            if lesson.file in AFTERWARDS:
                AFTERWARDS[lesson.file](page)
        page.close()
