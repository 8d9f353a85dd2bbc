"""Hounds of the Sea through the built site, by clicks and keys."""

from playwright.sync_api import expect

from support.browsing import PHONE, quick_start, ready
from support.hounds_tables import real
from support.playing import moves_made, open_save, settled

WREN, BARNABY, SHEN = "Mad Wren Halloran", "Twice-Hanged Barnaby", "Jade-Eye Shen"


def button(page, name):
    return page.locator(".inglenook").get_by_role("button", name=name)


def press(page, *names):
    for name in names:
        button(page, name).first.click()
        settled(page)


def tick(page, *names):
    for name in names:
        page.get_by_role("checkbox", name=name).click()
        settled(page)


def key(page, control, name="Enter"):
    control.first.press(name)
    settled(page)


def card(page, which):
    return page.locator(f'[data-card="{which}"]')


def test_three_people_betray_duel_and_die_on_one_device(open_game):
    page = open_game("hounds")
    press(page, "Remove seat 4")
    for seat in (2, 3):
        page.get_by_label(f"Who plays seat {seat}").select_option(index=0)
        settled(page)
    page.get_by_label("Seed").fill("yarn247")
    press(page, "Start game", "Sheets", "First narrator")
    expect(card(page, "Tc").first).to_be_visible()  # it made Ada's position, so all have seen it
    expect(card(page, "6s")).to_have_count(0)
    press(page, "Close")
    page.get_by_role("radio", name="Cleo").check()
    press(page, "Set sail", "Draw a twist", "The whole crew", "I am Ada")
    expect(card(page, "6s").first).to_be_visible()
    page.reload()
    ready(page)
    expect(button(page, "I am Ada")).to_be_visible()
    expect(card(page, "6s")).to_have_count(0)

    press(page, "I am Ada")
    tick(page, "7 of spades", "10 of clubs")
    press(page, "Play these cards")
    expect(page.locator(".notice.refusal")).to_contain_text("a response must be all one suit")
    tick(page, "10 of clubs", "6 of spades")
    press(page, "Play 7♠ + 6♠ = 13", "I am Ben", "Betray for Clubs")
    expect(page.locator(".played")).to_contain_text(f"{BARNABY} betrayed for 16: passed")
    press(page, "I am Cleo", "Fail", "Keep this hand")
    expect(page.locator(".sea")).to_contain_text("Dies by scene 4")

    press(page, "Start a duel")
    tick(page, BARNABY, "To the death")
    press(page, "Throw down the challenge", "I am Ada")
    tick(page, "queen of diamonds")
    press(page, "Strike with Q♦", "I am Ben", "Fail", f"Kill {BARNABY}", "Go out with a bang")
    press(page, "A new pirate for Ben")
    page.get_by_role("textbox", name="Name and nickname").fill("<b>Soggy</b> Meg")
    press(page, "Come aboard")
    expect(page.locator(".sea")).to_contain_text("<b>Soggy</b> Meg")

    for scene in (2, 3, 4):
        press(page, "Start a new scene")
        expect(page.locator(".sea > h2")).to_have_text(f"Scene {scene}")
        if button(page, "Pass the telling on").count():
            press(page, "Pass the telling on")
        else:
            page.get_by_role("button", name=SHEN, exact=True).click()
            press(settled(page), "I am Cleo", "Fail", "Keep this hand")
        if button(page, "Hide and pass on").count():
            press(page, "Hide and pass on")
    press(page, "Start a new scene")
    expect(page.locator(".moves")).to_contain_text(f"This is the end of {SHEN}")
    page.get_by_role("textbox", name="Last words").fill("Double or nothing!")
    press(page, "Go out with a bang", "Call the finale", "End the adventure")
    expect(page.locator(".moves")).to_contain_text(f"Still afloat: {WREN} and <b>Soggy</b> Meg.")
    press(page, "Read the story")
    expect(page.locator(".tale")).to_contain_text("Double or nothing!")


def test_one_person_and_bots_finish_on_a_phone_by_keyboard(new_visitor):
    page = new_visitor(viewport=PHONE).open("hounds")
    page.get_by_label("Seed").fill("alone")
    settled(quick_start(page))
    plain = ("Set sail", "Draw a twist", "Pass the telling on", "The whole crew", "Keep this hand")
    passed = 0
    while moves_made(page) < 45 or not button(page, "Call the finale").count():
        before = moves_made(page)
        good = page.locator(".suits > div:has(.badge.good)")
        if good.count():
            for box in good.first.get_by_role("checkbox").all():
                key(page, box, "Space")
            key(page, page.locator(".moves [type=submit]"))
            passed += 1
        else:
            names = (*plain, "Betray for", "Go out with a bang")
            key(page, next(found for name in names if (found := button(page, name)).count()))
        assert moves_made(page) > before
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        expect(page.locator(".hand-over")).to_have_count(0)
    assert passed
    key(page, button(page, "Call the finale"))
    key(page, button(page, "End the adventure"))
    if button(page, "Go out with a bang").count():
        key(page, button(page, "Go out with a bang"))
    expect(page.locator(".whose")).to_have_text("The game is over")


def test_real_cards_are_tapped_in_on_a_phone(new_visitor):
    page = open_save(new_visitor(viewport=PHONE).open("hounds"), real("Kc", "8h").save())
    press(page, "Draw a twist", "King")
    key(page, button(page, "Clubs"))  # greyed out, but it answers with the reason
    expect(page.locator(".notice.refusal")).to_contain_text("is in Ann's hand")
    press(page, "Queen", "Diamonds", "That is the twist", "The whole crew", "King", "Clubs")
    page.reload()
    press(ready(page), "Play K♣ = 13")
    expect(page.locator(".chores")).to_have_text("Ann draws 1 card.")
