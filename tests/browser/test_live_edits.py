"""An author edits a game while `inglenook serve` runs, and the open page follows."""

from playwright.sync_api import expect

from inglenook_site.cli import main
from support.browsing import quick_start, ready
from support.editing import serve, tell_a_tale
from support.keeping import expect_moves, words, write
from support.own_site import edit, line_of


def test_edits_and_mistakes_reach_the_open_game(new_visitor, tmp_path):
    assert main(["init", str(tmp_path), "--tutorial"]) == 0
    game = tmp_path / "lost_property.py"
    edit(tmp_path / "inglenook.toml", "tagline", "manual = false\ntagline")
    edit(game, "def closing(state):", "def closing(state)")

    with serve(tmp_path, "--out=kept") as url:
        visitor = new_visitor(url, service_workers="allow")
        page = visitor.open("lost-property", wait=False)
        mistake = page.locator("#live[role=alert]")
        expect(mistake).to_contain_text(f"lost_property.py, line {line_of(game, 'def closing')}")
        edit(game, "def closing(state)", "def closing(state):")
        page.locator("#stage").wait_for(state="attached")
        tell_a_tale(quick_start(ready(page)), "It bit the guard.")
        expect_moves(page, 5)
        write(page, "Half a thought")
        address = page.url
        page.evaluate("window.notReloaded = true")

        edit(game, "{name} fetches {thing}.", "{name} digs out {thing}.")
        expect(page.locator(".shell")).to_contain_text("Ada digs out")
        expect_moves(page, 5)
        expect(words(page)).to_have_value("Half a thought")
        assert page.url == address

        edit(game, "max(map(votes.count", "max(map(votez.count")
        expect(mistake).to_contain_text(f"line {line_of(game, 'votez')}")
        expect(mistake).to_contain_text("Did you mean 'votes'?")
        expect_moves(page, 5)
        edit(game, "votez", "votes")
        expect(mistake).to_have_count(0)

        # No bot types this, so only the page can meet the mistake.
        trap = "    if any('guard' in clerk.tale for clerk in state.clerks):\n        oops\n"
        edit(game, "def count_votes(state):\n", f"def count_votes(state):\n{trap}")
        edit(game, "facts=(thing,)", "facts=(thing, 2)")  # and the stored game no longer replays
        expect(page.get_by_text("the same moves were made again")).to_be_visible()
        expect_moves(page, 5)
        visitor.expect_errors("worker\\.js|runtime\\.js")  # Python's traceback
        page.locator(".choices button").first.click()
        expect(mistake).to_contain_text(f"line {line_of(game, 'oops')}")
        expect(mistake).to_contain_text("NameError")

        edit(game, trap, "")
        edit(game, 'title="Lost Property"', 'title="Left Luggage"')
        expect(page).to_have_title("Left Luggage · Our games")
        expect(page.locator("#lobby h2", has_text="Left Luggage")).to_have_count(1)
        assert page.evaluate("window.notReloaded")

        page.evaluate("inglenook.ask('worker.idle')")
        edit(tmp_path / "inglenook.toml", "Our games", "Night train")
        expect(page).to_have_title("Left Luggage · Night train")
        expect_moves(ready(page), 5)
        assert page.evaluate("inglenook.ask('worker.report')")["restored"]
        page.locator(".choices button").first.click()
        page.get_by_role("button", name="Story", exact=True).click()
        expect(page.locator(".drawer")).to_contain_text("The passenger takes")
        page.close()  # or it would go on asking the server for news

    kept = [path for path in (tmp_path / "kept").rglob("*.*") if path.suffix in (".js", ".html")]
    assert kept
    for mark in b"live/page.js", b"live/state.json", b"live.install":
        assert not [path for path in kept if mark in path.read_bytes()]
