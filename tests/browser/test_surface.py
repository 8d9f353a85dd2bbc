"""What only a browser can show of the shell: typing, double clicks, downloads and printing."""

from playwright.sync_api import expect

import inglenook
from support.browsing import quick_start, ready
from support.playing import moves_made, press, settled

TYPED = "<b>שלום</b> *hello* 🐙 &amp;"


def downloaded(page, name):
    with page.expect_download() as download:
        press(page, name)
    return download.value.path().read_text(encoding="utf-8")


def test_typed_text_survives_moves_and_reaches_every_export_as_text(open_game):
    page = press(quick_start(open_game("dance")), "Narrate")
    words = page.get_by_label("What happens?")
    words.press_sequentially("a jest")
    assert moves_made(settled(page)) == 1, "typing must not press the board's keys"
    words.fill(TYPED)
    expect(press(page, "Advance").get_by_label("What happens?")).to_have_value(TYPED)
    press(page, "Add to the story")
    expect(press(page, "Narrate").get_by_label("What happens?")).to_have_value("")
    expect(page.locator(".line.speech bdi").last).to_have_text(TYPED)

    save = downloaded(press(page, "Menu"), "Download a save")
    assert downloaded(press(page, "Story"), "Download as Markdown") == inglenook.load(save).story()
    keepsake = page.context.new_page()
    keepsake.set_content(downloaded(page, "Download as a web page"))
    expect(keepsake.locator("blockquote p")).to_have_text(TYPED)
    expect(keepsake.locator("figure svg")).to_be_visible()

    press(page, "Print character sheets")
    printed = page.locator("iframe[data-printing]").get_attribute("srcdoc")
    assert "character sheets" in printed
    assert "Earth 10" in printed


def test_keys_work_on_any_layout_after_a_reload_but_not_while_composing(open_game):
    page = quick_start(open_game("dance"))
    page.reload()
    ready(page).locator("body").dispatch_event("keydown", {"key": "ф", "code": "KeyA"})
    assert moves_made(settled(page)) > 1
    words = press(page, "Narrate").get_by_label("What happens?")
    words.dispatch_event("keydown", {"key": "Escape", "isComposing": True})
    expect(settled(page).locator(".drawer")).to_be_visible()
    words.press("Escape")
    expect(page.locator(".drawer")).to_have_count(0)


def test_a_double_click_makes_one_move_and_shows_no_hand(open_game):
    page = press(open_game("dance"), "Start game")
    press(page, "I am North")
    advance = page.get_by_role("button", name="Advance", exact=True)
    advance.click()
    # The second half of the double click, landing on what the first half brought up.
    settled(page).get_by_role("button", name="I am South").dispatch_event("click", {"detail": 2})
    expect(settled(page).get_by_text("Pass the device to South")).to_be_visible()
    press(page, "I am South")
    advance.dblclick()
    assert moves_made(settled(page)) == 2


def test_a_pack_goes_out_and_comes_back_through_files(open_game):
    page = press(open_game("hounds"), "Keep or share")
    pack = downloaded(page, "Export a pack").replace('"open_hands": false', '"open_hands": true')
    file = {"name": "ours.txt", "mimeType": "text/plain", "buffer": pack.encode("utf-16")}
    page.get_by_label("Import a pack").set_input_files(file)
    expect(page.get_by_text("house content are filled in")).to_be_visible()
    save = downloaded(press(quick_start(page), "Menu"), "Download a save")
    assert inglenook.load(save).frame().rulings["open_hands"] is True
