"""The lessons in the built site, with nothing installed and no other origin."""

import json

import pytest
from playwright.sync_api import expect

from browsing import serving
from inglenook_apps.lessons.shelf import lessons
from notebooks import run_cell
from playing import settled


@pytest.fixture(scope="module")
def folder(build_site):
    return build_site(lessons=True)


def test_play_downloads_none_of_it(folder):
    files = json.loads((folder / "files.json").read_bytes())["files"]
    assert {file["group"] for path, file in files.items() if "lessons/" in path} == {"lessons"}
    assert all(f"lessons/lite/files/{lesson.file}" in files for lesson in lessons())


def test_a_lesson_runs_follows_its_board_and_can_be_reset(folder, new_visitor):
    with serving(folder) as server:
        size = {"width": 1280, "height": 1400}
        page = new_visitor(server.url, viewport=size, service_workers="allow").open(wait=False)
        page.get_by_role("link", name="Open the lessons").click()
        page.get_by_role("link", name="Open A tour").click()
        page.get_by_text("| Idle").wait_for()

        board = run_cell(page, 0)
        expect(run_cell(page, 1)).to_contain_text("Last actions: ('', '')")
        board.get_by_role("button", name="Advance", exact=True).click()
        settled(board)
        expect(run_cell(page, 1)).to_contain_text("Last actions: ('advance',")
        expect(run_cell(page, 2)).to_contain_text("You played")
        expect(board.locator(".shell")).to_have_attribute("data-moves", "5")
        expect(run_cell(page, 3).locator("svg").first).to_be_visible()
        expect(run_cell(page, 4).locator("canvas").first).to_be_visible()
        expect(run_cell(page, 5)).to_contain_text("Put your answer")

        page.keyboard.press("Control+s")
        expect(page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0)
        page.goto(f"{server.url}lessons/index.html")
        page.get_by_role("button", name="Reset A tour").click()
        expect(page.get_by_text("Your copy is now 1-tour-mine-1.ipynb")).to_be_visible()
        page.get_by_role("link", name="Open A tour").click()
        expect(page.locator(".jp-DirListing")).to_contain_text("1-tour-mine-1.ipynb")
        expect(page.locator(".jp-CodeCell").first).to_contain_text("import inglenook")
        expect(page.locator(".jp-OutputArea-output")).to_have_count(0)
        page.close()
