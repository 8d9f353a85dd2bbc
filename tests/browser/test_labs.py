"""The labs on the built site."""

import json
import re
import tarfile

from playwright.sync_api import expect

from inglenook_site.server import Handler
from support.browsing import PHONE, go, quick_start, ready, serving
from support.notebooks import jupyterlab, run_cell, write_notebook


def games_of(page):
    return list(json.loads(page.locator("#site").text_content())["games"])


def run_and_stop(lab):
    lab.get_by_role("slider", name="Games each").press("End")
    expect(lab.get_by_text("Games each: 200")).to_be_visible()
    lab.get_by_role("button", name="Run").click()
    expect(lab.get_by_text("rough 95% interval")).to_be_visible()
    lab.get_by_role("button", name="Stop").click()
    expect(lab.get_by_text(re.compile(r"Stopped after \d+ game"))).to_be_visible()


def test_every_lab_follows_its_controls_on_a_phone(new_visitor):
    page = new_visitor(viewport=PHONE).open()
    for game in games_of(page):
        go(page, "").locator(f'#lobby a[href="#/{game}/lab"]').click()
        table = page.locator("#lab table").first
        ready(page).get_by_role("checkbox", name="As a table").first.check()
        expect(table).to_be_visible()
        expect(page.get_by_role("slider", name=re.compile("^$"))).to_have_count(0)
        before = table.text_content()
        page.get_by_role("slider").first.press(
            "Home" if game in ("dance", "dust-devils") else "End"
        )
        expect(table).not_to_have_text(before)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert page.evaluate("inglenook.ask('worker.report')")["waitedFor"] == []


def test_a_lab_costs_the_first_move_nothing_and_back_returns_to_the_game(new_visitor, site_folder):
    asked = []

    class Listening(Handler):
        def do_GET(self):
            asked.append(self.path)
            super().do_GET()

    with serving(site_folder, handler=Listening) as server:
        page = quick_start(new_visitor(server.url).open("dance"))
        page.get_by_role("button", name=re.compile("^Advance")).first.click()
        page.get_by_role("button", name="Menu").first.click()
        entry = page.get_by_role("button", name=re.compile("^Lab "))
        expect(entry).to_be_visible()
        assert not [
            p for p in asked if re.search(r"/lab\.js|/lab-\w+\.pack|widgets|panel-\w+\.js", p)
        ]
        assert page.evaluate("Bokeh.require('base').default_resolver.get('Slider')") is None
        for pack in (site_folder / "lib").glob("*.pack"):
            if pack.name.startswith(("core-", "inglenook-", "dance-", "later-")):
                with tarfile.open(pack) as files:
                    assert not re.findall(r"/labs/|boards/\w+/lab\.", " ".join(files.getnames()))
        game = page.url

        entry.click()
        expect(page.get_by_role("heading", name="DANCE lab")).to_be_visible()
        run_and_stop(page)

        page.get_by_role("button", name="Back to the game").click()
        expect(page.get_by_role("button", name="Menu").first).to_be_visible()
        assert page.url == game
        expect(page.locator("#lab > *")).to_have_count(0)


def test_a_lab_runs_and_stops_in_jupyterlab(new_visitor, tmp_path):
    cell = 'from inglenook_apps import lab\nlab("dulse")'
    with jupyterlab(tmp_path) as (url, token):
        # Dulse's games are so short that a run can be over before Stop is pressed.
        write_notebook(tmp_path / "lab.ipynb", cell, 'lab("dust-devils")')
        visitor = new_visitor(url, viewport={"width": 1280, "height": 1600})
        page = visitor.open(f"{url}lab/tree/lab.ipynb?token={token}", wait=False)
        page.get_by_text("| Idle").wait_for()
        output = run_cell(page, 0)
        output.get_by_role("slider").first.press("End")
        expect(output.get_by_text("1 of the 7 epilogues")).to_be_visible()
        run_and_stop(run_cell(page, 1))
        page.close()
