"""Boards as Panel widgets: the examples under `panel serve`, sizes and themes, and a saved page."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from inglenook_apps import play
from support.browsing import serving
from support.notebooks import panel_serve
from support.playing import moves_made, press_on

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*.py"))
FITTING = """
import panel as pn
from inglenook_apps import play

sizes = {
    "fixed": {"width": 400, "height": 300},
    "wide": {},
    "hidden": {"visible": False},
    "still": {"disabled": True},
}
boards = [play("dance", seed="fit", css_classes=[name], **size) for name, size in sizes.items()]
change = pn.widgets.Button(label="Change")

def swap(event):
    boards[1].width, boards[2].visible, boards[3].disabled = 500, True, False

change.on_click(swap)
page = pn.Column(change, *boards, width=700)
if "template" in pn.state.session_args:
    page = pn.template.BootstrapTemplate(main=[page], theme="dark")
page.servable()
"""
STOCK = f"""
import sys
sys.path.append({str(Path(__file__).parents[1])!r})

import inglenook
from inglenook_apps import controls
from support.toy_game import TOY

controls(inglenook.new(TOY), "p1").servable()
"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    (folder / "fitting.py").write_text(FITTING)
    (folder / "stock.py").write_text(STOCK)
    with panel_serve(folder, *EXAMPLES, folder / "fitting.py", folder / "stock.py") as url:
        yield url


@pytest.fixture
def visit(served, new_visitor):
    return lambda app, **options: new_visitor(served, **options).open(served + app, wait=False)


def live(board):
    expect(board.locator(".inglenook:not([data-unplugged])")).to_be_visible()
    return board


def test_the_dashboard_follows_clicks_on_the_board_and_on_stock_widgets(visit):
    page = live(visit("dashboard"))
    expect(page.locator("canvas").first).to_be_visible()
    moves = press_on(page)
    expect(page.get_by_text(f"Moves so far: {moves}")).to_be_visible()
    page.get_by_role("button", name="Other moves").click()
    story = page.locator("textarea.bk-input")
    story.click()  # which waits until it shows; typing alone would not
    story.press_sequentially("<b>Once</b> upon")
    expect(story).to_have_value("<b>Once</b> upon")
    moves = press_on(page)
    expect(story).to_have_value("<b>Once</b> upon")
    page.locator(".bk-btn", has_text="Add to the story").click()
    expect(page.get_by_text(f"Moves so far: {moves + 1}")).to_be_visible()
    expect(page.locator(".shell")).to_contain_text("<b>Once</b> upon")
    expect(story).to_have_value("")
    page.locator(".bk-btn", has_text="Add to the story").click()
    expect(page.get_by_role("alert")).to_contain_text("Write something first.")


def test_stock_widgets_have_names_for_a_screen_reader(visit):
    page = visit("stock")
    page.get_by_role("button", name="Other moves").click()
    expect(page.get_by_role("slider", name="Luck")).to_be_visible()
    page.get_by_role("checkbox", name="Bold").check()
    page.get_by_role("slider", name="How many").press("End")
    expect(page.get_by_role("slider", name="Age")).to_have_count(3)
    for role in "slider", "checkbox", "radio", "textbox":
        expect(page.get_by_role(role, name=re.compile("^$"))).to_have_count(0)


def test_two_visitors_share_one_table(visit):
    both, ann, bo = (visit(f"two_seats{query}") for query in ("", "?seat=p1", "?seat=p2"))
    expect(both.locator(".inglenook:not([data-unplugged])")).to_have_count(2)
    assert moves_made(live(bo)) == 0
    moves = press_on(live(ann))
    for board in bo.locator(".shell"), *both.locator(".shell").all():
        expect(board).to_have_attribute("data-moves", str(moves))
        expect(board).not_to_contain_text("Pass the device")


def test_a_board_is_sized_hidden_and_disabled_like_any_widget(visit):
    page = visit("fitting", color_scheme="dark")
    fixed, wide, hidden, still = (
        page.locator(f".{name}:has(.inglenook)") for name in ("fixed", "wide", "hidden", "still")
    )
    expect(live(wide)).to_have_css("width", "700px")
    expect(wide.locator(".inglenook")).to_have_css("color-scheme", "light")
    expect(fixed).to_have_css("width", "400px")
    expect(fixed).to_have_css("height", "300px")
    expect(fixed).to_have_css("overflow-y", "auto")
    expect(hidden).to_be_hidden()
    expect(live(still).locator("button:enabled")).to_have_count(0)
    page.get_by_role("button", name="Change", exact=True).click()
    expect(wide).to_have_css("width", "500px")
    live(hidden)
    assert press_on(still) == 1


@pytest.mark.parametrize("query", ["theme=dark", "template=1"])
def test_a_board_takes_panels_dark_theme(visit, query):
    page = visit(f"fitting?{query}", color_scheme="light")
    # All four boards, since a page closed during a greeting leaves an error in the server's log.
    expect(page.locator(".inglenook:not([data-unplugged])")).to_have_count(4)
    expect(page.locator(".wide .inglenook")).to_have_css("color-scheme", "dark")


def test_a_saved_board_shows_the_position_and_is_plainly_inert(tmp_path, new_visitor):
    board = play("dance", seed="hush-hush")
    board.table.play("p1", "narrate", text="Before the save")
    board.save(tmp_path / "index.html", resources="inline")
    assert "hush-hush" not in (tmp_path / "index.html").read_text(encoding="utf-8")
    with serving(tmp_path) as server:
        page = new_visitor(server.url).open(server.url, wait=False)
        expect(page.locator(".inglenook[data-unplugged]")).to_contain_text("Before the save")
        expect(page.locator(".shell button:enabled")).to_have_count(0)
