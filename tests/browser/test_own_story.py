"""The story is edited by keyboard, outlasts a reload, and is picked up on another evening."""

from playwright.sync_api import expect

import inglenook
from support.browsing import PHONE, ready
from support.keeping import downloaded, names, open_save, press, to_lobby

AGREE = "if (navigator.storage) navigator.storage.persist = async () => true"


def test_an_evening_from_a_half_typed_edit_to_previously(new_visitor):
    visitor = new_visitor(viewport=PHONE)
    visitor.context.add_init_script(AGREE)
    table = inglenook.new("dance", ["Ann", "Bo"], "evening")
    table.play("p1", "narrate", text="The lamps are lit.")
    page = open_save(visitor.open(), table)
    for name in "Story", "Edit", "Give it a title":
        press(page, name)
    page.keyboard.type("Our bout")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Change the title")).to_be_focused()
    press(page, "The lamps are lit.")
    box = page.get_by_label("This paragraph")
    expect(box).to_be_focused()
    box.fill("The lamps gutter.")
    press(page, "Done")

    page.reload()
    press(ready(page), "Story")
    expect(box).to_have_value("The lamps gutter.")
    for name in "Save", "Menu", "Stop for tonight":
        press(page, name)
    expect(page.get_by_text("Safari deletes")).to_contain_text("has agreed to keep the game")
    assert "The lamps gutter." in inglenook.load(downloaded(page, "Download a save")).story()

    page.reload()
    expect(ready(page).get_by_role("heading", name="Previously…")).to_be_visible()
    expect(page.get_by_text("Ann: The lamps gutter.")).to_be_visible()
    to_lobby(page)
    expect(names(page)).to_have_text(["Our bout"])
