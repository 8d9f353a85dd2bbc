"""On an iPhone: the warning that Safari clears storage, and carrying games to the Home Screen."""

import json

from playwright.sync_api import expect

import inglenook
from support.browsing import PHONE, ready
from support.keeping import database, downloaded, expect_moves, names, open_save, to_lobby

IPHONE = {"user_agent": "Mozilla/5.0 (iPhone)", "has_touch": True, "viewport": PHONE}
STORY = {
    "id": "s",
    "label": {"game": "dance", "name": "Ana's"},
    "summary": {"played": 1},
    "page": "",
}


def bring(page, text, label="Open a save file"):
    file = {"name": "inglenook-games-2.json", "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_label(label).set_input_files(file)
    return page.locator("#carry-status")


def test_games_go_from_safari_to_the_home_screen_app(new_visitor):
    table = inglenook.selfplay("dance", seed="7")
    safari = open_save(new_visitor(**IPHONE).open(), table)
    to_lobby(safari)
    expect(safari.get_by_text("Bring in my games", exact=True).last).to_be_hidden()
    safari.get_by_text("Safari clears your games after seven days").click()
    expect(safari.get_by_text("Add to Home Screen")).to_be_visible()
    text = downloaded(safari, "Download all my games")

    visitor = new_visitor(**IPHONE)
    visitor.context.add_init_script("navigator.standalone = true")
    app = visitor.open()
    expect(app.get_by_text("Safari clears your games")).to_be_hidden()
    expect(app.get_by_text("Played in Safari before?")).to_be_visible()
    expect(bring(app, text[:-9], "Bring in my games")).to_contain_text("is not a whole file")
    expect(bring(app, text, "Bring in my games")).to_have_text("Brought in 1 game.")
    assert database(app)["steps"] == database(safari)["steps"]
    expect(bring(app, text)).to_contain_text("here already")

    other = json.loads(text) | {"stories": [STORY], "setUps": {"dulse": {"form": {"a": "b"}}}}
    other["games"][0]["steps"].pop()
    expect(bring(app, json.dumps(other))).to_have_text("Brought in 1 game and 1 story.")
    expect(names(app)).to_have_count(2)
    expect(app.locator("#stories")).to_contain_text("Ana's")
    assert ["set-up dulse", {"form": {"a": "b"}}] in database(app)["drafts"]
    app.locator("#shelf li", has_not_text="(copy)").get_by_role("link").click()
    expect_moves(ready(app), table.move_count)
